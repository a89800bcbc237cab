#include "core/output/script/CellExpression.h"

#include "core/base/Text.h"
#include "core/output/script/SqlNames.h"
#include "core/output/script/StagedLob.h"

namespace redoscope {

std::string cellExpression(const Cell& cell, const WrittenColumn& column, const ScriptOptions& options,
                           SafeStatement& statement) {
    if (cell.state == Cell::State::Null) {
        return "NULL";
    }
    if (!cell.isLogged() && !cell.remark.empty()) {
        constexpr std::size_t longestCause = 200; // The remark on a LOB lists all that was written to it.
        const std::string english = cell.remark.english();
        throw Refusal{msg("the value of {0} is not known: {1}", column.name,
                          english.size() > longestCause ? abbreviated(english, longestCause) : cell.remark)};
    }
    if (!cell.isLogged()) {
        throw Refusal{msg("the value of {0} is not in the logs, or too large", column.name)};
    }
    const bool stageable = options.flavor != SqlFlavor::Dameng && isWorthStaging(cell.value, column.type);
    if (stageable && options.dialect == ScriptDialect::SqlPlus) {
        StagedLob lob = stageLob(cell.value, column.type, column.number);
        statement.prologue += lob.fill;
        statement.epilogue += lob.release;
        return std::move(lob.variable);
    }
    if (auto literal = safeLiteral(cell.value, column.type, literalStyle(options))) {
        return std::move(literal->expression);
    }
    if (!cell.value.decoded()) {
        throw Refusal{msg("{0} is not decoded: {1}", column.name, describe(cell.value.fault))};
    }
    throw Refusal{stageable ? msg("{0} is too large for a literal; the sqlplus dialect can write it", column.name)
                            : msg("no SQL literal gives the value of {0} exactly", column.name)};
}

} // namespace redoscope
