#include "ui/views/transactions/TransactionRows.h"

#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/Listing.h"

#include <QTimer>

namespace redoscope::ui {
namespace {

constexpr std::chrono::milliseconds pauseBetweenSorts{1000};

std::vector<std::uint32_t> placesOf(TransactionPreset preset, const RowSet& listed, const TransactionTable& table,
                                    const Job& job) {
    std::vector<std::uint32_t> places;
    places.reserve(preset == TransactionPreset::All ? listed.size() : 0);
    const std::uint32_t end = listed.size() > 0 ? listed.at(listed.size() - 1) + 1 : 0;
    for (std::uint32_t place = 0; place < end && !job.isCancelled(); ++place) {
        if (listed.contains(place) && matches(preset, table[table.settled(place)], table)) {
            places.push_back(place);
        }
    }
    return places;
}

} // namespace

TransactionRows::TransactionRows(const Listing& listing) : m_listing(listing), m_pause(new QTimer(this)) {
    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseBetweenSorts);
    connect(m_pause, &QTimer::timeout, this, &TransactionRows::catchUp);
    connect(&listing, &Listing::aboutToRestart, this, &TransactionRows::aboutToReset);
    connect(&listing, &Listing::restarted, this, [this] {
        stopSorting();
        m_arranged = isPlain() ? nullptr : std::make_shared<const Arranged>();
        Q_EMIT wasReset();
    });
    connect(&listing, &Listing::advanced, this, &TransactionRows::catchUp);
    // Sorting most likely failed for lack of memory, and commit order needs none.
    connect(&m_job, &JobSlot::failed, this, [this] { arrange({}); });
}

void TransactionRows::arrange(const Arrangement& wanted) {
    if (std::exchange(m_arrangement, wanted) != wanted) {
        stopSorting();
        if (isPlain()) {
            return adopt(nullptr);
        }
        if (m_listing.snapshot().index != nullptr) {
            startSorting();
        }
    }
    Q_EMIT advanced();
}

bool TransactionRows::isBusy() const {
    return !isPlain() && (m_sorting || m_taken < m_listing.transactions().size());
}

void TransactionRows::stopSorting() {
    m_job.cancel();
    m_pause->stop();
    m_sorting = false;
    m_taken = 0;
}

void TransactionRows::catchUp() {
    const bool isDue = m_listing.isComplete() || (!m_sorting && !m_pause->isActive());
    if (!isPlain() && m_taken < m_listing.transactions().size() && isDue) {
        startSorting();
    }
    Q_EMIT advanced();
}

void TransactionRows::startSorting() {
    m_sorting = true;
    m_taken = m_listing.transactions().size();
    m_job.start([this, snapshot = m_listing.snapshot(), listed = m_listing.transactions(),
                 wanted = m_arrangement](const Job& job) {
        const TransactionTable& table = snapshot.index->transactions();
        const auto arranged = makeFreedAside<Arranged>();
        arranged->places = placesOf(wanted.preset, listed, table, job);
        sortTransactions(arranged->places, wanted.order, *snapshot.index, *snapshot.dictionary, job.stopToken());
        if (job.isCancelled()) {
            return;
        }
        arranged->rows.resize(table.size());
        for (std::uint32_t row = 0; row < arranged->places.size(); ++row) {
            arranged->rows[toNumber(table.settled(arranged->places[row]))] = row + 1;
        }
        job.post([this, arranged] {
            m_sorting = false;
            m_pause->start();
            adopt(arranged);
        });
    });
}

void TransactionRows::adopt(std::shared_ptr<const Arranged> arranged) {
    Q_EMIT aboutToReset();
    m_arranged = std::move(arranged);
    Q_EMIT wasReset();
    Q_EMIT advanced();
}

std::uint32_t TransactionRows::size() const {
    return m_arranged ? static_cast<std::uint32_t>(m_arranged->places.size()) : m_listing.transactions().size();
}

std::uint32_t TransactionRows::placeAt(std::uint32_t row) const {
    return m_arranged ? m_arranged->places[row] : m_listing.transactions().at(row);
}

std::function<std::uint32_t(std::uint32_t)> TransactionRows::frozenPlaces() const {
    if (m_arranged) {
        return [arranged = m_arranged](std::uint32_t row) { return arranged->places[row]; };
    }
    return [listed = std::make_shared<const RowSet>(m_listing.transactions())](std::uint32_t row) {
        return listed->at(row);
    };
}

std::optional<std::uint32_t> TransactionRows::rowOf(TransactionId transaction) const {
    if (!m_arranged) {
        return m_listing.rowOf(transaction);
    }
    const std::uint32_t number = toNumber(transaction);
    const std::uint32_t row = number < m_arranged->rows.size() ? m_arranged->rows[number] : 0;
    return row > 0 ? std::optional(row - 1) : std::nullopt;
}

void TransactionRows::addPicks(std::uint32_t begin, std::uint32_t end, Picks& picks) const {
    if (begin < end && m_arranged) {
        picks.transactions.addRows({begin, end - begin}, frozenPlaces());
    } else if (begin < end) {
        picks.transactions.add({placeAt(begin), placeAt(end - 1) - placeAt(begin) + 1});
    }
}

} // namespace redoscope::ui
