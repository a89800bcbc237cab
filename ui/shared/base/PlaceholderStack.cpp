#include "ui/shared/base/PlaceholderStack.h"

#include "ui/shared/base/Label.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>

namespace redoscope::ui {

PlaceholderStack::PlaceholderStack(QWidget* content) : m_reason(new Label), m_advice(new Label({}, ColorRole::Muted)) {
    auto* placeholder = new QWidget;
    placeholder->setBackgroundRole(QPalette::Base);
    // The stack hands the keyboard focus on to the page that it shows next, but only if this one can hold it.
    placeholder->setFocusPolicy(Qt::StrongFocus);
    placeholder->setAutoFillBackground(true);
    placeholder->setAccessibleName(tr("Empty"));
    m_reason->setFont(headingFont());
    auto* column = new QVBoxLayout(placeholder);
    column->addStretch();
    for (Label* label : {m_reason, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addStretch();
    addWidget(content);
    addWidget(placeholder);
}

void PlaceholderStack::showContent() {
    m_reason->clear();
    setCurrentIndex(0);
}

void PlaceholderStack::showPlaceholder(const QString& reason, const QString& advice) {
    m_reason->setText(reason);
    m_advice->setText(advice);
    widget(1)->setAccessibleName(reason);
    widget(1)->setAccessibleDescription(advice);
    setCurrentIndex(1);
}

QString PlaceholderStack::reason() const {
    return m_reason->text();
}

} // namespace redoscope::ui
