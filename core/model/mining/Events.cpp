#include "core/model/mining/Events.h"

namespace redoscope {

void ScannedStretch::setLog(LogId log) {
    for (ScannedRecord& record : records) {
        record.position.log = log;
    }
    for (Event& event : events) {
        auto* data = std::get_if<LobDataEvent>(&event);
        if (auto* write = data != nullptr ? std::get_if<LobBlockWrite>(&data->what) : nullptr) {
            write->position.log = log;
        }
    }
    for (Damage& hole : damage) {
        hole.log = log;
        if (hole.record) {
            hole.record->log = log;
        }
    }
}

} // namespace redoscope
