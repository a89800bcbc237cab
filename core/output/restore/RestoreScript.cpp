#include "core/output/restore/RestoreHeader.h"
#include "core/output/script/CellExpression.h"
#include "core/output/script/ScriptParts.h"
#include "core/output/script/SqlNames.h"
#include "core/types/Unicode.h"

namespace redoscope {
namespace {

/// Writes the INSERT of each row. Any thread may use it.
class InsertWriter {
public:
    explicit InsertWriter(const RestorePlan& plan) : m_plan(plan) {
        const std::string table = qualifiedName(plan.report.target, plan.options);
        m_start.append("insert into ", table, "(");
        WrappedList names(m_start, ",");
        for (const ColumnDefinition& column : plan.columns) {
            names.add(quotedName(column.name));
        }
        m_start.append(") values (");
        // Dameng allows this for one table at a time. Around each INSERT, it holds however the script is split.
        if (plan.options.flavor == SqlFlavor::Dameng && fillsIdentity()) {
            m_before = concat("set identity_insert ", table, " on;\n");
            m_after = concat("set identity_insert ", table, " off;\n");
        }
    }

    void append(const PastRow& row, std::string& text) const {
        SafeStatement lobs;
        TextBuffer insert(m_start);
        WrappedList values(insert, ",");
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const ColumnDefinition& column = m_plan.columns[place];
            const Cell& cell = row.cells[place].cell;
            if (cell.tooLarge) {
                throw Refusal{msg("{0} is too large for a script; --loader can write it", column.name)};
            }
            values.add(cellExpression(cell, {column.name, column.number, column.type}, m_plan.options, lobs));
        }
        text.append(lobs.prologue).append(m_before).append(insert.view()).append(");\n");
        text.append(m_after).append(lobs.epilogue);
    }

private:
    bool fillsIdentity() const {
        const auto isIdentity = [this](const ColumnDefinition& column) {
            const ColumnDefinition* target = columnWithExactName(m_plan.table, column.name);
            return target != nullptr && (target->identity || target->identityAlways);
        };
        return !m_plan.creates && (m_plan.existing.gotIdentity || std::ranges::any_of(m_plan.columns, isIdentity));
    }

    const RestorePlan& m_plan;
    TextBuffer m_start;
    std::string m_before;
    std::string m_after;
};

void addScriptCaveats(ScriptReport& report, const RestorePlan& plan, bool isAllAscii) {
    const ScriptOptions& options = plan.options;
    const bool isForDameng = options.flavor == SqlFlavor::Dameng;
    const bool isForSqlPlus = options.dialect == ScriptDialect::SqlPlus;
    if (options.commitEvery > 0) {
        report.caveats.push_back(
            msgN("It commits after every {0} {0|row|rows}. An error rolls back only the rest.", options.commitEvery));
    }
    if (!isAllAscii) {
        report.caveats.emplace_back(
            isForSqlPlus && !isForDameng
                ? msg("Some names are not ASCII. This file is UTF-8: set NLS_LANG to .AL32UTF8.")
                : msg("Some text is not ASCII. The client has to read this file as UTF-8."));
    }
    if (isForDameng && isForSqlPlus && plan.creates && !options.commit) {
        report.caveats.emplace_back(
            msg("The table stays after the trial run, so make the next script without --create."));
    }
    if (isForDameng) {
        report.caveats.emplace_back(
            msg("It is written for Dameng, from its manuals. No Dameng has run such a script."));
    }
}

RestoreScript withoutScript(const RestorePlan& plan) {
    return {plan.report, PreparedScript(plan.options, reportOfRestore(plan), "", nullptr)};
}

} // namespace

Result<RestoreScript> prepareRestore(const PastRows& rows, const RestoreOptions& options, const std::stop_token& stop) {
    RestorePlan plan(rows, options, stop);
    if (plan.isRefused() || plan.report.cancelled) {
        return withoutScript(plan);
    }

    const InsertWriter writer(plan);
    auto parts = std::make_shared<ScriptParts>(plan.options);
    parts->beginTransaction("\n");
    bool isAllAscii = true;
    const auto append = [&writer](unsigned /*worker*/, const PastRow& row, std::string& text) {
        writer.append(row, text);
    };
    const auto take = [&](std::string_view statement) {
        isAllAscii = isAllAscii && isAscii(asBytes(statement));
        parts->addStatement(plan.report.target, statement);
        return !parts->failed();
    };
    const SiftedRows sifted = siftRows(plan, {append, take}, stop);
    if (plan.isRefused() || plan.report.cancelled) {
        return withoutScript(plan);
    }
    if (plan.creates) {
        isAllAscii = isAllAscii && isAscii(asBytes(plan.createStatement));
        parts->addFirstStatement(concat("\n", plan.createStatement, ";\n"));
    }
    if (const auto spooled = parts->finish(); !spooled) {
        return tl::unexpected(spooled.error());
    }

    ScriptReport report = reportOfRestore(plan);
    report.statements = plan.report.restored + (plan.creates ? 1 : 0);
    addScriptCaveats(report, plan, isAllAscii);
    std::string header =
        restoreHeader(plan, sifted, report, plan.options.dialect,
                      "Redoscope restore script: it inserts the rows below, and drops or empties nothing.\n");
    return RestoreScript{plan.report,
                         PreparedScript(plan.options, std::move(report), std::move(header), std::move(parts))};
}

} // namespace redoscope
