#pragma once

#include "core/output/bugreport/BugReport.h"

#include <QWidget>

namespace redoscope::ui {

class CellTableModel;
class CompactTableView;
class HexView;

/// Every byte of a bug report, coloured by what became of it, beside a tally of that and the list of its records.
class ReportPreview : public QWidget {
    Q_OBJECT

public:
    ReportPreview();

    void display(const std::shared_ptr<const BugReport>& report);

private:
    static QString nameOf(ByteStatus status);
    static QString nameOf(ByteContent content);

    void fillTally();
    void fillRecords();
    void lightContent();
    void lightRecord();

    std::shared_ptr<const BugReport> m_report;
    /// The rows of the tally.
    std::vector<ByteContent> m_contents;
    CellTableModel* m_tallyModel;
    CellTableModel* m_recordModel;
    CompactTableView* m_tally;
    CompactTableView* m_records;
    HexView* m_hex;
};

} // namespace redoscope::ui
