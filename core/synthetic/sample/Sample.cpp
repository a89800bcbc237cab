#include "core/synthetic/Sample.h"

#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/LogFolder.h"
#include "core/synthetic/sample/ShopDay.h"

namespace redoscope::synthetic {

SyntheticLogs makeSample() {
    return ShopDay().play();
}

Result<std::vector<std::string>> writeSample(const std::string& folder) {
    SyntheticLogs sample = makeSample();
    // The checkpoint is from the start of the day. Only the logs know the tables that were created later.
    for (const LedgerDdl& ddl : sample.ledger.ddl) {
        if (ddl.statement.command == DdlCommand::CreateTable) {
            std::erase_if(sample.schema.tables,
                          [&ddl](const TableSchema& table) { return table.objectId == ddl.statement.objectId; });
        }
    }
    LogFolder target(folder);
    for (const LogFile& file : sample.files) {
        target.write(file.name, asText(file.bytes));
    }
    for (const TextFile& file : checkpointFiles(sample.schema)) {
        target.write(file.name, file.text);
    }
    return target.paths();
}

} // namespace redoscope::synthetic
