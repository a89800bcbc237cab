#include "core/sql/Script.h"

#include "core/base/Text.h"
#include "core/sql/PreparedScript.h"

#include <fmt/core.h>

namespace redoscope {

std::optional<SchemaRemap> SchemaRemap::parse(std::string_view text) {
    const auto separator = text.find_first_of("=:");
    if (separator == std::string_view::npos) {
        return std::nullopt;
    }
    const auto nameOf = [](std::string_view name) {
        const bool quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
        return quoted ? std::string(name.substr(1, name.size() - 2)) : toUpper(name);
    };
    SchemaRemap remap{nameOf(trim(text.substr(0, separator))), nameOf(trim(text.substr(separator + 1)))};
    if (remap.from.empty() || remap.to.empty() || remap.to.find('"') != std::string::npos ||
        printable(remap.to) != remap.to) {
        return std::nullopt;
    }
    return remap;
}

std::string Conflict::describe() const {
    return fmt::format("transaction {}{} at {} (SCN {}): {} change(s) to {}", toString(xid),
                       user.empty() ? "" : " by " + user, toString(time, ' '), toString(scn), changes,
                       join(tables, ", "));
}

Result<ScriptReport> writeScript(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                 const ScriptOptions& options, Output& output, const std::stop_token& stop) {
    const auto script = PreparedScript::prepare(index, dictionary, selection, options, stop);
    if (!script) {
        return tl::unexpected(script.error());
    }
    for (std::size_t part = 0; part < script->partCount(); ++part) {
        if (const auto written = script->write(part, output); !written) {
            return tl::unexpected(written.error());
        }
    }
    return script->report();
}

} // namespace redoscope
