#include "ui/shell/window/Navigation.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/document/Document.h"

#include <QAction>
#include <QTabWidget>

namespace redoscope::ui {

Navigation::Navigation(const Context& context, QTabWidget& tabs)
    : QObject(&tabs), m_state(context.state), m_tabs(tabs),
      m_back(context.commands.add(MenuGroup::Go, "goBack", tr("&Back"), tr("Alt+Left"), "previous")),
      m_forward(context.commands.add(MenuGroup::Go, "goForward", tr("For&ward"), tr("Alt+Right"), "next")),
      m_stops{here()} {
    connect(m_back, &QAction::triggered, this, [this] { step(-1); });
    connect(m_forward, &QAction::triggered, this, [this] { step(1); });
    // The connections are queued, so that all that one command changes is one step of the history.
    connect(&m_state, &ViewState::criteriaChanged, this, &Navigation::note, Qt::QueuedConnection);
    connect(&m_state, &ViewState::focusChanged, this, &Navigation::note, Qt::QueuedConnection);
    connect(&m_state, &ViewState::dataPlaceChanged, this, &Navigation::note, Qt::QueuedConnection);
    connect(&tabs, &QTabWidget::currentChanged, this, &Navigation::note, Qt::QueuedConnection);
    for (const auto idsAreVoid : {&Document::logsReplaced, &Document::indexContinued}) {
        connect(&context.document, idsAreVoid, this, [this] {
            m_stops = {here()};
            m_current = 0;
            updateCommands();
        });
    }
    updateCommands();
}

Navigation::Stop Navigation::here() const {
    return {m_state.criteria(), m_state.focus(), m_tabs.currentIndex(), m_state.dataPlace()};
}

void Navigation::note() {
    constexpr std::size_t mostStops = 500;
    // The Data tab chooses its first table by itself, which is no step of the user's.
    Stop last = m_stops[m_current];
    last.data.table = last.data.table ? last.data.table : m_state.dataPlace().table;
    if (here() == last) {
        m_stops[m_current] = last;
        return;
    }
    m_stops.resize(m_current + 1);
    m_stops.push_back(here());
    if (m_stops.size() > mostStops) {
        m_stops.erase(m_stops.begin());
    }
    m_current = m_stops.size() - 1;
    updateCommands();
}

void Navigation::step(int direction) {
    note();
    if (direction < 0 ? m_current == 0 : m_current + 1 == m_stops.size()) {
        return;
    }
    m_current = direction < 0 ? m_current - 1 : m_current + 1;
    const Stop stop = m_stops[m_current];
    m_tabs.setCurrentIndex(stop.tab);
    m_state.setCriteria(stop.criteria);
    m_state.setFocus(stop.focus);
    m_state.setDataPlace(stop.data);
    updateCommands();
}

void Navigation::updateCommands() {
    m_back->setEnabled(m_current > 0);
    m_forward->setEnabled(m_current + 1 < m_stops.size());
}

} // namespace redoscope::ui
