#pragma once

#include "ui/shared/document/Context.h"
#include "ui/shared/document/ViewState.h"

class QAction;
class QTabWidget;

namespace redoscope::ui {

/// Back and forward through what the window has shown: filter, selection, tab, and the table of the Data tab.
class Navigation : public QObject {
    Q_OBJECT

public:
    Navigation(const Context& context, QTabWidget& tabs);

private:
    struct Stop {
        Criteria criteria;
        Focus focus;
        int tab = 0;
        DataPlace data;

        bool operator==(const Stop&) const = default;
    };

    Stop here() const;
    void note();
    void step(int direction);
    void updateCommands();

    ViewState& m_state;
    QTabWidget& m_tabs;
    QAction* m_back;
    QAction* m_forward;
    std::vector<Stop> m_stops;
    std::size_t m_current = 0;
};

} // namespace redoscope::ui
