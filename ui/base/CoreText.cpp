#include "ui/base/CoreText.h"

#include "ui/base/DisplayText.h"
#include "ui/base/Language.h"
#include "ui/base/TextPattern.h"

#include <QCoreApplication>
#include <QFile>

#include <algorithm>
#include <array>
#include <functional>
#include <map>

namespace redoscope::ui {
namespace {

constexpr auto proseContext = "Core";
constexpr auto fieldContext = "CoreField";
constexpr auto opcodeContext = "CoreOpcode";

/// The system's most common causes. They are listed only to be gathered for translation.
[[maybe_unused]] constexpr std::array systemCauses{QT_TRANSLATE_NOOP("Problem", "Disk quota exceeded"),
                                                   QT_TRANSLATE_NOOP("Problem", "File name too long"),
                                                   QT_TRANSLATE_NOOP("Problem", "File too large"),
                                                   QT_TRANSLATE_NOOP("Problem", "Input/output error"),
                                                   QT_TRANSLATE_NOOP("Problem", "Is a directory"),
                                                   QT_TRANSLATE_NOOP("Problem", "No space left on device"),
                                                   QT_TRANSLATE_NOOP("Problem", "No such file or directory"),
                                                   QT_TRANSLATE_NOOP("Problem", "Not a directory"),
                                                   QT_TRANSLATE_NOOP("Problem", "Operation not permitted"),
                                                   QT_TRANSLATE_NOOP("Problem", "Permission denied"),
                                                   QT_TRANSLATE_NOOP("Problem", "Read-only file system"),
                                                   QT_TRANSLATE_NOOP("Problem", "Stale file handle"),
                                                   QT_TRANSLATE_NOOP("Problem", "Too many open files")};

/// Both bound the work on a text that quotes a great deal of input.
constexpr qsizetype longestRecognised = 2000;
constexpr int deepestPhrase = 5;

using Patterns = std::map<QString, std::vector<TextPattern>>;

/// By context, the most telling first.
Patterns readPatterns() {
    Patterns all{{proseContext, {}}, {fieldContext, {}}, {opcodeContext, {}}};
    QFile file(":/translations/patterns.txt");
    if (file.open(QIODevice::ReadOnly)) {
        for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n')) {
            if (!line.startsWith(u'#') && !line.isEmpty()) {
                all[line.section(u'\t', 0, 0)].emplace_back(line.section(u'\t', 1));
            }
        }
    }
    for (auto& [context, patterns] : all) {
        std::ranges::stable_sort(patterns, std::greater(), &TextPattern::fixedLength);
    }
    return all;
}

QString lookUp(const char* context, const QString& text, int count = -1) {
    return QCoreApplication::translate(context, text.toUtf8().constData(), nullptr, count);
}

QString translatePhrase(const char* context, const QString& text, int depth);

QString fillIn(const char* context, const TextPattern& pattern, const QStringList& arguments, int depth) {
    std::vector<std::string> parts;
    parts.reserve(static_cast<std::size_t>(arguments.size()));
    for (int i = 0; i < arguments.size(); ++i) {
        const QString& argument = arguments[i];
        parts.push_back(
            (pattern.isVerbatim(i) ? argument : translatePhrase(context, argument, depth + 1)).toStdString());
    }
    const auto counted = pattern.countArgument();
    const int count = counted ? plural(arguments.value(*counted).toULongLong()) : -1;
    return fromUtf8(fillPattern(lookUp(context, pattern.text(), count).toStdString(), parts));
}

std::optional<QString> recognise(const char* context, const QString& text, int depth) {
    static const Patterns patterns = readPatterns();
    if (QString whole = lookUp(context, text); whole != text) {
        return whole;
    }
    for (const TextPattern& pattern : patterns.at(context)) {
        if (const auto arguments = pattern.argumentsIn(text)) {
            return fillIn(context, pattern, *arguments, depth);
        }
    }
    return std::nullopt;
}

QString translatePhrase(const char* context, const QString& text, int depth) {
    if (text.isEmpty() || text.size() > longestRecognised || depth > deepestPhrase) {
        return text;
    }
    if (const auto known = recognise(context, text, depth)) {
        return *known;
    }
    // Phrases are also strung together. The first part is then what the rest is about.
    static const QRegularExpression joint("[:;] ");
    const auto match = joint.match(text);
    if (!match.hasMatch()) {
        return text;
    }
    const QString left = text.left(match.capturedStart());
    const QString right = text.mid(match.capturedEnd());
    return translatePhrase(context, left, depth + 1) + match.captured() +
           translatePhrase(proseContext, right, depth + 1);
}

bool needsTranslating() {
    return !Untranslated::isInForce() && languageInUse() != languages().front().code;
}

QString translateLine(const char* context, std::string_view english) {
    return needsTranslating() ? oneLine(translatePhrase(context, fromUtf8(english), 0).toStdString())
                              : oneLine(english);
}

} // namespace

QString coreText(std::string_view english) {
    return translateLine(proseContext, english);
}

QString fieldText(std::string_view english) {
    return translateLine(fieldContext, english);
}

QString opcodeText(std::string_view english) {
    return translateLine(opcodeContext, english);
}

QString coreText(std::string_view pattern, const std::vector<std::string>& arguments) {
    const QString source = fromUtf8(pattern);
    if (!needsTranslating() || lookUp(proseContext, source) == source) {
        return coreText(fillPattern(pattern, arguments)); // It may be made of several that we know.
    }
    QStringList texts;
    std::ranges::transform(arguments, std::back_inserter(texts), oneLine);
    return oneLine(fillIn(proseContext, TextPattern(source), texts, 0).toStdString());
}

} // namespace redoscope::ui
