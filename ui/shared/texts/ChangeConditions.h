#pragma once

#include "core/model/index/Entries.h"

#include <optional>
#include <string>
#include <vector>

namespace redoscope {
class Dictionary;
struct ColumnType;
struct NamedChange;
} // namespace redoscope

// What "filter by this" adds to the filter, in all panes alike.
namespace redoscope::ui {

/// For the value of a column, or nothing for NULL. A long text, or one of several lines, is known by its start.
std::string columnCondition(const std::string& field, std::optional<std::string_view> value, const ColumnType& type);
/// An empty name is one that the logs do not tell.
std::string nameCondition(std::string_view field, std::string_view name);
std::string scnCondition(Scn first, Scn last);
/// In either order, since the wall clock can step back.
std::string timeCondition(RedoTime first, RedoTime last);
std::string containerCondition(ContainerId container);
/// An XID is unique only within its container.
std::string transactionCondition(const TransactionEntry& transaction);
/// By name, or by id if the table has none.
std::string objectCondition(const ChangeEntry& change, const Dictionary& dictionary);
/// For the first few values, with the key and what an update wrote in front.
std::vector<std::string> valueConditions(const NamedChange& change);

} // namespace redoscope::ui
