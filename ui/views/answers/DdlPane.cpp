#include "ui/views/answers/DdlPane.h"

#include "core/analysis/filter/FilterText.h"
#include "core/analysis/history/DdlEffects.h"
#include "core/base/Text.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/Highlight.h"
#include "ui/shared/review/RestoreAction.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/saving/PlainTime.h"
#include "ui/shared/theme/Icons.h"
#include "ui/views/answers/AnswerTable.h"
#include "ui/views/answers/RowWork.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace redoscope::ui {
namespace {

using Shown = CellTableModel::Cell;

enum DdlField { DdlTime, DdlWho, DdlObject, DdlUntil, DdlStatement };

Shown describeStatement(const DdlEntry& ddl) {
    const std::string verb = toUpper(trim(ddl.statement).substr(0, 8));
    const bool removes =
        verb.starts_with("DROP") || std::ranges::any_of(effectsOfDdl(ddl.statement), &DdlEffect::changesData);
    const bool committed = ddl.transaction.outcome == Outcome::Committed;
    const QString text = fromUtf8(abbreviated(ddl.statement, 2000));
    const QString line = oneLine(text.simplified().toStdString());
    return {.text = committed ? line : DdlPane::tr("(no commit seen) %1").arg(line),
            .color = removes ? ColorRole::Delete : ColorRole::Text,
            .toolTip = text,
            .plain = fromUtf8(ddl.statement),
            .condition = equalsCondition("xid", toString(ddl.transaction.xid))};
}

Shown cellOf(const DdlEntry& ddl, int field) {
    switch (field) {
    case DdlTime:
        return {.text = timeText(ddl.time),
                .plain = plainTime(timeText(ddl.time)),
                .condition = equalsCondition("time", toString(ddl.time, ' '))};
    case DdlWho:
        return AnswerTable::nameCell("user", ddl.session.user);
    case DdlObject:
        return {.text = oneLine(ddl.object.display()),
                .condition = ddl.object.name.empty() ? "" : tableCondition(ddl.object.owner, ddl.object.name)};
    case DdlUntil:
        if (!ddl.untilScn) {
            return {.toolTip = DdlPane::tr("The SCN at which its transaction began is not known.")};
        }
        return {.text = scnText(*ddl.untilScn),
                .plain = qulonglong{toNumber(*ddl.untilScn)},
                .condition = "scn < " + toString(*ddl.untilScn)};
    default:
        return describeStatement(ddl);
    }
}

} // namespace

DdlPane::DdlPane(const Context& context)
    : AnswerPane(context), m_search(new QLineEdit),
      m_copy(new QAction(themedIcon("copy"), tr("Copy &UNTIL SCN"), this)), m_restore(new RestoreAction(context, this)),
      m_table(new AnswerTable(context, "ddlTable", tr("DDL statements"))) {
    setObjectName("ddl");
    m_search->setObjectName("ddlSearch");
    m_search->setAccessibleName(tr("Search the statements"));
    m_search->setPlaceholderText(tr("Search the statements"));
    m_search->setClearButtonEnabled(true);
    m_copy->setToolTip(tr("For RMAN or RECOVER, to stop just before the transaction of the selected statement"));
    m_copy->setEnabled(false);
    auto* copy = new QToolButton;
    copy->setDefaultAction(m_copy);
    copy->setObjectName("copyUntilScn");
    copy->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_search, 1);
    controls->addWidget(m_restore->createButton("restoreFromDdl"));
    controls->addWidget(copy);
    arrange(controls, m_table);
    setFocusProxy(m_table);

    m_table->allowSorting();
    m_table->addActions({m_restore, m_copy});
    context.saver.offerExport(tr("DDL"), *m_table);
    offerHighlight(*m_table, [this](const QModelIndex& row) {
        return Highlight::of((*m_shown)[m_table->sourceRow(row)]->change);
    });
    connect(m_search, &QLineEdit::textChanged, this, &DdlPane::search);
    connect(m_copy, &QAction::triggered, this, &DdlPane::copyUntilScn);
    connect(m_table, &AnswerTable::currentRowChanged, this, [this] {
        updateCommands();
        if (const DdlEntry* ddl = current()) {
            this->context().state.setFocus(ddl->change);
        }
    });
}

AnswerPane::Question DdlPane::question() {
    return [this](const Inquiry& inquiry) {
        return [this, statements = makeFreedAside<const Statements>(listDdl(inquiry))] {
            m_statements = statements;
            search();
        };
    };
}

void DdlPane::forget() {
    m_searching.cancel();
    m_table->setContent({}, 0, {});
    m_statements = nullptr;
    updateCommands();
}

const DdlEntry* DdlPane::current() const {
    const auto row = m_table->currentSourceRow();
    return row ? (*m_shown)[*row] : nullptr;
}

void DdlPane::search() {
    if (m_statements == nullptr) {
        return;
    }
    const std::string wanted = toUpper(m_search->text().trimmed().toStdString());
    workOnRows(m_searching, m_statements->size(),
               [this, statements = m_statements, wanted](const std::stop_token& stop) {
                   const auto found = std::make_shared<Found>();
                   for (auto ddl = statements->begin(); ddl != statements->end() && !stop.stop_requested(); ++ddl) {
                       if (wanted.empty() || toUpper(ddl->statement).find(wanted) != std::string::npos) {
                           found->push_back(&*ddl);
                       }
                   }
                   return [this, statements, found] { fill(statements, found); };
               });
}

void DdlPane::fill(const std::shared_ptr<const Statements>& statements, const std::shared_ptr<const Found>& found) {
    m_shown = found;
    m_table->setContent(
        [] {
            return std::vector<CellTableModel::Heading>{
                {tr("Time")}, {tr("User")}, {tr("Object")}, {tr("UNTIL SCN"), true}, {tr("Statement")}};
        },
        found->size(),
        [keptAlive = statements, found](std::size_t row, int field) { return cellOf(*(*found)[row], field); });
    updateCommands();
    if (!found->empty()) {
        showAnswer(tr("Statements: %1. Select a DROP or TRUNCATE to restore the rows that the logs hold.")
                       .arg(countText(found->size())));
    } else if (!m_statements->empty() || context().state.criteria() != Criteria{}) {
        showNothing(tr("No DDL matches"), tr("Clear the search or the filter."));
    } else {
        showNothing(tr("These logs hold no DDL"), tr("Open the logs of another period."));
    }
}

void DdlPane::updateCommands() {
    const DdlEntry* ddl = current();
    m_copy->setEnabled(ddl != nullptr && ddl->untilScn);
    m_restore->lookAt(ddl != nullptr ? Place(ddl->change) : Place());
}

void DdlPane::copyUntilScn() {
    if (const DdlEntry* ddl = current(); ddl != nullptr && ddl->untilScn) {
        const QString clause = "UNTIL SCN " + fromUtf8(toString(*ddl->untilScn));
        QGuiApplication::clipboard()->setText(clause);
        showAnswer(tr("Copied %1. A recovery with it stops just before this transaction.").arg(clause));
    }
}

} // namespace redoscope::ui
