#include "ui/shell/commands/RemoveLogsDialog.h"

#include "core/base/io/FileSystem.h"
#include "core/redo/log/Catalogue.h"
#include "ui/shared/base/DisplayText.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace redoscope::ui {
namespace {

bool liesIn(std::string_view file, std::string_view path) {
    return file == path || (file.starts_with(path) && (path.ends_with('/') || file[path.size()] == '/'));
}

} // namespace

RemoveLogsDialog::RemoveLogsDialog(const Catalogue& catalogue, QWidget* parent)
    : QDialog(parent), m_list(new QTreeWidget), m_note(new QLabel) {
    setWindowTitle(tr("Remove Logs"));
    m_list->setObjectName("openLogs");
    m_list->setAccessibleName(tr("Open logs"));
    m_list->setHeaderLabels({tr("Thread"), tr("Sequence"), tr("From"), tr("Size"), tr("File")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    const auto alignNumbers = [](QTreeWidgetItem& item) {
        for (const int column : {0, 1, 3}) {
            item.setData(column, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
        }
    };
    alignNumbers(*m_list->headerItem());
    m_files.reserve(catalogue.logs().size());
    for (const LogFile& log : catalogue.logs()) {
        QStringList cells{QString::number(log.header.thread), QString::number(log.header.sequence),
                          timeText(log.header.firstTime), sizeText(log.source->size()), oneLine(fileName(log.name()))};
        if (log.state == LogState::NeverUsed) {
            cells = {{}, {}, tr("never used"), cells[3], cells[4]};
        }
        auto* item = new QTreeWidgetItem(m_list, cells);
        item->setToolTip(4, plainToolTip(displayPath(log.name())));
        alignNumbers(*item);
        m_files.push_back(log.name());
    }
    m_list->header()->resizeSections(QHeaderView::ResizeToContents);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_remove = buttons->addButton(tr("&Remove"), QDialogButtonBox::AcceptRole);
    m_remove->setObjectName("removeChosenLogs");
    m_remove->setDefault(true);
    m_note->setObjectName("removalNote");
    m_note->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(m_note);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 100, fontMetrics().height() * 26);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &RemoveLogsDialog::showChoice);
    showChoice();
}

void RemoveLogsDialog::showChoice() {
    const auto chosen = m_list->selectedItems().size();
    const bool isAll = chosen == m_list->topLevelItemCount();
    m_remove->setEnabled(chosen > 0 && !isAll);
    if (chosen == 0) {
        m_note->setText(tr("Select the logs to leave out. The files are not deleted."));
    } else if (isAll) {
        m_note->setText(tr("At least one log has to stay open."));
    } else {
        m_note->setText(
            tr("%1 of %2 logs will be left out. The files are not deleted.").arg(chosen).arg(m_files.size()));
    }
}

std::vector<std::string> RemoveLogsDialog::pathsLeftOf(const std::vector<std::string>& paths) const {
    std::vector<std::string> removed;
    std::vector<std::string> kept;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        (m_list->topLevelItem(row)->isSelected() ? removed : kept).push_back(m_files[static_cast<std::size_t>(row)]);
    }
    std::vector<std::string> left;
    for (const std::string& path : paths) {
        const auto isInPath = [&](const std::string& file) { return liesIn(file, path); };
        if (std::ranges::none_of(removed, isInPath)) {
            left.push_back(path);
        } else {
            std::ranges::copy_if(kept, std::back_inserter(left), isInPath);
        }
    }
    return left;
}

} // namespace redoscope::ui
