#pragma once

#include "core/base/io/ByteSource.h"
#include "core/model/changes/ChangeReader.h"

#include <stop_token>

namespace redoscope {

/// One cell of a change.
struct ValueAddress {
    ChangeId change = ChangeId::None;
    ColumnNumber column = 0;
    /// Undo for the value before the change, Redo for that after it.
    Side side = Side::Redo;
};

/// All of one value, in each form that it has. A form that it lacks is null.
struct ValueContent {
    /// The bytes as Oracle stores them. For a LOB, they are its content, uncompressed.
    std::shared_ptr<const ByteSource> stored;
    /// In UTF-8.
    std::shared_ptr<const ByteSource> text;
    /// That text with indentation, if it is JSON.
    std::shared_ptr<const ByteSource> json;
    /// Why there is no form at all, or no text for a type that should have one.
    Message remark;
};

/// A LOB of any size is streamed, and held in temporary files. Only one that is compressed or in Oracle's binary JSON
/// passes through memory whole, as does each string of JSON text. Throws if these files fail, or once it is stopped.
ValueContent readValueContent(ChangeReader& reader, const ValueAddress& address, const std::stop_token& stop = {});

} // namespace redoscope
