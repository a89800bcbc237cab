#include "ui/views/script/ScriptExport.h"

namespace redoscope::ui {

Result<std::vector<std::string>> ScriptExport::save(const PreparedScript& script, ScriptTarget target,
                                                    const std::stop_token& stop) const {
    target.mayWrite = [this](const std::string& path) { return session.mayWrite(path); };
    return saveScript(script, target, stop);
}

} // namespace redoscope::ui
