#pragma once

#include "core/base/Identifiers.h"
#include "core/base/RedoTime.h"

#include <vector>

namespace redoscope {

class Index;

/// What the server's clock showed at an SCN. Nothing before the first record.
std::optional<RedoTime> timeAtScn(const Index& index, Scn scn);

/// The same clock for the user's own questions. It also goes by the headers of the logs, and so answers nothing for
/// what they do not cover. The first question reads all the index's ticks.
class ServerClock {
public:
    explicit ServerClock(const Index& index) : m_index(index) {}

    std::optional<RedoTime> timeAt(Scn scn);
    /// The first SCN of that second, or else the last of the second before in which there was redo.
    std::optional<Scn> scnAt(RedoTime time);

private:
    struct Reading {
        Scn scn{};
        RedoTime time{};
        /// It is the end of a log that no other log continues.
        bool endsRedo = false;
    };

    void load();

    const Index& m_index;
    /// In SCN order.
    std::vector<Reading> m_readings;
};

} // namespace redoscope
