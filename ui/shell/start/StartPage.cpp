#include "ui/shell/start/StartPage.h"

#include "ui/shared/base/Banner.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"
#include "ui/shell/commands/Actions.h"
#include "ui/shell/import/ExportScripts.h"
#include "ui/shell/import/ImportMessages.h"
#include "ui/shell/start/RecentList.h"
#include "ui/shell/start/StartCard.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace redoscope::ui {
namespace {

constexpr qsizetype recentShown = 5;

Label* createCaption(const QString& text) {
    auto* caption = new Label(text, ColorRole::Muted);
    caption->setFont(headingFont());
    return caption;
}

} // namespace

StartPage::StartPage(Document& document, const Actions& actions, const RecentList& recent)
    : m_document(document), m_recent(recent), m_recentColumn(new QVBoxLayout), m_banner(new Banner) {
    auto* dropHint = new Label(tr("Or drop logs, folders, dictionaries or a LogMiner export anywhere on this window.\n"
                                  "Logs are only read, and nothing leaves this machine."),
                               ColorRole::Muted);
    dropHint->setAlignment(Qt::AlignCenter);
    dropHint->setMinimumHeight(fontMetrics().height() * 5);
    m_dropZone = dropHint;
    m_recentColumn->setSpacing(2);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    columns->addLayout(createCards(actions), 1);
    columns->addLayout(m_recentColumn, 1);

    auto* content = new QWidget;
    content->setFixedWidth(fontMetrics().height() * 54);
    auto* stack = new QVBoxLayout(content);
    stack->setSpacing(24);
    stack->addStretch(2);
    stack->addLayout(createHeading());
    stack->addLayout(columns);
    stack->addWidget(m_dropZone);
    stack->addWidget(m_banner);
    stack->addStretch(3);
    (new QHBoxLayout(this))->addWidget(content);

    connect(&recent, &RecentList::changed, this, &StartPage::listRecent);
    connect(&document, &Document::activityChanged, this, &StartPage::showActivity);
    connect(&document, &Document::openFailed, this, [this](const QStringList& causes) {
        if (!m_document.hasLogs()) {
            m_banner->post(withScriptOffer(Banner::failureMessage(causes), *this));
        }
    });
    listRecent();
}

QLayout* StartPage::createHeading() {
    auto* logo = new Label;
    logo->setPixmap(applicationIcon().pixmap(64));
    auto* name = new Label(QStringLiteral("Redoscope"));
    name->setFont(headingFont(2.3));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(new Label(tr("See what happened in Oracle redo logs, down to the bytes. No database is needed."),
                               ColorRole::Muted));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(16);
    heading->addWidget(logo);
    heading->addLayout(words, 1);
    return heading;
}

QLayout* StartPage::createCards(const Actions& actions) {
    auto* cards = new QVBoxLayout;
    cards->setSpacing(8);
    cards->addWidget(createCaption(tr("Start")));
    const auto add = [&](QAction* action, const char* icon, const QString& title, const QString& explanation) {
        auto* card = new StartCard(themedIcon(icon, ColorRole::Accent), title, explanation, StartCard::Look::Framed);
        card->setObjectName(action->objectName());
        connect(card, &StartCard::clicked, action, &QAction::trigger);
        cards->addWidget(card);
    };
    add(actions.openFolder, "folder", tr("Open a folder"), tr("All logs in it, and any dictionary"));
    add(actions.openFiles, "file", tr("Open log files"), tr("Archived or online, or a LogMiner export"));
    add(actions.openSample, "sample", tr("Explore the sample"), tr("Synthetic logs of one day in a small shop"));
    cards->addStretch();
    return cards;
}

void StartPage::listRecent() {
    while (const std::unique_ptr<QLayoutItem> item{m_recentColumn->takeAt(0)}) {
        delete item->widget();
    }
    m_recentColumn->addWidget(createCaption(tr("Recent")));
    m_recentColumn->addSpacing(6);
    for (const RecentList::Entry& entry : m_recent.entries().mid(0, recentShown)) {
        auto* card =
            new StartCard(themedIcon("open", ColorRole::Muted), entry.name(), entry.folder(), StartCard::Look::Flat);
        card->setObjectName("recent");
        connect(card, &StartCard::clicked, this, [this, entry] { Q_EMIT m_recent.chosen(entry.request()); });
        m_recentColumn->addWidget(card);
    }
    if (m_recent.entries().isEmpty()) {
        m_recentColumn->addWidget(new Label(tr("Logs that you open will be listed here."), ColorRole::Muted));
    }
    m_recentColumn->addStretch();
}

void StartPage::showActivity() {
    using Topic = Banner::Topic;
    if (m_document.isOpening()) {
        m_banner->withdraw(Topic::Failure);
        m_banner->post(
            {Topic::Activity, Severity::Notice, tr("Opening…"), {{tr("Cancel"), [this] { m_document.cancel(); }}}});
    } else {
        m_banner->withdraw(Topic::Activity);
    }
    if (const auto question = m_document.hasLogs() ? std::nullopt : dictionaryQuestion(m_document)) {
        m_banner->post(*question);
    } else if (!m_document.hasLogs() && !m_document.snapshot().dictionary->sources().empty()) {
        m_banner->post({Topic::Dictionary, Severity::Notice,
                        tr("The dictionary is loaded. Now open the logs that it belongs to.")});
    } else {
        m_banner->withdraw(Topic::Dictionary);
    }
}

void StartPage::tellOfSaving(Severity severity, const QString& text) {
    if (isVisible()) {
        m_banner->post({Banner::Topic::Saving, severity, text});
    }
}

void StartPage::setDropHovering(bool hovering) {
    m_dropHovering = hovering;
    update();
}

void StartPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_dropHovering ? color(ColorRole::Accent) : tint(ColorRole::Muted, 0.55F), 1, Qt::DashLine));
    painter.setBrush(m_dropHovering ? QBrush(tint(ColorRole::Accent, 0.12F)) : QBrush());
    const QRectF zone(m_dropZone->mapTo(this, QPoint()), m_dropZone->size());
    painter.drawRoundedRect(zone.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace redoscope::ui
