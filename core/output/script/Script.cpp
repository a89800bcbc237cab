#include "core/output/script/Script.h"

#include "core/output/script/PreparedScript.h"

namespace redoscope {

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
