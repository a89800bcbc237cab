#include "ui/shared/document/ViewState.h"

#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "ui/shared/document/Document.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

template <typename Value>
Criteria with(Criteria criteria, Value Criteria::* member, const Value& value) {
    criteria.*member = value;
    return criteria;
}

} // namespace

std::optional<FilterError> Criteria::setStoredFilter(const std::string& text) {
    const auto parsed = Filter::parse(text);
    filter = parsed ? *parsed : Filter::parse("scn = 1 and scn = 2").value();
    unparsedFilter = parsed ? "" : trim(text);
    return parsed ? std::nullopt : std::optional(parsed.error());
}

ViewState::ViewState(const Document& document) : m_document(document) {
    connect(&document, &Document::logsReplaced, this, &ViewState::forgetIds);
}

void ViewState::forgetIds() {
    m_picks = {};
    m_focus = {};
    m_focusedValue.reset();
    setDataPlace({});
    setCriteria(with(with(m_criteria, &Criteria::range, {}), &Criteria::log, {}));
    Q_EMIT focusChanged();
}

void ViewState::setCriteria(const Criteria& criteria) {
    if (std::exchange(m_criteria, criteria) != criteria) {
        Q_EMIT criteriaChanged();
    }
}

void ViewState::setFilter(const Filter& filter) {
    setCriteria(with(with(m_criteria, &Criteria::filter, filter), &Criteria::unparsedFilter, {}));
}

void ViewState::narrow(const std::string& condition) {
    if (!m_criteria.unparsedFilter.empty() || filter().text() == condition ||
        filter().text().ends_with(" and " + condition)) {
        return;
    }
    if (const auto narrowed = Filter::parse(bothConditions(filter().text(), condition))) {
        setFilter(*narrowed);
    }
}

void ViewState::setRange(const RedoRange& range) {
    setCriteria(with(m_criteria, &Criteria::range, range));
}

void ViewState::setShowsNetEffect(bool show) {
    setCriteria(with(m_criteria, &Criteria::netEffect, show));
}

void ViewState::setLog(std::optional<LogId> log) {
    setCriteria(with(m_criteria, &Criteria::log, log));
}

void ViewState::setShowsSystemChanges(bool show) {
    setCriteria(with(m_criteria, &Criteria::systemChanges, show));
}

Selection ViewState::shown() const {
    Selection selection{.range = range(),
                        .filter = filter(),
                        .committedOnly = showsNetEffect(),
                        .includeSystemChanges = showsSystemChanges()};
    if (!log()) {
        return selection;
    }
    // Threads overlap in SCNs, and incarnations repeat sequences, so it takes all three to name a log.
    const LogHeader& header = m_document.snapshot().index->catalogue().log(*log()).header;
    selection.range.firstScn = std::max(range().firstScn, header.firstScn);
    selection.range.lastScn = std::min(range().lastScn, header.nextScn);
    const std::string place =
        "thread = " + std::to_string(header.thread) + " and sequence = " + std::to_string(header.sequence);
    selection.filter = Filter::parse(bothConditions(place, filter().text())).value_or(filter());
    return selection;
}

void ViewState::setFocus(const Focus& focus, std::optional<FocusedValue> value) {
    const bool isOtherValue = std::exchange(m_focusedValue, value) != value && value;
    if (std::exchange(m_focus, focus) != focus || isOtherValue) {
        Q_EMIT focusChanged();
    }
}

void ViewState::setDataPlace(const DataPlace& place) {
    if (std::exchange(m_dataPlace, place) != place) {
        Q_EMIT dataPlaceChanged();
    }
}

void ViewState::setShownPoint(const std::optional<ShownPoint>& point) {
    if (std::exchange(m_shownPoint, point) != point) {
        Q_EMIT shownPointChanged();
    }
}

} // namespace redoscope::ui
