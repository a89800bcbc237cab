#pragma once

#include "core/synthetic/Ledger.h"

namespace redoscope::synthetic {

/// Enters one transaction in the ledger. A change is announced before its records exist, and entered once the first
/// of them has an SCN.
class Journal {
public:
    /// A run of the transaction's changes, counted in the order of expect().
    struct Range {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    /// Without a ledger, nothing is kept.
    explicit Journal(Ledger* ledger) : m_ledger(ledger) {}

    bool active() const { return m_ledger != nullptr; }

    void begin(LedgerTransaction transaction);
    void expect(LedgerChange change);
    void enterDdl(const DdlStatement& statement, const Stamp& stamp);
    void noteLoss(const LedgerLoss& loss);
    /// The changes expected since the last call.
    Range takeRange();

    void enterExpected(const Stamp& stamp);
    void enterCompensations(Range range, const Stamp& stamp);
    void countPartialRollbacks(int change);
    void end(Outcome outcome, const Stamp& stamp);

private:
    struct Place {
        bool isLock = false;
        std::size_t index = 0;
    };

    LedgerTransaction& transaction() { return m_ledger->transactions[m_transaction]; }
    std::vector<LedgerChange>& list(bool isLock) { return isLock ? m_ledger->locks : m_ledger->changes; }

    Ledger* m_ledger;
    std::size_t m_transaction = 0;
    std::vector<LedgerChange> m_expected;
    std::vector<Place> m_entered;
    std::size_t m_rangeStart = 0;
};

} // namespace redoscope::synthetic
