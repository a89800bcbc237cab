#include "translations/tool/SourceTexts.h"

#include "translations/tool/Literals.h"
#include "ui/base/TextPattern.h"

#include <QDirIterator>
#include <QProcess>
#include <QSet>
#include <QTemporaryDir>

#include <algorithm>
#include <stdexcept>

namespace redoscope::translations {
namespace {

/// A line of sources.txt.
struct Rule {
    QString context;
    QRegularExpression files;
    QRegularExpression texts;
};

QList<Rule> readRules(const QString& path) {
    static const QRegularExpression line(R"(^([\w-]+) +(\S+) +(.+)$)", QRegularExpression::MultilineOption);
    QList<Rule> rules;
    const QString text = readText(path);
    for (const auto& match : line.globalMatch(text)) {
        rules << Rule{match.captured(1), QRegularExpression(match.captured(2)), QRegularExpression(match.captured(3))};
        if (!rules.back().files.isValid() || !rules.back().texts.isValid()) {
            throw std::runtime_error((path + ": not a regular expression: " + match.captured()).toStdString());
        }
    }
    return rules;
}

QStringList codeFiles(const QDir& root, const QString& folder) {
    QStringList files;
    for (QDirIterator file(root.filePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        files << root.relativeFilePath(file.next());
    }
    return files;
}

Messages runLupdate(const QDir& root) {
    const QTemporaryDir folder;
    const QString found = folder.filePath("found.ts");
    QProcess lupdate;
    lupdate.setWorkingDirectory(root.path());
    lupdate.start(REDOSCOPE_LUPDATE, {"-silent", "-I", ".", "-locations", "none", "ui", "-ts", found});
    if (!lupdate.waitForFinished(-1) || lupdate.exitStatus() != QProcess::NormalExit || lupdate.exitCode() != 0) {
        throw std::runtime_error("lupdate failed: " + lupdate.readAllStandardError().toStdString());
    }
    return readMessages(found);
}

/// A class with neither macro inherits tr(), which then looks under another name than lupdate files the text under.
QSet<QString> contextsAtRunTime(const QDir& root) {
    static const QRegularExpression declaration(
        R"re((?|(?:class|struct) (\w+)[^;{}]*\{\s*Q_OBJECT)re"
        R"re(|Q_DECLARE_TR_FUNCTIONS\((\w+)\))re"
        R"re(|(?:translate|QT_TRANSLATE_NOOP)\(\s*"(\w+)"|\b(Q[A-Z]\w+)::tr\())re");
    QSet<QString> contexts;
    for (const QString& file : codeFiles(root, "ui")) {
        const QString code = readText(root.filePath(file));
        for (const auto& match : declaration.globalMatch(code)) {
            contexts << match.captured(1);
        }
    }
    return contexts;
}

void addCoreTexts(const QDir& root, Messages& messages) {
    const QList<Rule> rules = readRules(root.filePath("translations/sources.txt"));
    for (const QString& file : codeFiles(root, "core") + codeFiles(root, "ui")) {
        for (const QString& text : patternsInCode(readText(root.filePath(file)))) {
            const auto rule = std::ranges::find_if(
                rules, [&](const Rule& each) { return file.contains(each.files) && text.contains(each.texts); });
            if (rule != rules.end() && rule->context != "-") {
                messages.try_emplace({rule->context, text, {}});
            }
        }
    }
}

} // namespace

SourceTexts gatherTexts(const QDir& root) {
    SourceTexts texts{{}, "# Written by ./dev translations: the core's texts that have arguments.\n", {}};
    const QSet<QString> contexts = contextsAtRunTime(root);
    for (const auto& [key, message] : runLupdate(root)) {
        if (!contexts.contains(key.context)) {
            texts.faults << QString("%1 has neither Q_OBJECT nor Q_DECLARE_TR_FUNCTIONS, so \"%2\" would stay English")
                                .arg(key.context, key.source);
        }
        // The window's own kinds of problem are looked up with the core's.
        texts.messages[{key.context == "Problem" ? "Core" : key.context, key.source, key.comment}].isPlural =
            message.isPlural;
    }
    addCoreTexts(root, texts.messages);
    for (auto& [key, message] : texts.messages) {
        if (key.context.startsWith("Core") && key.source.contains(u'{')) {
            message.isPlural = ui::TextPattern(key.source).countArgument().has_value();
            texts.patterns += key.context + '\t' + key.source + '\n';
        }
    }
    return texts;
}

} // namespace redoscope::translations
