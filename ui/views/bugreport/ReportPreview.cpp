#include "ui/views/bugreport/ReportPreview.h"

#include "ui/shared/base/CellTableModel.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/hex/HexView.h"
#include "ui/views/record/ColorLegend.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace redoscope::ui {
namespace {

ColorRole colorOfStatus(ByteStatus status) {
    constexpr std::array colors{ColorRole::Accent, ColorRole::Good, ColorRole::Muted, ColorRole::BlockHeader};
    return colors.at(toNumber(status));
}

/// Calls `take` with each run of bytes that stand for the same.
template <typename Take>
void forEachContentRun(const LabelledBytes& file, const Take& take) {
    for (std::size_t start = 0, end = 0; start < file.contents.size(); start = end) {
        while (end < file.contents.size() && file.contents[end] == file.contents[start]) {
            ++end;
        }
        take(ByteRange{start, end - start}, file.contents[start]);
    }
}

} // namespace

ReportPreview::ReportPreview()
    : m_tallyModel(new CellTableModel(this)), m_recordModel(new CellTableModel(this)),
      m_tally(new CompactTableView(m_tallyModel, tr("What the report holds"))),
      m_records(new CompactTableView(m_recordModel, tr("Records of the report"))), m_hex(new HexView) {
    m_tally->setObjectName("reportTally");
    m_records->setObjectName("reportRecords");
    m_hex->setObjectName("reportBytes");
    m_hex->setAccessibleName(tr("Bytes of the report"));
    for (QFrame* frame : std::initializer_list<QFrame*>{m_tally, m_records, m_hex}) {
        frame->setFrameShape(QFrame::StyledPanel);
    }
    const auto entry = [](ByteStatus status, const QString& explanation) {
        return ColorLegend::Entry{
            {colorOfStatus(status)}, nameOf(status), explanation, status == ByteStatus::Overwritten};
    };
    auto* legend = new ColorLegend;
    legend->setEntries({entry(ByteStatus::Kept, tr("as in your log")),
                        entry(ByteStatus::Overwritten, tr("a stand-in of the same length")),
                        entry(ByteStatus::Blanked, tr("zeros")),
                        entry(ByteStatus::MadeAnew, tr("what makes the file a log"))});

    auto* tables = new QVBoxLayout;
    tables->addWidget(m_tally);
    tables->addWidget(m_records, 1);
    auto* bytes = new QVBoxLayout;
    bytes->addWidget(m_hex, 1);
    bytes->addWidget(legend);
    auto* panes = new QHBoxLayout(this);
    panes->setContentsMargins({});
    panes->setSpacing(12);
    panes->addLayout(tables, 4);
    panes->addLayout(bytes, 5);

    connect(m_tally, &CompactTableView::currentRowChanged, this, &ReportPreview::lightContent);
    connect(m_records, &CompactTableView::currentRowChanged, this, &ReportPreview::lightRecord);
}

QString ReportPreview::nameOf(ByteStatus status) {
    const std::array names{tr("Kept"), tr("Overwritten"), tr("Blanked"), tr("Made anew")};
    return names.at(toNumber(status));
}

QString ReportPreview::nameOf(ByteContent content) {
    const std::array<QString, byteContentCount> names{
        tr("Opcodes, flags, SCNs, ids and addresses"),
        tr("Lengths, NULLs and column numbers"),
        tr("Column values"),
        tr("Index keys"),
        tr("LOB and XML data"),
        tr("DDL text"),
        tr("Object and transaction names"),
        tr("Login details"),
        tr("Bytes that did not decode"),
        tr("Bytes of unknown meaning, or not needed"),
        tr("Padding"),
        tr("File, block and LWN headers"),
    };
    return names.at(toNumber(content));
}

void ReportPreview::display(const std::shared_ptr<const BugReport>& report) {
    m_report = report;
    std::vector<ColoredRange> colors;
    forEachContentRun(report->file, [&](ByteRange range, ByteContent content) {
        const ByteStatus status = statusOf(content);
        const bool fromRecord = status == ByteStatus::Kept || status == ByteStatus::Overwritten;
        colors.push_back({range, colorOfStatus(status), fromRecord ? 0.26F : 0.1F, status == ByteStatus::Overwritten});
    });
    const std::string_view bytes = asText(report->file.bytes);
    m_hex->setBytes(QByteArray(bytes.data(), static_cast<qsizetype>(bytes.size())), std::move(colors));
    m_hex->setToolTips([report](std::uint64_t offset) {
        const ByteContent content = report->file.contents.at(offset);
        return tr("%1: %2").arg(nameOf(statusOf(content)), nameOf(content));
    });
    fillTally();
    fillRecords();
    // The headers of the file are the least of it, so the view begins behind them.
    m_hex->setLit({{std::uint64_t{firstRedoBlock} * report->layout.blockSize, report->file.bytes.size()}});
    m_hex->scrollToLit();
    m_hex->setLit({});
}

void ReportPreview::fillTally() {
    m_contents.clear();
    for (std::size_t place = 0; place < byteContentCount; ++place) {
        if (m_report->tally[place] > 0) {
            m_contents.push_back(static_cast<ByteContent>(place));
        }
    }
    m_tallyModel->setContent({{tr("Treatment")}, {tr("Bytes"), true}, {tr("Content")}}, m_contents.size(),
                             [report = m_report, contents = m_contents](std::size_t row, int column) {
                                 const ByteContent content = contents[row];
                                 if (column == 0) {
                                     return CellTableModel::Cell{.text = nameOf(statusOf(content)),
                                                                 .tint = colorOfStatus(statusOf(content))};
                                 }
                                 return CellTableModel::Cell{column == 1 ? countText(report->tally[toNumber(content)])
                                                                         : nameOf(content)};
                             });
    m_tally->fitColumns();
    m_tally->resizeColumnToContents(2);
    m_tally->setFixedHeight(m_tally->horizontalHeader()->sizeHint().height() + m_tally->verticalHeader()->length() +
                            2 * m_tally->frameWidth());
    m_tally->setMinimumWidth(m_tally->horizontalHeader()->length() + 2 * m_tally->frameWidth());
}

void ReportPreview::fillRecords() {
    const auto cellOf = [report = m_report](std::size_t row, int column) -> CellTableModel::Cell {
        const ReportedRecord& record = report->records[row];
        if (column == 0) {
            return {fromUtf8(toString(record.source))};
        }
        if (column == 1) {
            return record.decodesAlike ? CellTableModel::Cell{tr("The same")}
                                       : CellTableModel::Cell{tr("Differently"), ColorRole::Warning};
        }
        QStringList opcodes;
        for (const Opcode opcode : record.opcodes) {
            opcodes << fromUtf8(toString(opcode));
        }
        return {opcodes.join(QLatin1String(", "))};
    };
    m_recordModel->setContent({{tr("Record")}, {tr("Decodes")}, {tr("Opcodes")}}, m_report->records.size(), cellOf);
    m_records->fitColumns();
}

void ReportPreview::lightContent() {
    if (const auto row = m_tally->currentRow()) {
        m_records->selectionModel()->clear();
        std::vector<ByteRange> lit;
        forEachContentRun(m_report->file, [&](ByteRange range, ByteContent content) {
            if (content == m_contents[*row]) {
                lit.push_back(range);
            }
        });
        m_hex->setLit(std::move(lit));
        m_hex->scrollToLit();
    }
}

void ReportPreview::lightRecord() {
    if (const auto row = m_records->currentRow()) {
        m_tally->selectionModel()->clear();
        std::vector<ByteRange> lit;
        for (const FileRange range : m_report->fileRanges(m_report->records[*row])) {
            lit.push_back({range.offset, range.length});
        }
        m_hex->setLit(std::move(lit));
        m_hex->scrollToLit();
    }
}

} // namespace redoscope::ui
