#pragma once

#include "ui/shared/theme/ColorRole.h"

#include <QAbstractTableModel>
#include <QStringList>

#include <functional>
#include <optional>

namespace redoscope::ui {

/// A read-only table that asks for a cell only when it is shown, so that its length costs nothing.
class CellTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Cell {
        QString text;
        ColorRole color = ColorRole::Text;
        bool italic = false;
        /// If this is empty, the tooltip is the text.
        QString toolTip;
        /// What is sorted by and exported, if not the text.
        QVariant plain;
        /// The filter condition that "filter by this" offers for the cell.
        std::string condition;
        std::optional<ColorRole> tint;
        bool struck = false;
    };
    struct Heading {
        QString title;
        bool numeric = false;
    };
    /// A cell source has to own or share all that it reads, since an export calls it on a worker.
    using CellSource = std::function<Cell(std::size_t row, int column)>;
    using HeadingSource = std::function<std::vector<Heading>()>;

    using QAbstractTableModel::QAbstractTableModel;

    void setContent(std::vector<Heading> headings, std::size_t rows, CellSource source);
    /// For a table that can be exported: the export asks again for headings and cells, and gets them in English.
    void setContent(HeadingSource headings, std::size_t rows, CellSource source);
    Cell cell(std::size_t row, int column) const { return m_source(row, column); }
    void clear() { setContent(std::vector<Heading>(), 0, {}); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// What a cell gives for a role, for models that keep their own rows.
    static QVariant dataOf(const Cell& cell, int role);

private:
    QVariant alignment(int column) const;

    std::vector<Heading> m_headings;
    HeadingSource m_headingSource;
    std::size_t m_rows = 0;
    CellSource m_source;
};

} // namespace redoscope::ui
