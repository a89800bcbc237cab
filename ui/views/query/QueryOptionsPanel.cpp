#include "ui/views/query/QueryOptionsPanel.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/types/TimeLiteral.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/document/ViewState.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace redoscope::ui {
namespace {

using logminer::MiningOption;

constexpr int checkBoxRows = 3;

QString meaningOf(MiningOption option) {
    switch (option) {
    case MiningOption::CommittedDataOnly:
        return QueryOptionsPanel::tr("Only what committed transactions left behind, each whole, in commit order");
    case MiningOption::SkipCorruption:
        return QueryOptionsPanel::tr("Damage gives a CORRUPTED_BLOCKS row. Without this, it ends the query.");
    case MiningOption::PrintPrettySql:
        return QueryOptionsPanel::tr("A line for each column of a statement");
    case MiningOption::NoSqlDelimiter:
        return QueryOptionsPanel::tr("No semicolon after a statement");
    case MiningOption::NoRowIdInStatement:
        return QueryOptionsPanel::tr("No ROWID in WHERE. A statement can then match other rows too.");
    case MiningOption::DdlDictTracking:
        return QueryOptionsPanel::tr("DDL is always followed. With this, a missing log is an error.");
    case MiningOption::DictFromOnlineCatalog:
        return QueryOptionsPanel::tr("The loaded dictionary stands in for the catalog, as it does by default");
    case MiningOption::DictFromRedoLogs:
        break;
    }
    return QueryOptionsPanel::tr("Only the names that the logs themselves hold");
}

} // namespace

QueryOptionsPanel::QueryOptionsPanel(const ViewState& state) {
    setAccessibleName(tr("Options of the query"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 6, 6);
    column->addLayout(addCheckBoxes());
    column->addLayout(addBounds(state));
}

QCheckBox* QueryOptionsPanel::addCheckBox(const QString& text, const QString& meaning) {
    auto* box = new QCheckBox(text);
    box->setToolTip(plainToolTip(meaning));
    box->setAccessibleDescription(meaning);
    connect(box, &QCheckBox::toggled, this, &QueryOptionsPanel::changed);
    return box;
}

QGridLayout* QueryOptionsPanel::addCheckBoxes() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const auto place = [grid](QCheckBox* box) {
        grid->addWidget(box, grid->count() % checkBoxRows, grid->count() / checkBoxRows);
    };
    for (const logminer::NamedOption& named : logminer::namedOptions()) {
        const MiningOption option = named.option;
        QCheckBox* box = addCheckBox(fromUtf8(named.name), meaningOf(option));
        box->setObjectName(box->text());
        box->setChecked(logminer::MiningRequest().options.has(option));
        connect(box, &QCheckBox::clicked, this, [this, option] { resolveConflicts(option); });
        m_options.emplace_back(option, box);
        place(box);
        if (option == MiningOption::SkipCorruption) {
            m_split =
                addCheckBox(tr("Split at 4,000 bytes"), tr("A long statement goes on in further rows, marked by CSF"));
            place(m_split);
        }
    }
    return grid;
}

QGridLayout* QueryOptionsPanel::addBounds(const ViewState& state) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    const auto addEdit = [&](int row, int column, const char* name, const QString& label, const QString& purpose) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        edit->setAccessibleName(purpose);
        edit->setPlaceholderText(row == 0 ? tr("any") : tr("YYYY-MM-DD HH:MM:SS"));
        edit->setAcceptDrops(false);
        grid->addWidget(new Label(label, ColorRole::Muted), row, column);
        grid->addWidget(edit, row, column + 1);
        connect(edit, &QLineEdit::textChanged, this, &QueryOptionsPanel::changed);
        return edit;
    };
    m_scns = {addEdit(0, 0, "queryStartScn", tr("From SCN"), tr("Start SCN")),
              addEdit(0, 2, "queryEndScn", tr("to"), tr("End SCN"))};
    m_times = {addEdit(1, 0, "queryStartTime", tr("From time"), tr("Start time")),
               addEdit(1, 2, "queryEndTime", tr("to"), tr("End time"))};

    auto* take = new QPushButton(tr("From Timeline"));
    auto* clear = new QPushButton(tr("No Bounds"));
    take->setObjectName("queryTakeRange");
    take->setToolTip(plainToolTip(tr("Take the range that is marked on the timeline")));
    const auto offer = [take, &state] { take->setEnabled(state.range() != RedoRange{}); };
    offer();
    grid->addWidget(take, 0, 4);
    grid->addWidget(clear, 1, 4);
    connect(&state, &ViewState::criteriaChanged, take, offer);
    connect(take, &QPushButton::clicked, this, [this, &state] { setRange(state.range()); });
    connect(clear, &QPushButton::clicked, this, [this] { setRange({}); });
    return grid;
}

void QueryOptionsPanel::resolveConflicts(MiningOption chosen) {
    for (const auto& [option, box] : m_options) {
        if (logminer::findConflict({chosen, option})) {
            box->setChecked(false);
        }
    }
}

void QueryOptionsPanel::setRange(const RedoRange& range) {
    const RedoRange all;
    m_scns[0]->setText(range.firstScn != all.firstScn ? fromUtf8(toString(range.firstScn)) : QString());
    m_scns[1]->setText(range.lastScn != all.lastScn ? fromUtf8(toString(range.lastScn)) : QString());
    m_times[0]->setText(range.firstTime != all.firstTime ? fromUtf8(toString(range.firstTime, ' ')) : QString());
    m_times[1]->setText(range.lastTime != all.lastTime ? fromUtf8(toString(range.lastTime, ' ')) : QString());
}

tl::expected<logminer::MiningRequest, QString> QueryOptionsPanel::request() const {
    logminer::MiningRequest request{.splitsLongSql = m_split->isChecked()};
    for (const auto& [option, box] : m_options) {
        request.options.set(option, box->isChecked());
    }
    for (const bool last : {false, true}) {
        const QString scnTyped = m_scns[last ? 1 : 0]->text().trimmed();
        const QString timeTyped = m_times[last ? 1 : 0]->text().trimmed();
        const auto scn = parseScn(scnTyped.toStdString());
        const auto time = parseRedoTime(timeTyped.toStdString(), last ? MissingParts::Latest : MissingParts::Earliest);
        if (scn) {
            Scn& bound = last ? request.range.lastScn : request.range.firstScn;
            bound = *scn;
        } else if (!scnTyped.isEmpty()) {
            return tl::unexpected(tr("“%1” is not an SCN.").arg(scnTyped));
        }
        if (time) {
            RedoTime& bound = last ? request.range.lastTime : request.range.firstTime;
            bound = *time;
        } else if (!timeTyped.isEmpty()) {
            return tl::unexpected(tr("“%1” is not a time like 2026-03-07 14:30.").arg(timeTyped));
        }
    }
    return request;
}

QString QueryOptionsPanel::summary() const {
    QStringList parts;
    for (const auto& [edits, text] : {std::pair{m_scns, tr("SCN bounds")}, {m_times, tr("time bounds")}}) {
        if (!(edits[0]->text() + edits[1]->text()).trimmed().isEmpty()) {
            parts << text;
        }
    }
    for (const auto& [option, box] : m_options) {
        if (box->isChecked() != logminer::MiningRequest().options.has(option)) {
            parts << (box->isChecked() ? box->text() : tr("no %1").arg(box->text()));
        }
    }
    if (m_split->isChecked()) {
        parts << m_split->text();
    }
    return parts.join(QLatin1String(", "));
}

} // namespace redoscope::ui
