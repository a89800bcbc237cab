#pragma once

#include "core/analysis/filter/Selection.h"
#include "ui/shared/document/Focus.h"

#include <QObject>

namespace redoscope::ui {

class Document;

/// What decides which changes are listed.
struct Criteria {
    Filter filter;
    RedoRange range;
    std::optional<LogId> log;
    bool systemChanges = false;
    bool netEffect = false;
    /// The text of a stored filter that does not parse. `filter` then stands in for it, and matches nothing.
    std::string unparsedFilter = {};

    /// For a text that comes from a file, and so cannot be refused while it is typed.
    std::optional<FilterError> setStoredFilter(const std::string& text);
    /// What the user is to see, and a file is to keep.
    const std::string& filterText() const { return unparsedFilter.empty() ? filter.text() : unparsedFilter; }

    bool operator==(const Criteria& other) const {
        return filterText() == other.filterText() && range == other.range && log == other.log &&
               systemChanges == other.systemChanges && netEffect == other.netEffect;
    }
};

/// The filter and the selection that all panes share. Panes talk to this, never to each other.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(const Document& document);

    const Filter& filter() const { return m_criteria.filter; }
    void setFilter(const Filter& filter);
    /// "Filter by this": adds a condition (see core/analysis/filter/FilterText.h) to the filter.
    void narrow(const std::string& condition);

    /// What has been dragged out on the timeline; by default everything.
    const RedoRange& range() const { return m_criteria.range; }
    void setRange(const RedoRange& range);

    /// Only what committed transactions left behind, in place of all that happened.
    bool showsNetEffect() const { return m_criteria.netEffect; }
    void setShowsNetEffect(bool show);
    /// The log to which the lists are narrowed.
    std::optional<LogId> log() const { return m_criteria.log; }
    void setLog(std::optional<LogId> log);
    bool showsSystemChanges() const { return m_criteria.systemChanges; }
    void setShowsSystemChanges(bool show);

    /// All of the above.
    const Criteria& criteria() const { return m_criteria; }
    void setCriteria(const Criteria& criteria);
    /// The criteria as a selection for the core.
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
    Criteria m_criteria;
    Focus m_focus;
    Picks m_picks;
};

} // namespace redoscope::ui
