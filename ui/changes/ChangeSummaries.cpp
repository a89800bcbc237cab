#include "ui/changes/ChangeSummaries.h"

#include "core/changes/NamedChange.h"
#include "ui/changes/ChangeText.h"
#include "ui/document/Listing.h"

namespace redoscope::ui {
namespace {

constexpr qsizetype cachedSummaries = 8192;
/// More than a screen holds. Older wishes are for rows that have scrolled away.
constexpr std::size_t mostWanted = 256;

} // namespace

ChangeSummaries::ChangeSummaries(const Listing& listing) : m_listing(listing), m_cache(cachedSummaries) {
    connect(&listing, &Listing::aboutToRestart, this, [this] {
        m_job.cancel();
        m_cache.clear();
        m_wanted.clear();
        m_fetching = false;
    });
    connect(&m_job, &JobSlot::failed, this, [this] { m_fetching = false; });
}

QString ChangeSummaries::summary(ChangeId change) {
    if (const QString* known = m_cache.object(toNumber(change))) {
        return *known;
    }
    if (std::ranges::find(m_wanted, change) == m_wanted.end()) {
        if (m_wanted.size() == mostWanted) {
            m_wanted.erase(m_wanted.begin());
        }
        m_wanted.push_back(change);
    }
    if (!std::exchange(m_fetching, true)) {
        // Later, so that one job serves all the rows being painted.
        QMetaObject::invokeMethod(this, &ChangeSummaries::fetch, Qt::QueuedConnection);
    }
    return QStringLiteral("…");
}

void ChangeSummaries::fetch() {
    std::erase_if(m_wanted, [this](ChangeId change) { return m_cache.contains(toNumber(change)); });
    m_fetching = !m_wanted.empty();
    if (!m_fetching) {
        return;
    }
    m_job.start([this, snapshot = m_listing.snapshot(), wanted = m_wanted](const Job& job) {
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        QStringList texts;
        for (std::size_t i = 0; i < wanted.size() && !job.isCancelled(); ++i) {
            texts << ChangeText::values(readNamed(reader, wanted[i]));
        }
        job.post([this, wanted, texts] {
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                m_cache.insert(toNumber(wanted[i]), new QString(texts[static_cast<qsizetype>(i)]));
            }
            fetch();
            Q_EMIT arrived();
        });
    });
}

} // namespace redoscope::ui
