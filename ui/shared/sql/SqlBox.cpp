#include "ui/shared/sql/SqlBox.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/sql/SqlHighlighter.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QToolButton>

namespace redoscope::ui {
namespace {

/// Laying out and highlighting happen on the GUI thread, and a LOB makes a statement megabytes long.
constexpr qsizetype longestShown = 20'000;

} // namespace

SqlBox::SqlBox(const QString& heading)
    : m_text(new QPlainTextEdit), m_copy(createIconButton("copy", tr("Copy the statement"))) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setFont(monospaceFont());
    m_text->setAccessibleName(heading);
    m_text->document()->setDocumentMargin(3);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_text->setMinimumHeight(m_text->fontMetrics().height() * 2);
    highlightAsSql(*m_text->document());

    auto* title = new Label(heading, ColorRole::Muted);
    title->setFont(headingFont(0.9));
    title->setToolTip(
        plainToolTip(tr("As LogMiner would show it. For statements that are safe to run, export a script.")));
    auto* top = new QHBoxLayout;
    top->addSpacing(3);
    top->addWidget(title, 1);
    top->addWidget(m_copy);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 1, 1, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_text, 1);

    connect(m_copy, &QToolButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_statement); });
}

void SqlBox::setStatement(const QString& statement) {
    m_statement = statement;
    m_copy->setEnabled(!statement.isEmpty());
    if (statement.size() <= longestShown) {
        m_text->setPlainText(statement);
        return;
    }
    m_text->setPlainText("-- " +
                         tr("Only the first %1 of %2 characters are shown. The copy button takes them all.")
                             .arg(countText(longestShown), countText(statement.size())) +
                         u'\n' + statement.left(longestShown));
}

void SqlBox::setAbsent(const QString& reason) {
    m_text->setPlaceholderText(reason);
    setStatement({});
}

} // namespace redoscope::ui
