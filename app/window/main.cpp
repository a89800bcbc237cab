#include "core/base/Text.h"
#include "core/types/CharacterSets.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/theme/Theme.h"
#include "ui/shell/window/WindowHost.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace {

using namespace redoscope;
using namespace redoscope::ui;

constexpr int exitFailed = 1;
constexpr int exitWrongUsage = 2;

int refuse(int status, const QString& message) {
    std::fprintf(stderr, "redoscope: %s\n", qPrintable(message));
    return status;
}

std::vector<std::string> nativePaths(const QStringList& paths) {
    std::vector<std::string> result;
    std::ranges::transform(paths, std::back_inserter(result), nativePath);
    return result;
}

/// Gives the exit status instead if the arguments are wrong, or have been answered. It needs no display.
tl::expected<OpenRequest, int> readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Explores Oracle redo logs in a window. In a terminal, use redoscope-cli.");
    const QCommandLineOption help(QStringList{"h", "help"}, "Show this help.");
    const QCommandLineOption version("version", "Show the version.");
    const QCommandLineOption dictionary("dictionary", "Take names from this file or folder; repeatable.", "PATH");
    const QCommandLineOption sample("sample", "Open the built-in synthetic sample.");
    const QCommandLineOption charset("charset", "NLS_CHARACTERSET, where no dictionary states it.", "NAME");
    const QCommandLineOption national("national-charset", "NLS_NCHAR_CHARACTERSET, where no dictionary states it.",
                                      "NAME");
    const QCommandLineOption container("dictionary-container", "The container of the dictionaries that name none.",
                                       "CON_ID");
    const QCommandLineOption encoding("encoding", "Of an export and of dictionaries; by default UTF-8.", "NAME");
    parser.addOptions({help, version, dictionary, charset, national, container, encoding, sample});
    parser.addPositionalArgument("PATH", "A log, or a folder of logs.", "[PATH...]");

    if (!parser.parse(QCoreApplication::arguments())) {
        return tl::unexpected(refuse(exitWrongUsage, parser.errorText()));
    }
    if (parser.isSet(help) || parser.isSet(version)) {
        std::fputs(parser.isSet(help) ? qPrintable(parser.helpText()) : "redoscope " REDOSCOPE_VERSION "\n", stdout);
        return tl::unexpected(0);
    }
    if (parser.isSet(sample) && !parser.positionalArguments().isEmpty()) {
        return tl::unexpected(refuse(exitWrongUsage, "Give either --sample or logs, not both."));
    }
    DictionaryChoices choices{.encoding = parser.value(encoding).toStdString()};
    for (const auto& [option, role, set] : {std::tuple(&charset, CharacterSetRole::Database, &choices.characterSet),
                                            {&national, CharacterSetRole::National, &choices.nationalCharacterSet}}) {
        if (parser.isSet(*option)) {
            const auto named = parseCharacterSet(parser.value(*option).toStdString(), role);
            if (!named) {
                return tl::unexpected(
                    refuse(exitWrongUsage, "--" + option->names().front() + ": " + translated(named.error())));
            }
            *set = *named;
        }
    }
    if (parser.isSet(container)) {
        const auto number = parseInteger<std::uint16_t>(parser.value(container).toStdString());
        if (!number) {
            return tl::unexpected(refuse(exitWrongUsage, "--dictionary-container: expected a CON_ID."));
        }
        choices.container = ContainerId{*number};
    }
    return OpenRequest{.paths = nativePaths(parser.positionalArguments()),
                       .dictionaries = nativePaths(parser.values(dictionary)),
                       .sample = parser.isSet(sample),
                       .importing = {.encoding = choices.encoding},
                       .dictionaryChoices = choices};
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

} // namespace

int main(int argc, char** argv) {
    const auto request = readArguments(argc, argv);
    if (!request) {
        return request.error();
    }
    if (!hasDisplay()) {
        return refuse(exitFailed, "There is no display, so the window cannot open. In a terminal, use redoscope-cli.");
    }

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("redoscope");
    QApplication::setApplicationName("redoscope");
    QApplication::setApplicationVersion(REDOSCOPE_VERSION);
    Theme::instance();
    const WindowHost host(*request);
    return QApplication::exec();
}
