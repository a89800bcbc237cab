#pragma once

#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/document/ViewState.h"

#include <memory>

class QMenu;

namespace redoscope::ui {

class RowListModel;
class RowListView;

/// Ties a list to the shared selection, and explains it when it is empty.
class ListPane : public PlaceholderStack {
    Q_OBJECT

public:
    /// `name` is its object name, the name of its exports, and where its columns are remembered.
    ListPane(const Context& context, const QString& name, std::unique_ptr<RowListModel> model);

    RowListView& view() const { return *m_view; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    ListPane(const Context& context, const QString& name, RowListView* view);

    void followFocus();
    Picks picks() const;
    void publishPicks();
    void explainIfEmpty();
    void offerExport();
    void keepPlaceAcrossRestarts();
    void fillMenu(QMenu* menu, int row, int column);
    void addConditions(QMenu& menu, const QString& pattern, const std::vector<std::string>& conditions);

    Context m_context;
    RowListView* m_view;
    /// The criteria by which the present rows were listed.
    Criteria m_criteria;
    /// The row that was at the top before a restart, until there are enough rows to go back to it.
    std::optional<int> m_topRow;
};

} // namespace redoscope::ui
