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

/// `value` is nothing for NULL. A long text, or one of several lines, is matched by its start.
std::string columnCondition(const std::string& field, std::optional<std::string_view> value, const ColumnType& type);
/// An empty name is one that the logs do not tell.
std::string nameCondition(std::string_view field, std::string_view name);
std::string scnCondition(Scn first, Scn last);
/// The times can be in either order, since the wall clock can step back.
std::string timeCondition(RedoTime first, RedoTime last);
std::string containerCondition(ContainerId container);
/// An XID is unique only within its container.
std::string transactionCondition(const TransactionEntry& transaction);
/// Matches the change's table by its name, or by its id if it has none.
std::string objectCondition(const ChangeEntry& change, const Dictionary& dictionary);
/// Conditions for the first few values of a change. The key, and what an update wrote, come first.
std::vector<std::string> valueConditions(const NamedChange& change);

} // namespace redoscope::ui
