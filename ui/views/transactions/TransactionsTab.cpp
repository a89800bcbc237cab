#include "ui/views/transactions/TransactionsTab.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/lists/ListPane.h"
#include "ui/shared/lists/RowListView.h"
#include "ui/views/transactions/GrowthChart.h"
#include "ui/views/transactions/LaneChart.h"
#include "ui/views/transactions/PresetBar.h"
#include "ui/views/transactions/TransactionTreeModel.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>

namespace redoscope::ui {
namespace {

constexpr auto chartsKey = "transactions/showCharts";

QAction* createChartsSwitch(const Context& context, QWidget& charts) {
    QAction* action =
        context.commands.add(MenuGroup::ViewLists, "showTransactionCharts", ListPane::tr("Transaction Ch&arts"));
    context.commands.enableWithLogs(action);
    action->setIconText(ListPane::tr("Charts"));
    action->setToolTip(ListPane::tr("Show the work of the selected transaction, and the concurrent transactions"));
    action->setCheckable(true);
    action->setChecked(QSettings().value(chartsKey, true).toBool());
    charts.setHidden(!action->isChecked());
    QObject::connect(action, &QAction::triggered, &charts, [&charts](bool shown) {
        QSettings().setValue(chartsKey, shown);
        charts.setVisible(shown);
    });
    return action;
}

} // namespace

QWidget* createTransactionsTab(const Context& context) {
    auto model = std::make_unique<TransactionTreeModel>(context);
    auto* bar = new PresetBar(context, *model);
    auto* pane = new ListPane(context, "transactions", std::move(model));
    pane->view().setAccessibleName(ListPane::tr("Transactions"));
    pane->view().insertAction(&context.commands["exportScript"], &context.commands["restoreOffered"]);

    auto* charts = new QSplitter;
    charts->addWidget(new GrowthChart(context));
    charts->addWidget(new LaneChart(context));
    charts->setChildrenCollapsible(false);
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(pane);
    parts->addWidget(charts);
    parts->setChildrenCollapsible(false);
    parts->setStretchFactor(0, 1);
    parts->setStretchFactor(1, 0);
    QAction* chartsSwitch = createChartsSwitch(context, *charts);
    bar->addAction(chartsSwitch);
    bar->widgetForAction(chartsSwitch)->setFocusPolicy(Qt::TabFocus);

    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(parts, 1);
    tab->setFocusProxy(&pane->view());
    return tab;
}

} // namespace redoscope::ui
