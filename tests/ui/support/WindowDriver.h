#pragma once

#include "tests/support/TestFiles.h"
#include "tests/ui/support/TestRegistry.h"
#include "ui/shared/base/Banner.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/shared/lists/RowListView.h"
#include "ui/shell/window/MainWindow.h"

#include <QTest>

#include <atomic>

namespace redoscope::test {

/// Generous, since it only bounds how long a failure takes.
constexpr int patience = 30'000;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, ::redoscope::test::patience)

/// Holds back the reads of one log, so that a test can look at a job while it runs.
using Gate = std::shared_ptr<std::atomic<bool>>;

/// A window on screen, worked with mouse and keyboard. What cannot be found, or never happens, throws.
class WindowDriver {
public:
    enum class Settings { Fresh, Kept };

    explicit WindowDriver(Settings settings = Settings::Fresh);
    ~WindowDriver();

    ui::MainWindow& window() { return *m_window; }
    const ui::Context& context() const { return m_window->context(); }

    template <typename Part>
    Part& find(const QString& name = {}) const {
        if (auto* part = m_window->findChild<Part*>(name)) {
            return *part;
        }
        throw std::logic_error("the window has no " + name.toStdString());
    }

    /// These wait until the lists are complete.
    void open(const OpenRequest& request);
    void openSample();
    void drop(const std::vector<std::string>& paths);
    void filter(const QString& text);
    void trigger(const QString& action);
    void waitUntilIdle() const;

    /// Begins to open the sample from memory. While the gate is shut, its ninth log cannot be read.
    void openGatedSample(bool shut);
    void setGateShut(bool shut);

    /// Brings the tab to the front.
    ui::RowListView& transactions();
    ui::RowListView& changes();
    static int rowWith(const ui::RowListView& list, const QString& text);
    static void clickRow(ui::RowListView& list, int row, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the first row with the text, and presses Right.
    static int expandRowWith(ui::RowListView& list, const QString& text);

    /// Names a file in the dialog that asks where to save, and waits until it is written.
    void saveAs(const std::string& path);
    /// Likewise, but does not wait.
    void answerFileDialog(const std::string& path);

    void click(const QString& button) const;
    /// Of a label, a button, or an editor within the named widget.
    QString text(const QString& name) const;
    /// Of whichever banner is on screen.
    QString banner(ui::Banner::Topic topic) const;
    void acceptOffer(const QString& text) const;

    /// From now on, a model that breaks Qt's rules fails the test.
    int checkModels();

private:
    Gate m_gate = std::make_shared<std::atomic<bool>>(false);
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace redoscope::test
