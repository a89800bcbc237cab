#include "ui/shared/sql/SqlHighlighter.h"
#include "ui/shared/theme/Theme.h"

#include <QSet>
#include <QSyntaxHighlighter>

namespace redoscope::ui {
namespace {

bool isKeyword(const QString& word) {
    static const QSet<QString> keywords{
        "add",    "alter",    "and",     "as",     "begin",    "by",    "column", "commit", "constraint",
        "create", "declare",  "default", "delete", "drop",     "end",   "for",    "from",   "grant",
        "in",     "index",    "insert",  "into",   "is",       "key",   "modify", "not",    "null",
        "on",     "or",       "primary", "rename", "rollback", "rowid", "select", "set",    "table",
        "to",     "truncate", "unique",  "update", "values",   "view",  "where"};
    return keywords.contains(word.toLower());
}

bool isWordCharacter(QChar character) {
    return character.isLetterOrNumber() || character == u'_' || character == u'$' || character == u'#';
}

class PlainSqlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        setCurrentBlockState(OutsideText);
        int at = previousBlockState() == InsideText ? takeQuoted(line, 0, 0, u'\'') : 0;
        while (at < line.size()) {
            if (line[at] == u'\'' || line[at] == u'"') {
                at = takeQuoted(line, at, at + 1, line[at]);
            } else if (QStringView(line).mid(at).startsWith(u"--")) {
                setFormat(at, static_cast<int>(line.size()) - at, color(ColorRole::Muted));
                return;
            } else {
                at = isWordCharacter(line[at]) ? takeWord(line, at) : at + 1;
            }
        }
    }

private:
    /// A text literal can run over several lines.
    enum State { OutsideText, InsideText };

    // These return where the token ends. A doubled quote reads as two tokens, which looks the same.
    int takeQuoted(const QString& line, int start, int content, QChar quote) {
        const auto closing = static_cast<int>(line.indexOf(quote, content));
        const int end = closing < 0 ? static_cast<int>(line.size()) : closing + 1;
        setFormat(start, end - start, color(quote == u'"' ? ColorRole::SqlName : ColorRole::SqlString));
        if (closing < 0 && quote == u'\'') {
            setCurrentBlockState(InsideText);
        }
        return end;
    }

    int takeWord(const QString& line, int start) {
        int end = start;
        while (end < line.size() && isWordCharacter(line[end])) {
            ++end;
        }
        if (line[start].isDigit()) {
            setFormat(start, end - start, color(ColorRole::SqlNumber));
        } else if (isKeyword(line.mid(start, end - start))) {
            QTextCharFormat keyword;
            keyword.setForeground(color(ColorRole::SqlKeyword));
            keyword.setFontWeight(QFont::Bold);
            setFormat(start, end - start, keyword);
        }
        return end;
    }
};

} // namespace

void highlightAsSql(QTextDocument& document) {
    auto* highlighter = new PlainSqlHighlighter(&document);
    QObject::connect(&Theme::instance(), &Theme::changed, highlighter, &QSyntaxHighlighter::rehighlight);
}

QString sqlHighlighterName() {
    return "built-in";
}

} // namespace redoscope::ui
