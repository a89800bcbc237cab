#pragma once

#include "ui/shared/document/Focus.h"

namespace redoscope {
class Index;
}

namespace redoscope::ui {

/// The transaction that is selected, or a part of which is; otherwise None.
TransactionId transactionOf(const Focus& focus, const Index& index);

/// The selected change, or the first compensation of the selected rollback; otherwise None.
ChangeId changeOf(const Focus& focus, const Index& index);

} // namespace redoscope::ui
