#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace redoscope {

// Distinct numbers get distinct types. An enum orders and hashes like its integer, but never converts by accident.

enum class Scn : std::uint64_t {};
/// The dictionary's key for a table, a partition or an index.
enum class ObjectId : std::uint32_t {};
/// The id of a segment, as found in ROWIDs. TRUNCATE and MOVE change it.
enum class DataObjectId : std::uint32_t {};
/// CON_ID: 0 outside a multitenant database, 1 for the root, 3 and up for pluggable databases.
enum class ContainerId : std::uint16_t {};
/// Address of a database block: relative file number in the top 10 bits, block number in the rest.
enum class Dba : std::uint32_t {};
/// A log's place in its catalogue.
enum class LogId : std::uint32_t {};
/// SEGCOL#: the place of a column in the stored row, from 1.
using ColumnNumber = std::uint16_t;

template <typename Enum>
    requires std::is_enum_v<Enum>
constexpr auto toNumber(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

/// Above every real SCN; what Oracle stores as "none".
constexpr Scn infiniteScn{std::numeric_limits<std::uint64_t>::max()};

/// Each container numbers its objects for itself, so an id alone can mean several.
struct ObjectKey {
    ContainerId container{};
    ObjectId object{};

    auto operator<=>(const ObjectKey&) const = default;
};

/// Transaction id: undo segment, slot in that segment, and how often the slot has been used.
struct Xid {
    /// Rollback records name only segment and slot. LogMiner fills in the same value.
    static constexpr std::uint32_t unknownSequence = 0xFFFFFFFF;

    std::uint16_t segment = 0;
    std::uint16_t slot = 0;
    std::uint32_t sequence = 0;

    auto operator<=>(const Xid&) const = default;
};

/// Undo block address: one record in an undo block.
struct Uba {
    Dba block{};
    std::uint16_t sequence = 0;
    std::uint8_t record = 0;

    bool operator==(const Uba&) const = default;
};

/// Redo byte address: where a record starts, as Oracle names it.
struct Rba {
    std::uint32_t sequence = 0;
    std::uint32_t block = 0;
    std::uint16_t offset = 0;

    auto operator<=>(const Rba&) const = default;
};

/// Where a record starts within a set of logs.
struct RecordPosition {
    LogId log{};
    std::uint32_t block = 0;
    std::uint16_t offset = 0;

    auto operator<=>(const RecordPosition&) const = default;
};

/// The place of a row piece within a segment.
struct RowAddress {
    Dba block{};
    std::uint16_t slot = 0;

    auto operator<=>(const RowAddress&) const = default;
};

struct RowId {
    DataObjectId dataObject{};
    RowAddress address;

    auto operator<=>(const RowId&) const = default;
};

std::string toString(Scn scn);
std::string toString(Xid xid);            ///< 10.12.572
std::string toString(const Uba& uba);     ///< 0x00c0098a.0323.0b
std::string toString(const Rba& rba);     ///< 0x00000f.00000244.0168
std::string toString(const RowId& rowId); ///< AAARwWAAYAAAAAOAAA

class TextBuffer;

// The same texts, without a string in between.
void appendText(TextBuffer& text, Xid xid);
void appendText(TextBuffer& text, const Rba& rba);
void appendText(TextBuffer& text, const RowId& rowId);

/// Takes 48212391, 48,212,391, 0x2dfa9a7, and a dump's wrap and base, 0x0000.02dfa9a7.
std::optional<Scn> parseScn(std::string_view text);
/// Takes 10.12.572, a dump's 0x000a.00c.0000023c, and LogMiner's little-endian 0A000C003C020000.
std::optional<Xid> parseXid(std::string_view text);
std::optional<Rba> parseRba(std::string_view text);
std::optional<RowId> parseRowId(std::string_view text);

} // namespace redoscope
