#pragma once

#include "core/query/Selection.h"
#include "ui/document/Focus.h"

#include <QObject>

namespace redoscope::ui {

class Document;

/// The filter and the selection that all panes share. Panes talk to this, never to each other.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(const Document& document);

    const Filter& filter() const { return m_filter; }
    void setFilter(const Filter& filter);
    /// The log to which the lists are narrowed.
    std::optional<LogId> log() const { return m_log; }
    void setLog(std::optional<LogId> log);
    bool showsOraclesOwn() const { return m_showsOraclesOwn; }
    void setShowsOraclesOwn(bool show);

    /// The three above, as the core takes them.
    Selection shown() const;

    const Focus& focus() const { return m_focus; }
    void setFocus(const Focus& focus);
    const Picks& picks() const { return m_picks; }
    void setPicks(Picks picks) { m_picks = std::move(picks); }

Q_SIGNALS:
    void criteriaChanged();
    void focusChanged();

private:
    void forgetIds();

    const Document& m_document;
    Filter m_filter;
    std::optional<LogId> m_log;
    bool m_showsOraclesOwn = false;
    Focus m_focus;
    Picks m_picks;
};

} // namespace redoscope::ui
