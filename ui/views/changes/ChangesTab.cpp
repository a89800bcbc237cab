#include "ui/views/changes/ChangesTab.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/lists/ListPane.h"
#include "ui/shared/lists/RowListView.h"
#include "ui/views/changes/ChangeListModel.h"

namespace redoscope::ui {

QWidget* createChangesTab(const Context& context) {
    auto* pane = new ListPane(context, "changes", std::make_unique<ChangeListModel>(context));
    pane->view().setAccessibleName(ListPane::tr("Changes"));
    pane->view().insertAction(&context.commands["exportScript"], &context.commands["restoreOffered"]);
    return pane;
}

} // namespace redoscope::ui
