#include "ui/shell/import/EncodingDialog.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/base/io/TextFile.h"
#include "core/model/import/ImportProblems.h"
#include "core/types/CharacterSets.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/theme/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace redoscope::ui {

struct EncodingPreview {
    std::vector<std::pair<std::uint32_t, std::string>> lines;
    /// Why the file cannot be read in this encoding.
    std::optional<Problem> fault;
};

namespace {

bool isBeyondAscii(char byte) {
    return static_cast<std::uint8_t>(byte) >= 0x80;
}

/// A row can be thousands of characters long, and only its letters matter here.
std::string aroundFirstLetter(std::string_view line) {
    constexpr std::ptrdiff_t lead = 24;
    constexpr std::size_t longest = 200;
    const auto* letter = std::ranges::find_if(line, isBeyondAscii);
    const auto skipped = letter != line.end() ? std::max<std::ptrdiff_t>(letter - line.begin() - lead, 0) : 0;
    return (skipped > 0 ? "…" : "") + abbreviated(line.substr(static_cast<std::size_t>(skipped)), longest);
}

/// The line that was reported, and the next ones that have more than ASCII.
EncodingPreview previewOf(const Problem& cause, const std::string& encoding, const Job& job) {
    constexpr std::size_t mostLines = 8;
    EncodingPreview preview;
    const std::uint32_t first = cause.line.value_or(1);
    std::uint32_t number = 0;
    TextPieces loose(cause.file, {encodingNamed(encoding)});
    while (preview.lines.size() < mostLines && !job.isCancelled()) {
        const std::string_view piece = loose.next().value_or(std::string_view());
        if (piece.empty()) {
            break;
        }
        for (const std::string_view line :
             split(piece.substr(0, piece.size() - (piece.ends_with('\n') ? 1 : 0)), '\n')) {
            ++number;
            if (preview.lines.size() < mostLines &&
                (number == first || (number > first && std::ranges::any_of(line, isBeyondAscii)))) {
                preview.lines.emplace_back(number, aroundFirstLetter(line));
            }
        }
    }
    TextPieces strict(cause.file, {encodingNamed(encoding), &problems::unknownEncoding});
    auto piece = strict.next();
    while (piece && !piece->empty() && !job.isCancelled()) {
        piece = strict.next();
    }
    // A line that is too long for the preview is no fault of the encoding.
    if (!piece && !piece.error().is(problems::lineTooLong)) {
        preview.fault = piece.error();
    }
    return preview;
}

} // namespace

EncodingDialog::EncodingDialog(const Problem& cause, QWidget* parent)
    : QDialog(parent), m_cause(cause), m_encoding(new QComboBox), m_lines(new QTreeWidget), m_verdict(new Label) {
    setWindowTitle(tr("Encoding of %1").arg(oneLine(fileName(cause.file))));
    m_encoding->setObjectName("encoding");
    m_encoding->setEditable(true);
    m_encoding->setInsertPolicy(QComboBox::NoInsert);
    // It starts on UTF-8, so that no encoding looks like our advice.
    m_encoding->addItem("UTF-8");
    for (const auto& [name, writing] : {std::pair{"windows-1252", tr("Western European")},
                                        {"windows-1250", tr("Central European")},
                                        {"windows-1251", tr("Cyrillic")},
                                        {"windows-1256", tr("Arabic")},
                                        {"GB18030", tr("Simplified Chinese")},
                                        {"Big5", tr("Traditional Chinese")},
                                        {"Shift_JIS", tr("Japanese")},
                                        {"windows-949", tr("Korean")}}) {
        m_encoding->addItem(QString("%1 (%2)").arg(QLatin1String(name), writing));
    }
    m_encoding->addItems({"UTF-16LE", "UTF-16BE"});
    m_encoding->setMaxVisibleItems(m_encoding->count());
    m_lines->setObjectName("encodingPreview");
    m_lines->setHeaderLabels({tr("Line"), tr("Text")});
    m_lines->setRootIsDecorated(false);
    m_lines->setSelectionMode(QAbstractItemView::NoSelection);
    m_lines->setFocusPolicy(Qt::NoFocus);
    m_lines->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_lines->setMinimumSize(QFontMetrics(monospaceFont()).averageCharWidth() * 90, fontMetrics().height() * 15);
    m_verdict->setObjectName("encodingVerdict");
    m_verdict->setElided();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setObjectName("useEncoding");
    m_accept->setText(tr("Use This Encoding"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_encoding, &QComboBox::currentTextChanged, this, &EncodingDialog::startPreview);

    auto* choice = new QFormLayout;
    choice->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    choice->addRow(tr("&Encoding:"), m_encoding);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choice);
    layout->addWidget(m_lines, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(buttons);
    startPreview();
}

std::string EncodingDialog::encoding() const {
    const std::string name = m_encoding->currentText().section(u'(', 0, 0).trimmed().toStdString();
    return equalsIgnoringCase(name, "UTF-8") ? "" : name;
}

void EncodingDialog::startPreview() {
    m_accept->setEnabled(false);
    m_verdict->setColorRole(ColorRole::Muted);
    m_verdict->setText(tr("Reading…"));
    m_job.start([this, cause = m_cause, name = encoding()](const Job& job) {
        job.post([this, preview = previewOf(cause, name, job)] { showPreview(preview); });
    });
}

void EncodingDialog::showPreview(const EncodingPreview& preview) {
    m_lines->clear();
    for (const auto& [number, text] : preview.lines) {
        auto* item = new QTreeWidgetItem(m_lines, {countText(number), oneLine(text)});
        item->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
        item->setFont(1, monospaceFont());
        item->setSizeHint(1, {0, fontMetrics().height() * 3 / 2});
    }
    m_accept->setEnabled(!preview.fault);
    m_verdict->setColorRole(preview.fault ? ColorRole::Error : ColorRole::Text);
    if (!preview.fault) {
        m_verdict->setText(
            tr("The whole file converts, as it can in a wrong encoding too. Check that the letters are right."));
    } else if (preview.fault->line) {
        m_verdict->setText(tr("Line %1 is not %2. Choose another encoding, or type its name.")
                               .arg(countText(*preview.fault->line), oneLine(preview.fault->arguments.front().text())));
    } else {
        m_verdict->setText(problemCause(*preview.fault));
    }
}

} // namespace redoscope::ui
