#include "translations/tool/SourceTexts.h"
#include "translations/tool/Upkeep.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>
#include <exception>

namespace {

using namespace redoscope::translations;

/// Gives what is left to do.
QStringList tend(const QDir& root, bool updates) {
    const SourceTexts texts = gatherTexts(root);
    QStringList faults = texts.faults;
    for (const Target& target : {Target{"en", 2}, Target{"ru", 3}, Target{"zh_CN", 1}, Target{"ja", 1}}) {
        const QString path = root.filePath("translations/redoscope_" + target.code + ".ts");
        const Messages needed = neededIn(target, texts.messages);
        Messages existing = QFile::exists(path) ? readMessages(path) : Messages();
        if (updates) {
            existing = brought(target, needed, existing);
            writeText(path, formatMessages(target.code, existing));
        }
        faults << faultsOf(target, needed, existing);
    }
    const QString patterns = root.filePath("translations/patterns.txt");
    if (updates) {
        writeText(patterns, texts.patterns);
    } else if (readText(patterns) != texts.patterns) {
        faults << "patterns.txt: out of date";
    }
    return faults;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3 || (arguments[1] != "update" && arguments[1] != "check")) {
        std::fputs("Usage: redoscope-translations update|check CHECKOUT\n", stderr);
        return 2;
    }
    try {
        const QStringList faults = tend(QDir(QDir(arguments[2]).absolutePath()), arguments[1] == "update");
        if (faults.isEmpty()) {
            return 0;
        }
        std::fprintf(stderr, "%s\nThe translations are not complete; see docs/translations.md.\n",
                     qUtf8Printable(faults.join(u'\n')));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}
