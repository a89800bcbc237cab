#pragma once

#include "core/base/Text.h"
#include "core/output/tables/ChangeRows.h"
#include "tests/support/Mined.h"

#include <fstream>

namespace redoscope::test {

/// All that the lists of changes and transactions say of an index, and its clock.
inline std::string textOf(const Index& index, const Dictionary& dictionary) {
    StringOutput output;
    ChangeReader reader(index, dictionary);
    RowPrinter changes(Format::Csv, output);
    forEachSelected({.includeLocks = true}, reader, [&](ChangeId id) {
        addChange(changes, readNamed(reader, id), index, dictionary);
        return changes.endRow();
    });
    RowPrinter transactions(Format::Csv, output);
    for (std::uint32_t place = 0; place < index.transactions().settledCount(); ++place) {
        const TransactionEntry transaction = index.transactions()[index.transactions().settled(place)];
        transactions.add("first",
                         toString(index.catalogue().log(transaction.firstRecord.log).rba(transaction.firstRecord)));
        addTransaction(transactions, transaction, index, dictionary);
        transactions.endRow();
    }
    for (std::uint32_t row = 0; row < index.clock().size(); ++row) {
        const ClockTick tick = index.clock()[row];
        output.write(toString(tick.scn) + ' ' + toString(index.catalogue().log(tick.log).rba({tick.log, tick.block})) +
                     '\n');
    }
    return output.text() + std::to_string(index.progress().records) + " records\n";
}

/// By this process so far, as the kernel counts them.
inline std::uint64_t bytesRead() {
    std::string name;
    std::uint64_t count = 0;
    std::ifstream("/proc/self/io") >> name >> count;
    return count;
}

} // namespace redoscope::test
