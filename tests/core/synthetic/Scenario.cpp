#include "tests/core/synthetic/Scenario.h"

#include "core/base/Text.h"

#include <set>

namespace redoscope::synthetic {

std::string dataOpcodes(const SyntheticLogs& logs) {
    const std::set<std::string_view> upkeep{"5.1", "5.2", "5.4", "5.19", "5.20", "24.4"};
    std::vector<std::string> opcodes;
    for (const std::string& record : referenceOpcodes(logs.files.front())) {
        for (const std::string_view opcode : split(record, ',')) {
            if (!upkeep.contains(opcode)) {
                opcodes.emplace_back(opcode);
            }
        }
    }
    return join(opcodes, " ");
}

std::vector<Column> textColumns(int count) {
    std::vector<Column> columns{{"ID", DataType::Number}};
    for (int i = 0; i < count; ++i) {
        columns.push_back({std::string(1, static_cast<char>('A' + i)), DataType::Varchar2});
    }
    return columns;
}

} // namespace redoscope::synthetic
