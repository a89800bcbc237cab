#pragma once

#include "core/base/Problem.h"
#include "ui/shared/base/JobSlot.h"

#include <QDialog>

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace redoscope::ui {

class Label;
struct EncodingPreview;

/// Asks for the encoding of a file, and shows the lines that did not convert as they read in the chosen one.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    /// The problem names the file and the line.
    EncodingDialog(const Problem& cause, QWidget* parent);

    /// Empty where a byte-order mark is to decide, or else UTF-8.
    std::string encoding() const;

private:
    void startPreview();
    void showPreview(const EncodingPreview& preview);

    Problem m_cause;
    QComboBox* m_encoding;
    QTreeWidget* m_lines;
    Label* m_verdict;
    QPushButton* m_accept = nullptr;
    JobSlot m_job;
};

} // namespace redoscope::ui
