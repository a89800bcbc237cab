#include "ui/shared/base/Banner.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/SeverityLook.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace redoscope::ui {
namespace {

constexpr int iconSide = 16;
constexpr int iconMargin = 10;

class Strip : public QWidget {
public:
    explicit Strip(Severity severity) : m_severity(severity) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), tint(colorOf(m_severity), 0.13F));
        painter.fillRect(0, height() - 1, width(), 1, tint(colorOf(m_severity), 0.35F));
        iconOf(m_severity).paint(&painter, iconMargin, (height() - iconSide) / 2, iconSide, iconSide);
    }

private:
    Severity m_severity;
};

} // namespace

Banner::Banner() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
}

Banner::Message Banner::failureMessage(const QStringList& causes) {
    constexpr qsizetype mostCauses = 5;
    QStringList lines = causes.mid(0, mostCauses);
    if (causes.size() > mostCauses) {
        lines << tr("and %1 more").arg(countText(causes.size() - mostCauses));
    }
    return {Topic::Failure, Severity::Error, tr("Nothing was opened.") + u'\n' + lines.join(u'\n')};
}

void Banner::post(const Message& message) {
    if (text(message.topic) == message.text) {
        return;
    }
    withdraw(message.topic);
    auto* strip = new Strip(message.severity);
    auto* line = new QHBoxLayout(strip);
    line->setContentsMargins(iconSide + 2 * iconMargin, 3, 6, 4);
    line->setSpacing(6);
    auto* words = new Label(message.text);
    words->setWordWrap(true);
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    line->addWidget(words, 1);
    for (const Offer& offer : message.offers) {
        auto* button = new QPushButton(withoutMnemonics(offer.text));
        connect(button, &QPushButton::clicked, this, offer.accept);
        line->addWidget(button);
    }
    QToolButton* dismiss = createIconButton("close", tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, [this, topic = message.topic] { withdraw(topic); });
    line->addWidget(dismiss);

    const auto place = m_strips.emplace(message.topic, strip).first;
    static_cast<QBoxLayout*>(layout())->insertWidget(static_cast<int>(std::distance(m_strips.begin(), place)), strip);
}

void Banner::withdraw(Topic topic) {
    if (const auto entry = m_strips.extract(topic)) {
        // The message is deleted later, since one of its own buttons may be the caller.
        layout()->removeWidget(entry.mapped());
        entry.mapped()->hide();
        entry.mapped()->deleteLater();
    }
}

QString Banner::text(Topic topic) const {
    const auto found = m_strips.find(topic);
    return found != m_strips.end() ? found->second->findChild<QLabel*>()->text() : QString();
}

} // namespace redoscope::ui
