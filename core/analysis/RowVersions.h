#pragma once

#include "core/analysis/RowHistory.h"

namespace redoscope {

/// The stretches of SCNs in which changes can be missing.
class Losses {
public:
    explicit Losses(const Index& index);

    /// For a change that is not decoded, and so may be to any row of its table.
    void add(Scn scn) { m_spans.emplace_back(scn, scn); }
    bool isBetween(Scn earlier, Scn later) const;

private:
    std::vector<std::pair<Scn, Scn>> m_spans;
};

/// The change was taken back, but no compensation says so, as in an export from Dameng.
bool isSilentlyUndone(const ChangeEntry& change, const Index& index);

/// Follows the changes at one address, and tells apart the rows that lived there.
class RowVersions {
public:
    /// New column names are added to `columns`.
    RowVersions(const Losses& losses, std::vector<std::string>& columns) : m_losses(losses), m_columns(columns) {}

    /// In SCN order.
    void add(const NamedChange& change, const Index& index);

    /// The versions of each row. Their cells can be fewer than the columns.
    std::vector<std::vector<RowVersion>>& rows() { return m_rows; }

private:
    std::size_t placeOf(const std::string& column);
    bool beginsAnotherRow(const NamedChange& change);
    RowVersion carriedOver(const NamedChange& change) const;
    void put(RowVersion& version, const std::string& column, const Cell& cell, VersionCell::Source source);

    const Losses& m_losses;
    std::vector<std::string>& m_columns;
    std::vector<std::vector<RowVersion>> m_rows;
    /// As the last change that took effect left them.
    std::vector<VersionCell> m_known;
    std::optional<Scn> m_lastScn;
    bool m_exists = false;
};

} // namespace redoscope
