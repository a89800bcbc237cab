#pragma once

#include "ui/shared/base/JobSlot.h"

namespace redoscope::ui {

/// Goes through the rows of an answer, and returns what puts the result on screen. It owns what it reads.
using RowWork = std::function<std::function<void()>(const std::stop_token&)>;

/// For a few rows it is done at once, so that the table does not flicker; for many, on a worker.
inline void workOnRows(JobSlot& slot, std::size_t rows, RowWork work) {
    constexpr std::size_t fewRows = 1000;
    slot.cancel();
    if (rows <= fewRows) {
        work({})();
    } else {
        slot.start([work = std::move(work)](const Job& job) { job.post(work(job.stopToken())); });
    }
}

} // namespace redoscope::ui
