#pragma once

#include "core/model/changes/NamedChange.h"
#include "core/output/tables/RowPrinter.h"

// The columns of the lists of changes and transactions, for the command line and for the window's exports alike.
namespace redoscope {

enum class ValueForm : std::uint8_t {
    Named,
    /// Columns by number and in hex.
    Stored,
};

/// "rollback", "undone", or else the outcome of the transaction.
std::string_view statusWord(const ChangeEntry& change, const TransactionEntry& transaction);

/// These leave it to the caller to end the row. `lack` marks the row as incomplete, and says what its transaction
/// lacks.
void addChange(RowPrinter& rows, const NamedChange& change, const Index& index, const Dictionary& dictionary,
               ValueForm form = ValueForm::Named, std::string_view lack = {});
void addTransaction(RowPrinter& rows, const TransactionEntry& transaction, const Index& index,
                    const Dictionary& dictionary);

} // namespace redoscope
