#include "ui/transactions/TransactionsTab.h"

#include "ui/base/CommandRegistry.h"
#include "ui/lists/ListPane.h"
#include "ui/lists/RowListView.h"
#include "ui/transactions/TransactionTreeModel.h"

namespace redoscope::ui {

QWidget* createTransactionsTab(const Context& context) {
    auto* pane = new ListPane(context, std::make_unique<TransactionTreeModel>(context));
    pane->setObjectName("transactions");
    pane->view().setAccessibleName(ListPane::tr("Transactions"));
    pane->view().addActions({&context.commands["nameTable"], &context.commands["exportScript"]});
    pane->setFocusProxy(&pane->view());
    return pane;
}

} // namespace redoscope::ui
