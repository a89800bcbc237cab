#include "ui/views/timeline/TimelinePane.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/timeline/SwitchMapView.h"
#include "ui/views/timeline/TimelineView.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDockWidget>
#include <QStackedWidget>
#include <QToolButton>

namespace redoscope::ui {
namespace {

/// The timeline or the heat map, with their commands at the side: the pane has width to spare, but no height.
class TimelinePane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TimelinePane)

public:
    explicit TimelinePane(const Context& context)
        : m_context(context), m_pages(new QStackedWidget), m_timeline(new TimelineView(context)),
          m_switches(new SwitchMapView(context)), m_modes(new QActionGroup(this)), m_zooms(new QActionGroup(this)) {
        m_pages->addWidget(m_timeline);
        m_pages->addWidget(m_switches);
        setFocusProxy(m_timeline);
        addModes();
        addZooms();
        m_timeline->addActions(m_zooms->actions());
        context.saver.offerPicture("timeline", *m_timeline);
        context.saver.offerPicture("log-switches", *m_switches);

        auto* side = new QVBoxLayout;
        side->setContentsMargins(4, 2, 4, 2);
        side->setSpacing(1);
        for (QAction* action : m_modes->actions()) {
            side->addWidget(createButton(action, Qt::ToolButtonTextBesideIcon));
        }
        side->addStretch();
        auto* zooms = new QHBoxLayout;
        zooms->setSpacing(0);
        for (QAction* action : m_zooms->actions()) {
            zooms->addWidget(createButton(action, Qt::ToolButtonIconOnly));
        }
        side->addLayout(zooms);
        auto* line = new QHBoxLayout(this);
        line->setContentsMargins({});
        line->setSpacing(0);
        line->addWidget(m_pages, 1);
        line->addLayout(side);
    }

private:
    static QToolButton* createButton(QAction* action, Qt::ToolButtonStyle look) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->toolTip());
        button->setToolButtonStyle(look);
        button->setIconSize({15, 15});
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        return button;
    }

    void addModes() {
        const auto addMode = [this](QAction* action, const QString& brief, std::optional<ActivityAxis::Kind> axis) {
            action->setToolTip(action->toolTip()); // Otherwise the tooltip would follow the short text.
            action->setIconText(brief);
            action->setIconVisibleInMenu(false);
            action->setCheckable(true);
            connect(m_modes->addAction(action), &QAction::triggered, this, [this, axis] { showMode(axis); });
        };
        addMode(command("timelineByTime", tr("Timeline by T&ime"), {}, "timeline-time"), tr("Time"),
                ActivityAxis::Kind::Time);
        addMode(command("timelineByScn", tr("Timeline by &SCN"), {}, "timeline-scn"), tr("SCN"),
                ActivityAxis::Kind::Scn);
        addMode(command("timelineSwitches", tr("Log S&witches by Day and Hour"), {}, "timeline-switches"),
                tr("Switches"), std::nullopt);
        m_modes->actions().front()->setChecked(true);
    }

    void addZooms() {
        m_zooms->setExclusive(false);
        const auto addZoom = [this](QAction* action, const std::function<void()>& run) {
            connect(m_zooms->addAction(action), &QAction::triggered, this, run);
        };
        addZoom(command("timelineZoomIn", tr("&Zoom In"), tr("Ctrl++"), "timeline-zoom-in"),
                [this] { m_timeline->zoomBy(2); });
        addZoom(command("timelineZoomOut", tr("Zoom O&ut"), tr("Ctrl+-"), "timeline-zoom-out"),
                [this] { m_timeline->zoomBy(-2); });
        addZoom(command("timelineZoomToFilter", tr("Zoom to the Listed Ran&ge"), {}, "timeline-zoom-range"),
                [this] { m_timeline->zoomToFilter(); });
        addZoom(command("timelineShowAll", tr("Zoom to All &Logs"), tr("Ctrl+0"), "timeline-zoom-all"),
                [this] { m_timeline->showAll(); });
    }

    QAction* command(const char* name, const QString& text, const QString& shortcut, const char* icon) const {
        QAction* action = m_context.commands.add(MenuGroup::ViewTimeline, name, text, shortcut, icon);
        m_context.commands.enableWithLogs(action);
        return action;
    }

    /// Without an axis, it shows the heat map.
    void showMode(std::optional<ActivityAxis::Kind> axis) {
        if (axis) {
            m_timeline->setAxis(*axis);
        }
        m_pages->setCurrentWidget(axis ? static_cast<QWidget*>(m_timeline) : m_switches);
        setFocusProxy(m_pages->currentWidget());
        m_zooms->setEnabled(axis.has_value());
        if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
            dock->show();
        }
    }

    Context m_context;
    QStackedWidget* m_pages;
    TimelineView* m_timeline;
    SwitchMapView* m_switches;
    QActionGroup* m_modes;
    QActionGroup* m_zooms;
};

} // namespace

QWidget* createTimelinePane(const Context& context) {
    return new TimelinePane(context);
}

} // namespace redoscope::ui
