#include "ui/shared/sql/SqlHighlighter.h"
#include "ui/shared/theme/Theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#include <QCoreApplication>
#include <QTextDocument>

namespace redoscope::ui {
namespace {

using KSyntaxHighlighting::Repository;

/// The repository is slow to load, and has to outlive every highlighter.
Repository& repository() {
    static Repository* const shared = [] {
        auto* created = new Repository;
        created->setParent(QCoreApplication::instance());
        return created;
    }();
    return *shared;
}

} // namespace

void highlightAsSql(QTextDocument& document) {
    auto* highlighter = new KSyntaxHighlighting::SyntaxHighlighter(&document);
    const auto followTheme = [highlighter] {
        const bool dark = Theme::instance().isDark();
        highlighter->setTheme(repository().defaultTheme(dark ? Repository::DarkTheme : Repository::LightTheme));
        highlighter->rehighlight();
    };
    followTheme();
    highlighter->setDefinition(repository().definitionForName("SQL (Oracle)"));
    QObject::connect(&Theme::instance(), &Theme::changed, highlighter, followTheme);
}

QString sqlHighlighterName() {
    return "KSyntaxHighlighting";
}

} // namespace redoscope::ui
