#pragma once

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace redoscope {
class Catalogue;
}

namespace redoscope::ui {

/// Asks which of the open logs to close.
class RemoveLogsDialog : public QDialog {
    Q_OBJECT

public:
    RemoveLogsDialog(const Catalogue& catalogue, QWidget* parent);

    /// The paths that open the logs which are left. A folder that loses none stays a folder.
    std::vector<std::string> pathsLeftOf(const std::vector<std::string>& paths) const;

private:
    void showChoice();

    /// The file of each row.
    std::vector<std::string> m_files;
    QTreeWidget* m_list;
    QLabel* m_note;
    QPushButton* m_remove;
};

} // namespace redoscope::ui
