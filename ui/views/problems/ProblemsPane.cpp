#include "ui/views/problems/ProblemsPane.h"

#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/problems/ProblemListModel.h"

#include <QHeaderView>
#include <QTreeView>

namespace redoscope::ui {

ProblemsPane::ProblemsPane(const Context& context) : ProblemsPane(context, new QTreeView) {}

ProblemsPane::ProblemsPane(const Context& context, QTreeView* list) : PlaceholderStack(list) {
    auto* model = new ProblemListModel(context.document, this);
    list->setObjectName("problemList");
    list->setAccessibleName(tr("Problems"));
    list->setModel(model);
    list->setFrameShape(QFrame::NoFrame);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    list->header()->resizeSection(ProblemListModel::SeverityColumn, digit * 11);
    list->header()->resizeSection(ProblemListModel::FileColumn, digit * 22);
    list->header()->resizeSection(ProblemListModel::PlaceColumn, digit * 11);
    list->header()->resizeSection(ProblemListModel::CountColumn, digit * 7);

    const auto jump = [model, state = &context.state](const QModelIndex& index) {
        if (const auto focus = index.isValid() ? model->focusAt(index.row()) : std::nullopt) {
            state->setFocus(*focus);
        }
    };
    connect(list, &QTreeView::clicked, this, jump);
    connect(list, &QTreeView::activated, this, jump);

    const auto explainIfEmpty = [this, document = &context.document] {
        if (!document->problems().empty()) {
            showContent();
        } else if (document->isIndexing()) {
            showPlaceholder(tr("No problems so far"), tr("The logs are still being read."));
        } else if (document->hasLogs() && !document->snapshot().index->has(Capability::Records)) {
            showPlaceholder(tr("No problems"), tr("Every row of the export was understood."));
        } else {
            showPlaceholder(tr("No problems"),
                            tr("The logs have no gaps and no damage, and all user data was decoded."));
        }
    };
    connect(&context.document, &Document::problemsChanged, this, explainIfEmpty);
    connect(&context.document, &Document::activityChanged, this, explainIfEmpty);
}

} // namespace redoscope::ui
