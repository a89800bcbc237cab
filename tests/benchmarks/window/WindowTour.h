#pragma once

#include "core/session/Session.h"
#include "tests/benchmarks/window/StallMeter.h"
#include "ui/shell/window/MainWindow.h"

namespace redoscope::ui {
class RowListView;
}

namespace redoscope::benchmark {

/// Works the real window as a user would, and prints how each phase went. It throws if the window does not follow.
class WindowTour : public QObject {
public:
    /// With a folder, it also saves a picture of the window after each phase.
    explicit WindowTour(QString pictureFolder);

    void run(const OpenRequest& request);

protected:
    /// Notes when a list first paints rows.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void phase(const std::string& name, const std::function<void()>& work);
    void open(const OpenRequest& request);
    void workTheLists();
    void filter();
    void visitTabs();
    void workTheGrid();

    void scroll(ui::RowListView& list);
    void sortByEachColumn();
    void dragThePoint();
    void applyFilter(const QString& text);
    void press(QWidget& widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// These wait until nothing is being worked out any more.
    void trigger(const char* command);
    void settle();
    bool isIdle() const;

    QString m_pictureFolder;
    int m_pictures = 0;
    StallMeter m_meter;
    ui::MainWindow m_window;
    const ui::Context& m_context;
    ui::RowListView& m_transactions;
    ui::RowListView& m_changes;
    bool m_rowsPainted = false;
    QStringList m_failures;
};

} // namespace redoscope::benchmark
