#include "ui/shell/window/Dock.h"

#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace redoscope::ui {

Dock::Dock(const char* name, const QString& title, QWidget* pane)
    : QDockWidget(title), m_note(new Label({}, ColorRole::Muted)) {
    setObjectName(name);
    setWidget(pane);

    auto* heading = new Label(title);
    heading->setFont(headingFont());
    m_note->setElided();
    QToolButton* hideButton = createIconButton("close", tr("Hide this pane"));
    hideButton->setFocusPolicy(Qt::NoFocus);
    connect(hideButton, &QToolButton::clicked, this, &QDockWidget::close);

    auto* bar = new QWidget;
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(8, 1, 2, 1);
    line->setSpacing(14);
    line->addWidget(heading);
    line->addWidget(m_note, 1);
    line->addWidget(hideButton);
    setTitleBarWidget(bar);
}

void Dock::setNote(const QString& note) {
    m_note->setText(note);
}

} // namespace redoscope::ui
