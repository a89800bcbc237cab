#pragma once

#include "core/analysis/filter/Selection.h"
#include "ui/shared/document/DataPlace.h"
#include "ui/shared/document/Focus.h"

#include <QObject>

namespace redoscope {
struct RowsRequest;
}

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

/// One value of the selected change, which the panes for a change point out.
struct FocusedValue {
    /// The column's number in that change.
    ColumnNumber column = 0;
    /// Otherwise it is the old or the supplemental value.
    bool isAfterImage = false;

    bool operator==(const FocusedValue&) const = default;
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
    void setFocus(const Focus& focus, std::optional<FocusedValue> value = {});
    const std::optional<FocusedValue>& focusedValue() const { return m_focusedValue; }
    const Picks& picks() const { return m_picks; }
    void setPicks(Picks picks) { m_picks = std::move(picks); }

    const DataPlace& dataPlace() const { return m_dataPlace; }
    void setDataPlace(const DataPlace& place);
    /// Nothing unless the Data tab is in front, with rows as of a point.
    const std::optional<ShownPoint>& shownPoint() const { return m_shownPoint; }
    void setShownPoint(const std::optional<ShownPoint>& point);

    /// Asks for the dialog that restores these rows.
    void requestRestore(const RowsRequest& request) { Q_EMIT restoreRequested(request); }
    /// Asks for the Data tab, with these rows.
    void requestData(const RowsRequest& request) { Q_EMIT dataRequested(request); }

Q_SIGNALS:
    void criteriaChanged();
    void focusChanged();
    void dataPlaceChanged();
    void shownPointChanged();
    void restoreRequested(const redoscope::RowsRequest& request);
    void dataRequested(const redoscope::RowsRequest& request);

private:
    void forgetIds();

    const Document& m_document;
    Criteria m_criteria;
    Focus m_focus;
    std::optional<FocusedValue> m_focusedValue;
    Picks m_picks;
    DataPlace m_dataPlace;
    std::optional<ShownPoint> m_shownPoint;
};

} // namespace redoscope::ui
