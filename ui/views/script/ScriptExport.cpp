#include "ui/views/script/ScriptExport.h"

namespace redoscope::ui {
namespace {

/// Takes the start of what it is given, and then has had enough.
class Excerpt final : public Output {
public:
    void write(std::string_view text) override { m_text += text.substr(0, longest - m_text.size()); }
    bool failed() const override { return m_text.size() >= longest; }
    Result<void> finish() override { return {}; }

    std::string wholeLines() const { return m_text.substr(0, m_text.rfind('\n') + 1); }

private:
    /// It is laid out and highlighted on the GUI thread.
    static constexpr std::size_t longest = 30'000;

    std::string m_text;
};

} // namespace

Result<std::vector<std::string>> ScriptExport::save(const PreparedScript& script, ScriptTarget target,
                                                    const std::stop_token& stop) const {
    target.mayWrite = [this](const std::string& path) { return session.mayWrite(path); };
    return saveScript(script, target, stop);
}

std::string previewOf(const PreparedScript& script) {
    Excerpt excerpt;
    return script.partCount() > 0 && script.write(0, excerpt) ? excerpt.wholeLines() : std::string();
}

} // namespace redoscope::ui
