#pragma once

#include "core/analysis/GoTo.h"
#include "ui/case/Case.h"
#include "ui/document/Focus.h"

namespace redoscope::ui {

/// Nothing for a selection that cannot be marked. It reads no log.
std::optional<Bookmark> bookmarkOf(const Focus& focus, const Index& index, const Dictionary& dictionary);

/// Whether they mark the same, whatever their words.
bool isSamePlace(Bookmark left, const Bookmark& right);

Place placeOf(const Bookmark& bookmark, const Index& index);

} // namespace redoscope::ui
