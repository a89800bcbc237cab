#pragma once

#include <QObject>
#include <QStringList>

#include <functional>

class QAbstractItemModel;
class QAbstractItemView;

namespace redoscope {
class Output;
class RowPrinter;
} // namespace redoscope

namespace redoscope::ui {

class Document;
class Job;

/// Asks for a file name and writes the file on a worker, with a way to cancel. The file appears only when it is whole,
/// and never in place of a log or a dictionary. `name` is the name to suggest, without a suffix.
class FileSaver : public QObject {
    Q_OBJECT

public:
    /// These run on a worker, so they have to own what they read.
    using WriteBytes = std::function<void(Output&, const Job&)>;
    using WriteRows = std::function<void(RowPrinter&, const Job&)>;

    FileSaver(const Document& document, QWidget& window) : m_document(document), m_window(window) {}

    /// Each kind is like "PNG image (*.png)". A path without a suffix gets that of the chosen kind.
    void askForPath(const QString& title, const QString& name, const QStringList& kinds,
                    const std::function<void(const QString& path)>& then);
    /// `write` can throw a std::exception, whose text the user then sees.
    void save(const QString& path, WriteBytes write);

    /// The output formats that a file can have, as kinds for askForPath().
    static QStringList rowKinds();
    /// Asks for a path, whose suffix decides the format.
    void exportRows(const QString& name, const WriteRows& write);
    /// Exports the texts that a small table shows now.
    void exportModel(const QString& name, const QAbstractItemModel& model);
    void exportPicture(const QString& name, QWidget& chart);

    /// These add the command to the widget's actions, for its context menu.
    void offerExport(const QString& name, QAbstractItemView& table);
    void offerPicture(const QString& name, QWidget& chart);

Q_SIGNALS:
    void saved(const QString& path);
    void failed(const QString& cause);

private:
    const Document& m_document;
    QWidget& m_window;
};

} // namespace redoscope::ui
