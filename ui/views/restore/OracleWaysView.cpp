#include "ui/views/restore/OracleWaysView.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QToolButton>

namespace redoscope::ui {
namespace {

Label* createSelectableText(const QString& text, ColorRole role) {
    auto* label = new Label(text, role);
    label->setWordWrap(true);
    // A long name must not push the Copy button out of sight.
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

OracleWaysView::OracleWaysView() {
    setObjectName("oracleWays");
    setAccessibleName(tr("Oracle's own ways"));
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
}

void OracleWaysView::display(const std::vector<OracleWay>& ways) {
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(10, 8, 10, 8);
    column->setSpacing(12);
    for (const OracleWay& way : ways) {
        column->addWidget(createEntry(way));
    }
    column->addStretch();
    setWidget(list);
}

QWidget* OracleWaysView::createEntry(const OracleWay& way) {
    Label* title = createSelectableText(translated(way.title), ColorRole::Text);
    title->setFont(headingFont());
    Label* text = createSelectableText(fromUtf8(way.text).trimmed(), ColorRole::Text);
    text->setFont(monospaceFont());
    auto* copy = new QToolButton;
    copy->setObjectName("copyWay");
    copy->setText(tr("Copy"));
    copy->setAccessibleName(tr("Copy: %1").arg(title->text()));
    copy->setIcon(themedIcon("copy"));
    copy->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(copy, &QToolButton::clicked, copy,
            [whole = fromUtf8(way.text)] { QGuiApplication::clipboard()->setText(whole); });

    auto* entry = new QWidget;
    auto* grid = new QGridLayout(entry);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    grid->addWidget(title, 0, 0);
    grid->addWidget(copy, 0, 1);
    grid->addWidget(text, 1, 0, 1, 2);
    grid->addWidget(createSelectableText(translated(way.conditions), ColorRole::Muted), 2, 0, 1, 2);
    return entry;
}

} // namespace redoscope::ui
