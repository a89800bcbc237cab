#pragma once

#include "core/analysis/filter/Inquiry.h"

#include <variant>

namespace redoscope {

enum class PlaceKind : std::uint8_t { Scn, Time, Xid, Rba, RowId };

/// The kind of place that a text spells; nothing if it spells none.
std::optional<PlaceKind> kindOfPlace(std::string_view text);

/// The change, transaction or record that was found; std::monostate if there is none.
using Place = std::variant<std::monostate, ChangeId, TransactionId, RecordPosition>;

/// An SCN or a time gives the first selected change from there on, and a time of day the first that any day has. The
/// others ignore the selection; a ROWID gives its latest change.
Place findPlace(const Inquiry& inquiry, std::string_view text);

} // namespace redoscope
