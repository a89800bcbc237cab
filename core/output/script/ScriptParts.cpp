#include "core/output/script/ScriptParts.h"

#include <utility>

namespace redoscope {

void ScriptParts::beginTransaction(std::string comment) {
    m_comment = std::move(comment);
    ++m_transaction;
}

void ScriptParts::addStatement(const TableName& table, std::string_view text) {
    Part& part = partFor(table, text.size());
    add(part, text);
    ++part.statements;
    if (m_commitEvery > 0 && ++m_uncommitted[part.table] % m_commitEvery == 0) {
        add(part, "commit;\n");
    }
}

void ScriptParts::addFirstStatement(std::string_view text) {
    Part& part = m_parts.empty() ? partFor({}, text.size()) : m_parts.front();
    part.extents.emplace(part.extents.begin(), m_spooled, text.size());
    part.bytes += text.size();
    ++part.statements;
    m_spooled += text.size();
    m_spool.write(text);
}

Result<void> ScriptParts::finish() {
    if (m_parts.empty()) {
        m_parts.emplace_back();
    }
    return m_spool.finish();
}

ScriptParts::Part& ScriptParts::partFor(const TableName& table, std::size_t bytes) {
    const std::string name = m_split.byTable ? table.display() : "";
    const auto [current, isNew] = m_current.try_emplace(name, m_parts.size());
    if (isNew || (m_split.bytes > 0 && m_parts[current->second].bytes + bytes > m_split.bytes)) {
        current->second = m_parts.size();
        m_parts.push_back({name});
    }
    Part& part = m_parts[current->second];
    if (std::exchange(part.transaction, m_transaction) != m_transaction) {
        add(part, m_comment);
    }
    return part;
}

void ScriptParts::add(Part& part, std::string_view text) {
    if (part.extents.empty() || part.extents.back().first + part.extents.back().second != m_spooled) {
        part.extents.emplace_back(m_spooled, 0);
    }
    part.extents.back().second += text.size();
    part.bytes += text.size();
    m_spooled += text.size();
    m_spool.write(text);
}

} // namespace redoscope
