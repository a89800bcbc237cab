#pragma once

#include "tests/ui/support/TableDriver.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/theme/Theme.h"

#include <QAbstractButton>
#include <QDialog>

namespace redoscope::test {

/// Works the offers to restore, and their dialogs. With REDOSCOPE_PICTURES set to a folder, it saves pictures there.
class RestoreDriver : public WindowDriver {
public:
    /// Waits until the button can be clicked, clicks it, and waits for the verdict of its dialog.
    void take(const QString& button) {
        const auto isOffered = [&] {
            const auto& offer = find<QAbstractButton>(button);
            return offer.isVisible() && offer.isEnabled();
        };
        if (!QTest::qWaitFor(isOffered, patience)) {
            throw std::logic_error(button.toStdString() + " is never offered");
        }
        click(button);
        settledStatus();
    }

    QString settledStatus() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const auto isSettled = [&] {
            const auto* progress = window().findChild<QWidget*>("scriptProgress");
            return progress != nullptr && !progress->isVisible();
        };
        if (!QTest::qWaitFor(isSettled, patience)) {
            throw std::runtime_error("no dialog comes to a verdict");
        }
        return text("status");
    }

    void closeDialog() {
        click("close");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void selectDdl(const QString& words) {
        trigger("showDdl");
        auto& table = find<QTableView>("ddlTable");
        clickCell(table, tableRowWith(table, 4, words), 0);
    }

    bool isChecked(const QString& button) const { return find<QAbstractButton>(button).isChecked(); }
    bool canSave() const { return find<QAbstractButton>("go").isEnabled(); }

    /// The lines of a script that are not comments.
    static QString statementsOf(const QString& script) {
        QStringList lines = script.split(u'\n');
        lines.removeIf([](const QString& line) { return line.isEmpty() || line.startsWith(u"--"); });
        return lines.join(u'\n');
    }

    static void takePictures(QWidget& widget, const QString& name) {
        if (const QString folder = qEnvironmentVariable("REDOSCOPE_PICTURES"); !folder.isEmpty()) {
            for (const ui::ThemeMode mode : {ui::ThemeMode::Dark, ui::ThemeMode::Light}) {
                ui::Theme::instance().setMode(mode);
                QTest::qWait(50);
                widget.grab().save(folder + "/restore-" + name + (mode == ui::ThemeMode::Dark ? "-dark.png" : ".png"));
            }
        }
    }
};

} // namespace redoscope::test
