#pragma once

#include "core/output/script/Script.h"

namespace redoscope {

class ScriptParts;

/// A script that is made but not saved, so that its report and its start can be looked at first. It needs neither
/// index nor dictionary any more. Copies share its text, and any thread may read that.
class PreparedScript {
public:
    /// See writeScript(). It fails only if the temporary folder is full; a refusal is in the verdict.
    static Result<PreparedScript> prepare(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                          ScriptOptions options, const std::stop_token& stop = {});

    const ScriptReport& report() const { return m_report; }
    /// 0 if it was cancelled or refused.
    std::size_t partCount() const;
    /// Of all parts, not compressed.
    std::uint64_t size() const;

    /// Where a part goes: "undo.sql" gives "undo.001.sql" and "undo.002.SHOP.ORDERS.sql", unless no split was asked
    /// for.
    std::string pathOf(std::size_t part, const std::string& path) const;

    /// Whether pathOf() could give that name to a part of some split script. Both are without a folder.
    static bool isNameOfPart(std::string_view candidate, std::string_view name);

    /// It stops early when the output has failed, and does not call `output.finish()`.
    Result<void> write(std::size_t part, Output& output) const;

private:
    std::string header(std::size_t part) const;
    std::string footer(std::size_t part) const;

    ScriptOptions m_options;
    ScriptReport m_report;
    std::string m_header;
    std::shared_ptr<const ScriptParts> m_parts;
};

} // namespace redoscope
