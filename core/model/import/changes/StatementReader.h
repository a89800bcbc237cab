#pragma once

#include "core/model/import/changes/ImportedChanges.h"
#include "core/model/import/rows/ViewRows.h"

#include <map>

namespace redoscope {

/// Makes a change of a row's SQL_REDO and SQL_UNDO, and learns its table from them.
class StatementReader {
public:
    StatementReader(ImportedChanges& result, const ImportOptions& options, ImportLog& log)
        : m_result(result), m_options(options), m_log(log) {}

    /// Sets operation, table and ROWID. Nothing if the row has no statement that parses; the change then says why.
    std::optional<Statement> read(ViewRow& row, ImportedChange& change);

    /// Takes note of the columns and values of a statement that stays in the result.
    void observe(const Statement& statement, const ImportedChange& change, std::uint32_t line);

    /// Sets table and object.
    void place(ImportedChange& change, const ViewRow& row, const std::string& owner, const std::string& table);
    /// Parses a ROWID. Gives nothing for a placeholder, and reports one that does not have Oracle's form.
    std::optional<RowId> rowIdOf(const std::string& text, std::uint32_t line);
    void keepAsText(ImportedChange& change, const ViewRow& row, const Message& cause);

    /// Call it when all changes are in the result. `times` is ViewRows::times. Fails if dates are ambiguous.
    Result<void> finish(const DateOrderVote& times);

private:
    Statement parse(const std::string& text, const ViewRow& row, bool& recovered);
    bool addOldValues(Statement& statement, const ViewRow& row);
    void observeValue(const Term& term, std::uint32_t line);
    void observeDate(const DateText& date, const Term& term, std::uint32_t line);
    void reportDoubt(const Term& term, const ColumnType& type, std::uint32_t line);
    /// What the user, the dates themselves or else the masks say of the order of the dates without a mask.
    std::optional<DateOrder> settledOrder() const;
    void judgeClock(const DateOrderVote& times);

    /// The first date of a kind whose meaning depends on the rest of the export.
    struct OpenDate {
        LanguageSet languages;
        HalfDay halfDay{};
        bool dependsOnOrder = false;
        Term term;
        std::uint32_t line = 0;
    };

    /// A Dameng DELETE, until it is known how many columns its table has.
    struct Deletion {
        ImportedTableId table{};
        std::size_t columns = 0;
        std::uint32_t line = 0;
    };

    ImportedChanges& m_result;
    const ImportOptions& m_options;
    ImportLog& m_log;
    DateOrderVote m_dates;
    std::vector<OpenDate> m_openDates;
    std::vector<MaskShape> m_masks;
    bool m_hasTwelveHourMask = false;
    bool m_hasMonthForMinutes = false;
    std::vector<Deletion> m_deletions;
    /// Why rows were kept as text, by the English wording, so that rows with the same cause share one Message.
    std::map<std::string, Message> m_causes;
};

} // namespace redoscope
