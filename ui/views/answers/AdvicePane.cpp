#include "ui/views/answers/AdvicePane.h"

#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/sql/SqlBox.h"
#include "ui/views/answers/AnswerTable.h"

#include <QBoxLayout>

#include <algorithm>

namespace redoscope::ui {
namespace {

using Shown = CellTableModel::Cell;

enum AdviceField { AdviceTable, AdviceLevel, AdviceCost, AdviceCostShare, AdviceUpdates, AdviceVerdict, AdviceFix };

Shown describeLevel(const SupplementalAdvice& advice) {
    if (!advice.level) {
        return {AdvicePane::tr("not shown"), ColorRole::Muted, true,
                AdvicePane::tr("Array operations and direct loads look the same at every level.")};
    }
    const QStringList names{AdvicePane::tr("off"), AdvicePane::tr("minimal"), AdvicePane::tr("key"),
                            AdvicePane::tr("all")};
    const QString& name = names[toNumber(*advice.level)];
    if (advice.mixed) {
        return {.text = AdvicePane::tr("%1, at times more").arg(name),
                .toolTip = AdvicePane::tr("The setting was changed within these logs.")};
    }
    if (advice.atLeast) {
        return {.text = AdvicePane::tr("%1 or more").arg(name),
                .toolTip = AdvicePane::tr("Only an update that leaves out some columns shows the exact level.")};
    }
    return {name, advice.level == LoggingLevel::Off ? ColorRole::Error : ColorRole::Text};
}

Shown describeVerdict(const SupplementalAdvice& advice) {
    switch (advice.undoByKey) {
    case UndoByKey::Yes:
        return {AdvicePane::tr("yes"), ColorRole::Good};
    case UndoByKey::Partly:
        return {AdvicePane::tr("%1 of %2").arg(countText(advice.updatesWithKey), countText(advice.updates)),
                ColorRole::Warning};
    case UndoByKey::No:
        return {AdvicePane::tr("no"), ColorRole::Error, false,
                AdvicePane::tr("Its updates name their row by ROWID alone.")};
    case UndoByKey::NoUpdates:
        return {AdvicePane::tr("no updates"), ColorRole::Muted, true};
    case UndoByKey::UnknownKey:
        break;
    }
    return {AdvicePane::tr("key unknown"), ColorRole::Muted, true, AdvicePane::tr("Load a dictionary to find out.")};
}

Shown cellOf(const SupplementalAdvice& advice, int field) {
    switch (field) {
    case AdviceTable:
        return {.text = oneLine(advice.table.display()),
                .condition = tableCondition(advice.table.owner, advice.table.name)};
    case AdviceLevel:
        return describeLevel(advice);
    case AdviceCost:
        return AnswerTable::sizeCell(advice.supplementalBytes);
    case AdviceCostShare: {
        const std::uint64_t percent =
            (advice.supplementalBytes * 100 + advice.redoBytes / 2) / std::max<std::uint64_t>(advice.redoBytes, 1);
        return {.text = AdvicePane::tr("%1 %").arg(percent),
                .toolTip = AdvicePane::tr("Of the %1 that its row changes take").arg(sizeText(advice.redoBytes)),
                .plain = qulonglong{percent}};
    }
    case AdviceUpdates:
        return AnswerTable::countCell(advice.updates);
    case AdviceVerdict:
        return describeVerdict(advice);
    default:
        return {.text = oneLine(join(advice.fix, " ")), .plain = fromUtf8(join(advice.fix, " "))};
    }
}

} // namespace

AdvicePane::AdvicePane(const Context& context)
    : AnswerPane(context), m_table(new AnswerTable(context, "adviceTable", tr("Supplemental logging by table"))),
      m_fix(new SqlBox(tr("To log the keys from now on"))) {
    setObjectName("advice");
    m_fix->setObjectName("adviceFix");
    auto* note =
        new Label(tr("An undo script finds an updated row by its key only if the key is logged."), ColorRole::Muted);
    note->setElided();
    auto* controls = new QHBoxLayout;
    controls->addWidget(note);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(m_table, 3);
    column->addWidget(m_fix, 1);
    arrange(controls, content);
    setFocusProxy(m_table);
    m_table->allowSorting();
    context.saver.offerExport(tr("supplemental logging"), *m_table);
}

AnswerPane::Question AdvicePane::question() {
    return [this](const Inquiry& inquiry) {
        return [this, tables = std::make_shared<const std::vector<SupplementalAdvice>>(
                          adviseOnSupplementalLogging(inquiry))] { fill(tables); };
    };
}

void AdvicePane::forget() {
    m_table->setContent({}, 0, {});
}

void AdvicePane::fill(const std::shared_ptr<const std::vector<SupplementalAdvice>>& tables) {
    m_table->setContent(
        [] {
            return std::vector<CellTableModel::Heading>{
                {tr("Table")},         {tr("Level")},       {tr("Cost"), true}, {tr("Of its redo"), true},
                {tr("Updates"), true}, {tr("Undo by key")}, {tr("Fix")}};
        },
        tables->size(), [tables](std::size_t row, int field) { return cellOf((*tables)[row], field); });
    m_table->setColumnHidden(AdviceFix, true); // It is exported, and shown below with more room.

    std::vector<std::string> statements;
    std::uint64_t cost = 0;
    for (const SupplementalAdvice& advice : *tables) {
        cost += advice.supplementalBytes;
        statements.insert(statements.end(), advice.fix.begin(), advice.fix.end());
    }
    std::ranges::sort(statements); // ALTER DATABASE comes first, and once.
    statements.erase(std::unique(statements.begin(), statements.end()), statements.end());
    m_fix->setStatement(fromUtf8(join(statements, "\n")));
    m_fix->setVisible(!statements.empty());

    if (tables->empty()) {
        showNothing(tr("No row changes are shown"), tr("Clear the filter, or open the logs of another period."));
    } else {
        showAnswer(tr("Supplemental logging takes %1 of this redo.").arg(sizeText(cost)) + ' ' +
                   (statements.empty() ? tr("No change shows a need for more.") : QString()));
    }
}

} // namespace redoscope::ui
