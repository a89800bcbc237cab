#pragma once

#include "ui/base/PlaceholderStack.h"
#include "ui/document/Context.h"

#include <memory>

namespace redoscope::ui {

class RowListModel;
class RowListView;

/// Ties a list to the shared selection, and explains it when it is empty.
class ListPane : public PlaceholderStack {
    Q_OBJECT

public:
    ListPane(const Context& context, std::unique_ptr<RowListModel> model);

    RowListView& view() const { return *m_view; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    ListPane(const Context& context, RowListView* view);

    void followFocus();
    void publishPicks();
    void explainIfEmpty();

    Context m_context;
    RowListView* m_view;
};

} // namespace redoscope::ui
