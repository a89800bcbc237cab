#include "ui/document/ViewState.h"

#include "ui/document/Document.h"

namespace redoscope::ui {

ViewState::ViewState(const Document& document) : m_document(document) {
    connect(&document, &Document::logsReplaced, this, &ViewState::forgetIds);
}

void ViewState::forgetIds() {
    m_picks = {};
    m_focus = {};
    setLog(std::nullopt);
    Q_EMIT focusChanged();
}

void ViewState::setFilter(const Filter& filter) {
    if (filter.text() != m_filter.text()) {
        m_filter = filter;
        Q_EMIT criteriaChanged();
    }
}

void ViewState::setLog(std::optional<LogId> log) {
    if (std::exchange(m_log, log) != log) {
        Q_EMIT criteriaChanged();
    }
}

void ViewState::setShowsOraclesOwn(bool show) {
    if (std::exchange(m_showsOraclesOwn, show) != show) {
        Q_EMIT criteriaChanged();
    }
}

Selection ViewState::shown() const {
    Selection selection{.filter = m_filter, .includeOraclesOwn = m_showsOraclesOwn};
    if (!m_log) {
        return selection;
    }
    // Threads overlap in SCNs, and incarnations repeat sequences, so it takes all three to name a log.
    const LogHeader& header = m_document.snapshot().index->catalogue().log(*m_log).header;
    selection.range = {.firstScn = header.firstScn, .lastScn = header.nextScn};
    std::string text =
        "thread = " + std::to_string(header.thread) + " and sequence = " + std::to_string(header.sequence);
    if (!m_filter.isEmpty()) {
        text += " and (" + m_filter.text() + ")";
    }
    selection.filter = Filter::parse(text).value_or(m_filter);
    return selection;
}

void ViewState::setFocus(const Focus& focus) {
    if (std::exchange(m_focus, focus) != focus) {
        Q_EMIT focusChanged();
    }
}

} // namespace redoscope::ui
