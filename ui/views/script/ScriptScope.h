#pragma once

#include "ui/shared/document/Context.h"
#include "ui/shared/document/RowSet.h"
#include "ui/shared/document/Snapshot.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/lists/Highlight.h"

#include <QCoreApplication>

#include <stop_token>

namespace redoscope {
struct ScriptOptions;
}

namespace redoscope::ui {

/// What a script can be made of, as the window stood when its dialog opened: the highlighted rows, or all that passes
/// the filter. It owns what it reads, so any thread may ask it.
class ScriptScope {
    Q_DECLARE_TR_FUNCTIONS(ScriptScope)

public:
    enum class Kind : std::uint8_t { Highlighted, Shown };

    /// The listing must be complete. `filterFault` is what is wrong with the text in the filter bar.
    ScriptScope(const Context& context, Highlight highlight, QString filterFault = {});

    /// Takes these changes as the highlighted ones, whatever the lists show. They ascend, and there is at least one.
    /// `purpose` says what undoing them is for.
    ScriptScope(const Context& context, std::vector<ChangeId> changes, QString purpose);

    const QString& purpose() const { return m_purpose; }
    const Highlight& highlight() const { return m_highlight; }
    /// Unless it is empty, the lists are those of an earlier filter, and only highlighted rows can be taken.
    const QString& filterFault() const { return m_filterFault; }
    /// Nothing where the list's count is not the script's: a range or a log cuts transactions, and a script does not.
    std::optional<std::uint64_t> shownChanges() const;
    /// Whether a filter, a range or a log narrows what is shown.
    bool isNarrowed() const;

    /// For the highlighted rows it has picks alone, so that neither range nor filter cuts a transaction short. Nothing
    /// if they yield no pick, since a selection without picks takes everything.
    std::optional<Selection> selection(Kind kind) const;

    /// To follow a verb: "transaction 3.28.575 by DAVE: 329 changes to SHOP.ORDER_ITEMS". It visits each picked change.
    QString nameOfPicks(const Selection& picks, const std::stop_token& stop) const;
    /// The same for what the lists show. It needs no pass over the changes.
    QString nameOfShown() const;
    /// For a selection whose script has no statement and leaves nothing out.
    QString whyEmpty(const Selection& selection, const ScriptOptions& options, const std::stop_token& stop) const;

private:
    Selection picks() const;
    Selection shown() const;

    Snapshot m_snapshot;
    Criteria m_criteria;
    Highlight m_highlight;
    QString m_filterFault;
    /// The rows of the two lists. A range of picks also spans rows that are not among them.
    RowSet m_changes;
    RowSet m_transactions;
    std::vector<ChangeId> m_given;
    QString m_purpose;
};

} // namespace redoscope::ui
