#pragma once

#include "ui/views/case/Case.h"

#include <QAbstractTableModel>

namespace redoscope::ui {

class CaseState;

/// The bookmarks of a case, then its filters. The note of a bookmark and the name of a filter can be edited.
class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { Time, What, Note, FieldCount };

    FindingsModel(CaseState& state, QObject* parent);

    /// Null if the row is of the other kind.
    const Bookmark* bookmarkAt(int row) const;
    const NamedFilter* filterAt(int row) const;
    void remove(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : FieldCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();

    CaseState& m_state;
    /// A copy, since Qt must hear of a change before it shows.
    Findings m_shown;
};

} // namespace redoscope::ui
