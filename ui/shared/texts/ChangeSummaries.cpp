#include "ui/shared/texts/ChangeSummaries.h"

#include "core/model/changes/NamedChange.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/texts/ChangeConditions.h"
#include "ui/shared/texts/ChangeText.h"

namespace redoscope::ui {
namespace {

constexpr qsizetype cachedSummaries = 8192;
/// This is more than a screen holds, so older requests are for rows that have scrolled away.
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

ChangeSummaries::Summary ChangeSummaries::operator[](ChangeId change) {
    if (const Summary* known = m_cache.object(toNumber(change))) {
        return *known;
    }
    if (std::ranges::find(m_wanted, change) == m_wanted.end()) {
        if (m_wanted.size() == mostWanted) {
            m_wanted.erase(m_wanted.begin());
        }
        m_wanted.push_back(change);
    }
    if (!std::exchange(m_fetching, true)) {
        // The fetch is queued, so that one job serves all the rows being painted.
        QMetaObject::invokeMethod(this, &ChangeSummaries::fetch, Qt::QueuedConnection);
    }
    return {QStringLiteral("…"), QStringLiteral("…")};
}

void ChangeSummaries::fetch() {
    std::erase_if(m_wanted, [this](ChangeId change) { return m_cache.contains(toNumber(change)); });
    m_fetching = !m_wanted.empty();
    if (!m_fetching) {
        return;
    }
    m_job.start([this, snapshot = m_listing.snapshot(), wanted = m_wanted](const Job& job) {
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        std::vector<Summary> summaries;
        for (std::size_t i = 0; i < wanted.size() && !job.isCancelled(); ++i) {
            const NamedChange change = readNamed(reader, wanted[i]);
            summaries.push_back({ChangeText::values(change),
                                 change.raw.rowId ? fromUtf8(toString(*change.raw.rowId)) : QString(),
                                 valueConditions(change)});
        }
        job.post([this, wanted, summaries] {
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                m_cache.insert(toNumber(wanted[i]), new Summary(summaries[i]));
            }
            fetch();
            Q_EMIT arrived();
        });
    });
}

} // namespace redoscope::ui
