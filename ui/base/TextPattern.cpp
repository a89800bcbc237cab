#include "ui/base/TextPattern.h"

#include <algorithm>

namespace redoscope::ui {

TextPattern::TextPattern(const QString& pattern) : m_text(pattern) {
    static const QRegularExpression place(R"(\{(\d)\})");
    static const QRegularExpression word(R"(\p{L}+)");
    static const QRegularExpression counted(
        R"(\{(\d)\} (?:later |partial |deleted |DDL |damaged )?)"
        R"((?:\w+\(s\)|(?:byte|block|row|field|column|container|stretche|table|log|file|record|line)s\b))");

    m_fixed = pattern.split(place);
    if (const auto match = counted.match(pattern); match.hasMatch()) {
        m_count = match.captured(1).toInt();
    }
    // One word, as in "{0} to {1}", is too little to tell our text from the user's, unless a number goes with it.
    const bool isShort = m_fixed.join(u' ').split(word).size() <= 2;
    QString expression = QRegularExpression::escape(m_fixed.front());
    for (const auto& match : place.globalMatch(pattern)) {
        const int argument = match.captured(1).toInt();
        const bool isNumber = argument == m_count || (isShort && m_places.isEmpty());
        m_places << argument;
        expression += (isNumber ? R"((\d[\d.]*))" : "(.*?)") + QRegularExpression::escape(m_fixed[m_places.size()]);
    }
    m_expression = QRegularExpression(QRegularExpression::anchoredPattern(expression),
                                      QRegularExpression::DotMatchesEverythingOption);
}

bool TextPattern::isVerbatim(int argument) const {
    // In quotes, in a qualified name, or after a word that leads to a name.
    static const QRegularExpression lead(
        R"((?:['".]|\b(?:table|column|called|named|schema|database|object|view|function|field|type|now|key|Trigger)"
        R"(|by|on|of|from|in|list|found:|number:) )$)");
    const QString place = QString("{%1}").arg(argument);
    const QString before = m_text.left(m_text.indexOf(place));
    return (before.contains(lead) && !before.endsWith("}'")) || m_text.contains(place + ".{");
}

std::optional<QStringList> TextPattern::argumentsIn(const QString& finished) const {
    if (!std::ranges::all_of(m_fixed, [&](const QString& part) { return finished.contains(part); })) {
        return std::nullopt;
    }
    const auto match = m_expression.match(finished);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    QStringList arguments;
    for (int i = 0; i < m_places.size(); ++i) {
        arguments.resize(std::max<qsizetype>(arguments.size(), m_places[i] + 1));
        arguments[m_places[i]] = match.captured(i + 1);
    }
    return arguments;
}

} // namespace redoscope::ui
