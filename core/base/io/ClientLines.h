#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// The lines that SQL*Plus and similar clients write around the rows. They are recognised by their shape, since users
// set their own prompts and feedback comes in their language. No such shape has a quote or a separator, as a row has.
namespace redoscope {

/// What was typed, if the line begins with a prompt such as "SQL>", "SYS@orcl>" or "10:15:00 SQL>".
std::optional<std::string_view> typedAfterPrompt(std::string_view line);

/// The count in a line such as "12 rows selected." or "已选择 12 行。". The caller must compare it with its own count.
std::optional<std::uint64_t> selectedRowCount(std::string_view line);

/// True for "no rows selected".
bool saysNoRows(std::string_view line);

/// True for any of these, and for other feedback such as the time that a query took.
bool isPromptOrFeedback(std::string_view line);

/// True for a line of the query above the rows, whose select list looks like a header.
bool isEchoedQuery(std::string_view line);

/// Where two files were joined, the second can have kept its byte-order mark.
std::string_view withoutByteOrderMark(std::string_view line);

} // namespace redoscope
