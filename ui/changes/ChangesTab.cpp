#include "ui/changes/ChangesTab.h"

#include "ui/base/CommandRegistry.h"
#include "ui/changes/ChangeListModel.h"
#include "ui/lists/ListPane.h"
#include "ui/lists/RowListView.h"

namespace redoscope::ui {

QWidget* createChangesTab(const Context& context) {
    auto* pane = new ListPane(context, std::make_unique<ChangeListModel>(context));
    pane->setObjectName("changes");
    pane->view().setAccessibleName(ListPane::tr("Changes"));
    pane->view().addActions({&context.commands["nameTable"], &context.commands["exportScript"]});
    pane->setFocusProxy(&pane->view());
    return pane;
}

} // namespace redoscope::ui
