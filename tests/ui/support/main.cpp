#include "tests/support/TestFiles.h"
#include "tests/ui/support/TestRegistry.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/theme/Theme.h"

#include <QApplication>
#include <QTest>

// Usage: redoscope-window-tests [CLASS [QT TEST ARGUMENTS...]]
int main(int argc, char** argv) {
    using namespace redoscope;

    // Nothing of the user's is read or written.
    const test::TemporaryFolder home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().c_str());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Far from UTC, so that a time shifted by the zone shows.
    qputenv("TZ", "FAR-9:30");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("redoscope");
    ui::useLanguage("en");
    QLocale::setDefault(QLocale::c());
    ui::Theme::instance();

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto create : test::testClasses()) {
        const auto tests = create();
        if (wanted.isEmpty() || QString(tests->metaObject()->className()).endsWith("::" + wanted)) {
            ++ran;
            failed += QTest::qExec(tests.get(), arguments);
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}
