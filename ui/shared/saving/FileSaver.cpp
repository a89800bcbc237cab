#include "ui/shared/saving/FileSaver.h"

#include "core/output/tables/RowPrinter.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/saving/PlainTime.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBuffer>
#include <QDir>
#include <QFileDialog>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSettings>

#include <cmath>

namespace redoscope::ui {
namespace {

constexpr auto folderKey = "files/lastSaveFolder";

QString suffixOf(const QString& kind) {
    static const QRegularExpression pattern(QStringLiteral(R"(\*\.(\w+))"));
    return pattern.match(kind).captured(1);
}

/// A model gives the plain value of a formatted cell as Qt::EditRole.
Datum datumOf(const QModelIndex& cell) {
    const Untranslated forPrograms;
    const QVariant value = cell.data(Qt::EditRole);
    if (value.typeId() == QMetaType::ULongLong) {
        return static_cast<std::uint64_t>(value.toULongLong());
    }
    if (value.typeId() == QMetaType::Double && std::isfinite(value.toDouble())) {
        constexpr int digitsOfWorkbook = 15;
        return {Datum::Kind::Number, QString::number(value.toDouble(), 'g', digitsOfWorkbook).toStdString()};
    }
    if (value.metaType() == QMetaType::fromType<PlainTime>() && !value.toString().isEmpty()) {
        return {Datum::Kind::Time, value.toString().toStdString()};
    }
    return Datum::known((value.isValid() ? value : cell.data()).toString().toStdString());
}

std::vector<std::string> titlesOf(const QAbstractItemModel& model) {
    const Untranslated forPrograms;
    std::vector<std::string> titles;
    titles.reserve(static_cast<std::size_t>(model.columnCount()));
    for (int column = 0; column < model.columnCount(); ++column) {
        titles.push_back(model.headerData(column, Qt::Horizontal).toString().toStdString());
    }
    return titles;
}

void gatherRows(const QAbstractItemModel& model, const QModelIndex& parent, std::vector<std::vector<Datum>>& rows) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        std::vector<Datum>& cells = rows.emplace_back();
        for (int column = 0; column < model.columnCount(); ++column) {
            cells.push_back(datumOf(model.index(row, column, parent)));
        }
        if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first)) {
            gatherRows(model, first, rows);
        }
    }
}

void offer(QWidget& widget, const char* name, const QString& text, const std::function<void()>& run) {
    auto* action = new QAction(text, &widget);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, &widget, run);
    widget.addAction(action);
    if (widget.contextMenuPolicy() == Qt::DefaultContextMenu) {
        widget.setContextMenuPolicy(Qt::ActionsContextMenu);
    }
}

} // namespace

void FileSaver::askForPath(const QString& title, const QString& name, const QStringList& kinds,
                           const std::function<void(const QString&)>& then) {
    auto* dialog = new QFileDialog(&m_window, title, QSettings().value(folderKey, QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(kinds);
    dialog->setDefaultSuffix(suffixOf(kinds.front()));
    dialog->selectFile(QString(name).replace('/', '_'));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& kind) { dialog->setDefaultSuffix(suffixOf(kind)); });
    connect(dialog, &QFileDialog::fileSelected, this, [then](const QString& path) {
        QSettings().setValue(folderKey, QFileInfo(path).path());
        then(path);
    });
    dialog->open();
}

void FileSaver::save(const QString& path, WriteBytes write) {
    auto* progress = new QProgressDialog(tr("Saving…"), tr("Cancel"), 0, 0, &m_window);
    progress->setWindowModality(Qt::WindowModal);
    progress->setMinimumDuration(400);
    progress->setValue(0);
    auto* slot = new JobSlot;
    slot->setParent(progress);
    const auto end = [this, progress, path](const QString& fault) {
        progress->hide();
        progress->deleteLater();
        Q_EMIT fault.isEmpty() ? saved(path) : failed(fault);
    };
    connect(progress, &QProgressDialog::canceled, progress, [progress, slot] {
        slot->cancel();
        progress->deleteLater();
    });
    connect(slot, &JobSlot::failed, progress,
            [end, path](const QString& cause) { end(tr("%1 was not written: %2").arg(path, cause)); });
    slot->start(
        [session = m_document.session(), file = nativePath(path), write = std::move(write), end](const Job& job) {
            const auto written = session.createFile(file).and_then([&](const std::unique_ptr<Output>& output) {
                write(*output, job);
                return job.isCancelled() ? Result<void>() : output->finish();
            });
            job.post([end, written] { end(written ? QString() : problemText(written.error())); });
        });
}

QStringList FileSaver::rowKinds() {
    QStringList kinds;
    for (const OutputFormat& format : outputFormats()) {
        if (!format.suffixes.empty()) {
            kinds << QStringLiteral("%1 (*%2)").arg(fromUtf8(format.label), fromUtf8(format.suffix()));
        }
    }
    return kinds;
}

void FileSaver::exportRows(const QString& name, const WriteRows& write) {
    askForPath(tr("Export the Table"), name, rowKinds(), [this, write](const QString& path) {
        const Format format = formatOfFile(nativePath(path)).value_or(Format::Csv);
        save(path, [write, format](Output& output, const Job& job) {
            const Untranslated forPrograms;
            RowPrinter rows(format, output);
            write(rows, job);
            if (!job.isCancelled()) { // Packing a workbook takes long.
                rows.finish();
            }
        });
    });
}

void FileSaver::exportModel(const QString& name, const QAbstractItemModel& model) {
    const auto titles = titlesOf(model);
    const auto cells = std::make_shared<std::vector<std::vector<Datum>>>();
    gatherRows(model, {}, *cells);
    exportRows(name, [titles, cells](RowPrinter& rows, const Job&) {
        for (const std::vector<Datum>& row : *cells) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                rows.add(titles[column], row[column]);
            }
            rows.endRow();
        }
    });
}

void FileSaver::exportPicture(const QString& name, QWidget& chart) {
    askForPath(tr("Save the Chart"), name, {tr("PNG image (*.png)")},
               [this, image = chart.grab().toImage()](const QString& path) {
                   save(path, [image](Output& output, const Job&) {
                       QBuffer png;
                       if (!image.save(&png, "PNG")) {
                           throw MessageError(msg("the chart has no size"));
                       }
                       output.write({png.data().constData(), static_cast<std::size_t>(png.size())});
                   });
               });
}

void FileSaver::offerExport(const QString& name, QAbstractItemView& table) {
    offer(table, "exportTable", tr("Export &Table…"), [this, name, &table] { exportModel(name, *table.model()); });
}

void FileSaver::offerPicture(const QString& name, QWidget& chart) {
    offer(chart, "savePicture", tr("Save as &PNG…"), [this, name, &chart] { exportPicture(name, chart); });
}

} // namespace redoscope::ui
