#include "ui/shared/review/ScriptPreview.h"

#include "core/output/script/Script.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/sql/SqlHighlighter.h"
#include "ui/shared/theme/Theme.h"

#include <QTextBlock>

#include <algorithm>

namespace redoscope::ui {
namespace {

/// Takes the start of what it is given, and then has had enough.
class Excerpt final : public Output {
public:
    void write(std::string_view text) override { m_text += text.substr(0, longestPreview - m_text.size()); }
    bool failed() const override { return m_text.size() >= longestPreview; }
    Result<void> finish() override { return {}; }

    std::string wholeLines() const { return m_text.substr(0, m_text.rfind('\n') + 1); }

private:
    std::string m_text;
};

} // namespace

std::string previewOf(const PreparedScript& script) {
    Excerpt excerpt;
    return script.partCount() > 0 && script.write(0, excerpt) ? excerpt.wholeLines() : std::string();
}

ScriptPreview::ScriptPreview() {
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setMinimumHeight(fontMetrics().lineSpacing() * 5 + 12);
    setFont(monospaceFont());
    setPlaceholderText(tr("No statements."));
    highlightAsSql(*document());
}

void ScriptPreview::display(const std::string& preview, const QStringList& openings) {
    setPlainText(fromUtf8(preview));
    QTextBlock line = document()->begin();
    const auto opensLine = [&](const QString& opening) { return line.text().startsWith(opening, Qt::CaseInsensitive); };
    while (line.isValid() && std::ranges::none_of(openings, opensLine)) {
        line = line.next();
    }
    // Wrapped lines are counted only once they are laid out. Scrolling up to the cursor puts its line at the top.
    moveCursor(QTextCursor::End);
    setTextCursor(QTextCursor(line.isValid() ? line : document()->begin()));
}

QString ScriptPreview::titleOf(const std::string& preview, std::uint64_t size) {
    return preview.size() < size ? tr("Preview: the first %1 of %2").arg(sizeText(preview.size()), sizeText(size))
                                 : tr("Preview");
}

} // namespace redoscope::ui
