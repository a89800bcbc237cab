#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace redoscope::ui {

/// An English text of the core with {0}, {1} and so on for what varies. It finds the arguments in a finished text.
class TextPattern {
public:
    explicit TextPattern(const QString& pattern);

    const QString& text() const { return m_text; }
    /// How much of it does not vary.
    qsizetype fixedLength() const { return m_fixed.join(QString()).size(); }
    /// The argument on which its plural form depends, if there is one.
    std::optional<int> countArgument() const { return m_count; }
    /// Such an argument is a name or the user's text, and never a phrase to translate.
    bool isVerbatim(int argument) const;

    std::optional<QStringList> argumentsIn(const QString& finished) const;

private:
    QString m_text;
    QStringList m_fixed;
    /// The number of the argument at each place.
    QList<int> m_places;
    std::optional<int> m_count;
    QRegularExpression m_expression;
};

} // namespace redoscope::ui
