#pragma once

#include "ui/shared/theme/ColorRole.h"

#include <QIcon>
#include <QWidget>

#include <optional>
#include <vector>

class QTextBrowser;
class QTextCursor;

namespace redoscope {
struct ScriptReport;
struct Verdict;
} // namespace redoscope

namespace redoscope::ui {

class Label;

/// The verdict of a script by word, icon and colour, above its reasons and caveats. Where those name an option of the
/// command line, the name is a link to the control for it in the same window.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    /// Notes below the reasons.
    struct Section {
        QString heading;
        QStringList notes;
    };

    VerdictView();

    /// `whyEmpty` is for a script without a statement.
    void display(const ScriptReport& report, const QString& whyEmpty);
    /// The same for what is more than a script. `whyEmpty` is nothing if there is something to save.
    void display(const Verdict& verdict, const std::optional<QString>& whyEmpty, Section caveats);
    static Section caveatsOf(const ScriptReport& report);
    /// While there is no script, and so no verdict.
    void clear(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Note {
        QIcon icon;
        QString text;
    };

    void announce(const char* icon, ColorRole role, const QString& word, const QString& meaning);
    void writeNotes();
    void writeWithLinks(QTextCursor& cursor, const QString& text) const;
    void pointTo(const QString& option);

    QIcon m_icon;
    ColorRole m_role = ColorRole::Muted;
    Label* m_word;
    Label* m_meaning;
    QTextBrowser* m_text;
    std::vector<Note> m_reasons;
    Section m_caveats;
};

} // namespace redoscope::ui
