#pragma once

#include "core/base/Identifiers.h"

#include <vector>

namespace redoscope {

/// A LogId is a place in a catalogue, so it can change when a log joins the set. This holds the new id at each old one.
struct LogRenumbering {
    std::vector<LogId> ids;

    void apply(LogId& log) const { log = toNumber(log) < ids.size() ? ids[toNumber(log)] : log; }

    bool changesAny() const {
        for (std::size_t place = 0; place < ids.size(); ++place) {
            if (toNumber(ids[place]) != place) {
                return true;
            }
        }
        return false;
    }
};

} // namespace redoscope
