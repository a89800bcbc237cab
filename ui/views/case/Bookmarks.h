#pragma once

#include "core/analysis/filter/GoTo.h"
#include "ui/shared/document/Focus.h"
#include "ui/views/case/Case.h"

namespace redoscope::ui {

/// Nothing for a selection that cannot be marked. It reads no log.
std::optional<Bookmark> bookmarkOf(const Focus& focus, const Index& index, const Dictionary& dictionary);

/// Whether they mark the same, whatever their words.
bool isSamePlace(Bookmark left, const Bookmark& right);

Place placeOf(const Bookmark& bookmark, const Index& index);

} // namespace redoscope::ui
