#pragma once

#include "core/analysis/statistics/TransactionOrder.h"
#include "core/analysis/statistics/TransactionPreset.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Focus.h"

#include <memory>

class QTimer;

namespace redoscope::ui {

class Listing;

/// The listed transactions of one preset, in one order. All of them in commit order are the listing itself; any other
/// arrangement is made on a worker, and again from time to time while the listing grows.
class TransactionRows : public QObject {
    Q_OBJECT

public:
    struct Arrangement {
        TransactionPreset preset = TransactionPreset::All;
        TransactionOrder order;

        bool operator==(const Arrangement&) const = default;
    };

    explicit TransactionRows(const Listing& listing);

    /// The arrangement that was asked for. The rows stay as they are until it is ready.
    const Arrangement& arrangement() const { return m_arrangement; }
    void arrange(const Arrangement& wanted);
    bool isBusy() const;

    std::uint32_t size() const;
    /// The place of a row's transaction among the settled ones.
    std::uint32_t placeAt(std::uint32_t row) const;
    /// The same for the rows as they are now, whatever happens later, and on any thread.
    std::function<std::uint32_t(std::uint32_t row)> frozenPlaces() const;
    std::optional<std::uint32_t> rowOf(TransactionId transaction) const;
    /// Adds the transactions of the rows from `begin` up to `end`.
    void addPicks(std::uint32_t begin, std::uint32_t end, Picks& picks) const;

Q_SIGNALS:
    void aboutToReset();
    /// All earlier rows are invalid. advanced() follows.
    void wasReset();
    /// There may be more rows, or isBusy() has changed.
    void advanced();

private:
    struct Arranged {
        std::vector<std::uint32_t> places;
        /// By transaction id, one more than its row; 0 if it has none.
        std::vector<std::uint32_t> rows;
    };

    bool isPlain() const { return m_arrangement == Arrangement{}; }
    void stopSorting();
    void catchUp();
    void startSorting();
    void adopt(std::shared_ptr<const Arranged> arranged);

    const Listing& m_listing;
    Arrangement m_arrangement;
    /// Null while the rows are those of the listing.
    std::shared_ptr<const Arranged> m_arranged;
    /// How many of the listing's rows the latest job took.
    std::uint32_t m_taken = 0;
    bool m_sorting = false;
    /// Runs after each job, so that a growing list does not jump all the time.
    QTimer* m_pause;
    JobSlot m_job;
};

} // namespace redoscope::ui
