#pragma once

class QString;
class QTextDocument;

// The build picks one of two implementations: KSyntaxHighlighting where CMake finds it, or else a small one of our own.

namespace redoscope::ui {

/// Colours the document as Oracle SQL from now on, following the theme.
void highlightAsSql(QTextDocument& document);

/// "KSyntaxHighlighting" or "built-in"
QString sqlHighlighterName();

} // namespace redoscope::ui
