#pragma once

#include <QPlainTextEdit>

#include <string>

namespace redoscope {
class PreparedScript;
}

namespace redoscope::ui {

/// A preview is laid out and highlighted on the GUI thread, so it has no more bytes than this.
constexpr std::size_t longestPreview = 30'000;

/// The start of the script's first part, in whole lines. Any thread may ask.
std::string previewOf(const PreparedScript& script);

/// Shows the start of a script.
class ScriptPreview : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptPreview();

    /// The header says what the verdict does, so this scrolls to the first line that begins with one of `openings`.
    void display(const std::string& preview, const QStringList& openings);
    /// Says how much of a script of `size` bytes the preview is.
    static QString titleOf(const std::string& preview, std::uint64_t size);
};

} // namespace redoscope::ui
