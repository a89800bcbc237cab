#pragma once

#include "core/analysis/Inquiry.h"
#include "core/changes/NamedChange.h"

#include <map>

namespace redoscope {

enum class KeyAt : std::uint8_t { Before, After };

/// The values of the table's first key. Nothing if it has none, or the change does not log them.
std::optional<std::vector<std::string>> keyValuesOf(const NamedChange& change, KeyAt moment,
                                                    const std::vector<KeyChoice>& choices);

/// Sorts the changes of an export by their row. Any of them can lack its ROWID or its key, so both are followed.
class RowChains {
public:
    explicit RowChains(const Inquiry& inquiry) : m_inquiry(inquiry) {}

    /// In SCN order. False if nothing tells which row the change is to; it then has a chain of its own.
    bool add(const NamedChange& change);

    std::vector<std::vector<ChangeId>>& chains() { return m_chains; }

private:
    const Inquiry& m_inquiry;
    std::vector<std::vector<ChangeId>> m_chains;
    /// For each table, by ROWID or by the values of the key.
    std::map<std::tuple<ContainerId, std::string, std::optional<RowId>, std::vector<std::string>>, std::size_t>
        m_places;
};

} // namespace redoscope
