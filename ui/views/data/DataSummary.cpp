#include "ui/views/data/DataSummary.h"

#include "core/output/rows/PastRows.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/base/SeverityLook.h"
#include "ui/shared/review/OptionControls.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>

#include <algorithm>

namespace redoscope::ui {
namespace {

/// The grid needs the room. The last line stands for all further reasons.
constexpr std::size_t reasonLines = 4;

QString capitalised(QString text) {
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

} // namespace

/// A reason of the verdict, after the icon of its severity.
class DataSummary::ReasonLine final : public Label {
public:
    ReasonLine() {
        setObjectName("dataReason");
        setWordWrap(true);
        setContentsMargins(fontMetrics().height() + 4, 0, 0, 0);
    }

    void display(Severity severity, const QString& text, const QString& more) {
        m_icon = iconOf(severity);
        setColorRole(severity == Severity::Notice ? ColorRole::Muted : ColorRole::Text);
        setText(text);
        setToolTip(plainToolTip(more));
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        Label::paintEvent(event);
        QPainter painter(this);
        m_icon.paint(&painter, 0, 1, fontMetrics().height() - 2, fontMetrics().height() - 2);
    }

private:
    QIcon m_icon;
};

DataSummary::DataSummary()
    : m_which(new Label), m_count(new Label), m_includeIncomplete(new QCheckBox(tr("Include incomplete rows"))),
      m_confirm(new QCheckBox(tr("Trust the table's definition"))) {
    m_which->setObjectName("dataWhich");
    m_which->setWordWrap(true);
    m_which->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_count->setObjectName("dataCount");
    m_count->setFont(headingFont());
    m_count->setElided();
    m_includeIncomplete->setObjectName("dataIncludeIncomplete");
    m_confirm->setObjectName("dataConfirm");
    standForOption(*m_includeIncomplete, "--include-incomplete",
                   tr("Also show the rows that missing redo may have changed"));
    standForOption(*m_confirm, "--confirm-table");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 5);
    column->setSpacing(2);
    column->addWidget(m_count);
    column->addWidget(m_which);
    while (m_reasons.size() < reasonLines) {
        column->addWidget(m_reasons.emplace_back(new ReasonLine));
    }
    for (QCheckBox* box : {m_includeIncomplete, m_confirm}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(box);
        connect(box, &QCheckBox::clicked, this, &DataSummary::optionsChanged);
    }
    describe(QString(), QString());
}

void DataSummary::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), 1, color(ColorRole::Border));
}

QString DataSummary::sentenceOf(const Problem& reason) {
    // Reasons name the options of the command line, for which the tab has controls.
    const QString text = problemText(reason)
                             .replace("--as-of ", "SCN ")
                             .replace("--include-incomplete", tr("“%1”").arg(tr("Include incomplete rows")))
                             .replace("--confirm-table", tr("“%1”").arg(tr("Trust the table's definition")));
    return reason.file.empty() ? capitalised(text) : text;
}

void DataSummary::describe(const PastRows& rows, const std::optional<RowCounts>& counts) {
    const Verdict verdict = counts ? rows.verdictWith(*counts) : rows.verdict();
    const QString which = translated(rows.describe());
    // A table's name keeps its letter case.
    m_which->setText(rows.request().kind == RowsRequest::Kind::AsOf ? which : capitalised(which));
    m_which->setVisible(!verdict.isRefused());
    m_count->setText(
        counts ? translated(rows.describe(*counts))
               : tr("%1 rows; counting the whole ones…", nullptr, plural(rows.size())).arg(countText(rows.size())));
    m_count->setVisible(!verdict.isRefused());
    // The first reason of a refusal stands in place of the grid.
    listReasons({verdict.reasons.begin() + (verdict.isRefused() ? 1 : 0), verdict.reasons.end()});

    const bool leavesOut = std::ranges::any_of(verdict.reasons, [](const Problem& reason) {
        return reason.cause().english().find("--include-incomplete") != std::string::npos;
    });
    m_includeIncomplete->setVisible(leavesOut || includesIncomplete());
    m_confirm->setVisible(rows.facts().needsConfirmation || confirmsDefinition());
    setVisible(!verdict.isRefused() || verdict.reasons.size() > 1 || !m_includeIncomplete->isHidden() ||
               !m_confirm->isHidden());
}

void DataSummary::describe(const QString& which, const QString& count) {
    m_which->setText(which);
    m_which->setVisible(!which.isEmpty());
    m_count->setText(count);
    m_count->show();
    listReasons({});
    m_includeIncomplete->hide();
    m_confirm->hide();
    setVisible(!count.isEmpty());
}

void DataSummary::showWork(const QString& work) {
    m_count->setText(work);
}

void DataSummary::listReasons(const Problems& reasons) {
    constexpr std::size_t mostInToolTip = 20;
    for (std::size_t line = 0; line < reasonLines; ++line) {
        m_reasons[line]->setVisible(line < reasons.size());
        if (line + 1 == reasonLines && reasons.size() > reasonLines) {
            QStringList rest;
            for (std::size_t place = line; place < std::min(reasons.size(), mostInToolTip); ++place) {
                rest << sentenceOf(reasons[place]);
            }
            m_reasons[line]->display(reasons[line].kind->severity,
                                     tr("and %1 more; point here to read them").arg(countText(reasons.size() - line)),
                                     rest.join(u'\n'));
        } else if (line < reasons.size()) {
            m_reasons[line]->display(reasons[line].kind->severity, sentenceOf(reasons[line]), {});
        }
    }
}

bool DataSummary::includesIncomplete() const {
    return m_includeIncomplete->isChecked();
}

bool DataSummary::confirmsDefinition() const {
    return m_confirm->isChecked();
}

void DataSummary::setOptions(bool includeIncomplete, bool confirmsDefinition) {
    m_includeIncomplete->setChecked(includeIncomplete);
    m_confirm->setChecked(confirmsDefinition);
}

} // namespace redoscope::ui
