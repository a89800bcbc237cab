#include "ui/shared/base/DisplayText.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "ui/shared/base/Language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

namespace redoscope::ui {

QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString oneLine(std::string_view text) {
    constexpr std::size_t longest = 600;
    return fromUtf8(printable(abbreviated(text, longest)));
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    // Qt wraps a tooltip that may wrap very narrowly, so only long lines are allowed to.
    constexpr qsizetype longestUnwrapped = 90;
    bool wrap = false;
    for (const QString& line : text.split(u'\n')) {
        wrap = wrap || line.size() > longestUnwrapped;
    }
    return QString("<p style='white-space:%1'>%2</p>").arg(wrap ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

std::string nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString displayPath(const std::string& path) {
    return QFile::decodeName(path.c_str());
}

QString countText(std::uint64_t count) {
    QLocale locale = displayLocale();
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count));
}

QString sizeText(std::uint64_t bytes) {
    return displayLocale().formattedDataSize(static_cast<qint64>(bytes), 1);
}

QString timeText(RedoTime time) {
    return fromUtf8(toString(time, ' '));
}

QString timeOfDayText(RedoTime time) {
    return timeText(time).section(u' ', 1);
}

QString scnText(Scn scn) {
    return fromUtf8(toString(scn));
}

QString translated(const Message& message) {
    return oneLine(message.translated([](const std::string& id, std::optional<std::uint64_t> count) {
        return QCoreApplication::translate("Core", id.c_str(), nullptr, count ? plural(*count) : -1).toStdString();
    }));
}

QString problemCause(const Problem& problem) {
    return translated(problem.cause());
}

QString problemText(const Problem& problem) {
    if (problem.file.empty()) {
        return problemCause(problem);
    }
    const std::string_view name = fileName(problem.file);
    return oneLine(name.empty() ? problem.file : name) + ": " + problemCause(problem);
}

} // namespace redoscope::ui
