#pragma once

#include "core/base/Problem.h"
#include "ui/shared/document/Focus.h"

#include <QAbstractTableModel>

namespace redoscope::ui {

class Document;

/// What is wrong with the logs and the dictionaries.
class ProblemListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { SeverityColumn, FileColumn, PlaceColumn, CountColumn, CauseColumn, ColumnCount };

    ProblemListModel(const Document& document, QObject* parent);

    /// The record or block to show; nothing if the problem has no place in a log.
    std::optional<Focus> focusAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void refresh();
    static QString text(const Problem& problem, int column);
    static QString toolTip(const Problem& problem);

    const Document& m_document;
    Problems m_problems;
};

} // namespace redoscope::ui
