#include "ui/changes/ChangesTab.h"

#include "ui/changes/ChangeListModel.h"
#include "ui/lists/ListPane.h"
#include "ui/lists/RowListView.h"

namespace redoscope::ui {

QWidget* createChangesTab(const Context& context) {
    auto* pane = new ListPane(context, "changes", std::make_unique<ChangeListModel>(context));
    pane->view().setAccessibleName(ListPane::tr("Changes"));
    return pane;
}

} // namespace redoscope::ui
