#pragma once

#include "core/analysis/filter/GoTo.h"
#include "ui/shared/document/Focus.h"
#include "ui/views/case/Case.h"

namespace redoscope::ui {

/// Nothing for a selection that cannot be marked. It reads no log.
std::optional<Bookmark> bookmarkOf(const Focus& focus, const Index& index, const Dictionary& dictionary);

/// In the language of the window.
QString labelOf(const Bookmark& bookmark);

/// Whether they mark the same place, whatever their labels and notes.
bool isSamePlace(Bookmark left, const Bookmark& right);

Place placeOf(const Bookmark& bookmark, const Index& index);

} // namespace redoscope::ui
