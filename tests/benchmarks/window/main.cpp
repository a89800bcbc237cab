#include "tests/benchmarks/window/Loads.h"
#include "tests/benchmarks/window/WindowTour.h"
#include "ui/shared/theme/Theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <clocale>
#include <cstdio>

namespace {

using namespace redoscope;

constexpr auto usage = R"(Usage: redoscope-window-benchmark [--pictures FOLDER] PATH...
       redoscope-window-benchmark --write oltp|wide|huge|narrow CHANGES FOLDER

The first form measures the window on logs and dictionaries. The second writes synthetic ones.
)";

void measureWindow(std::vector<std::string> paths, const std::string& pictures, char* program) {
    // So the user's settings are left alone, and there is no cached index.
    const QTemporaryDir home;
    if (!home.isValid()) {
        throw std::runtime_error(home.errorString().toStdString());
    }
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    int count = 1;
    const QApplication application(count, &program);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("redoscope");
    ui::Theme::instance();
    benchmark::WindowTour(QString::fromStdString(pictures)).run({.paths = std::move(paths)});
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 4 && arguments[0] == "--write") {
        benchmark::writeLoad(arguments[1], std::stoull(arguments[2]), arguments[3]);
    } else if (arguments.size() > 2 && arguments[0] == "--pictures") {
        measureWindow({arguments.begin() + 2, arguments.end()}, arguments[1], argv[0]);
    } else if (!arguments.empty() && !arguments[0].starts_with('-')) {
        measureWindow(arguments, {}, argv[0]);
    } else {
        std::fputs(usage, stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "redoscope-window-benchmark: %s\n", error.what());
    return 1;
}
