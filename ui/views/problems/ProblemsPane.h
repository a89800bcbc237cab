#pragma once

#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Context.h"

class QTreeView;

namespace redoscope::ui {

/// Lists the problems. Clicking one shows its bytes.
class ProblemsPane : public PlaceholderStack {
    Q_OBJECT

public:
    explicit ProblemsPane(const Context& context);

private:
    ProblemsPane(const Context& context, QTreeView* list);
};

} // namespace redoscope::ui
