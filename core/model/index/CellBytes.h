#pragma once

#include "core/model/index/Entries.h"

#include <cstring>
#include <tuple>
#include <type_traits>

// Cells go into cache files as they lie in memory. Their padding could hold anything that was on the stack, a row's
// values included, so a type that has padding lists its fields, and only those are copied.
namespace redoscope {

inline auto fieldsOf(const RecordPosition& position) {
    const auto& [log, block, offset] = position;
    return std::tie(log, block, offset);
}

inline auto fieldsOf(const ChangePart& part) {
    const auto& [kind, position, vectors, amendment] = part;
    return std::tie(kind, position, vectors, amendment);
}

inline auto fieldsOf(const TransactionEntry& entry) {
    const auto& [xid, container, flags, outcome, firstScn, firstTime, firstRecord, lastScn, lastTime, lastRecord,
                 session, userId, changes, undone, redoBytes, members, rollbacks, lobMoment, parent] = entry;
    return std::tie(xid, container, flags, outcome, firstScn, firstTime, firstRecord, lastScn, lastTime, lastRecord,
                    session, userId, changes, undone, redoBytes, members, rollbacks, lobMoment, parent);
}

inline auto fieldsOf(const ColumnRemoval& removal) {
    const auto& [scn, transaction, object, record, vectors, container, position, fault] = removal;
    return std::tie(scn, transaction, object, record, vectors, container, position, fault);
}

inline auto fieldsOf(const ClockTick& tick) {
    const auto& [scn, time, log, block] = tick;
    return std::tie(scn, time, log, block);
}

inline auto fieldsOf(const RollbackRun& run) {
    const auto& [scn, time, backTo, compensations, full, lobMoment] = run;
    return std::tie(scn, time, backTo, compensations, full, lobMoment);
}

/// Copies the fields into zeroed memory, and skips the padding.
template <typename Value>
void copyFields(const Value& value, std::byte* to) {
    const auto* start = reinterpret_cast<const std::byte*>(&value);
    const auto copyField = [&](const auto& field) {
        copyFields(field, to + (reinterpret_cast<const std::byte*>(&field) - start));
    };
    if constexpr (std::has_unique_object_representations_v<Value>) {
        std::memcpy(to, start, sizeof value);
    } else if constexpr (requires { value.has_value(); }) {
        constexpr std::size_t flag = sizeof(typename Value::value_type); // Where each standard library has it.
        if (value.has_value()) {
            copyField(*value);
            to[flag] = start[flag];
        }
    } else {
        std::apply([&](const auto&... fields) { (copyField(fields), ...); }, fieldsOf(value));
    }
}

/// As memcpy, but with zeros for the padding.
template <typename Value>
void copyWithoutPadding(const Value& value, void* to) {
    static_assert(std::is_trivially_copyable_v<Value>);
    std::memset(to, 0, sizeof value);
    copyFields(value, static_cast<std::byte*>(to));
}

} // namespace redoscope
