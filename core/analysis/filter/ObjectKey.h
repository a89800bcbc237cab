#pragma once

#include "core/base/Identifiers.h"

namespace redoscope {

/// Each container numbers its objects for itself, so an id alone can mean several.
struct ObjectKey {
    ContainerId container{};
    ObjectId object{};

    auto operator<=>(const ObjectKey&) const = default;
};

} // namespace redoscope
