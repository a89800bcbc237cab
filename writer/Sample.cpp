#include "writer/Sample.h"

#include "writer/DictionaryFiles.h"
#include "writer/LogFolder.h"
#include "writer/sample/ShopDay.h"

namespace redoscope::writer {

SyntheticLogs makeSample() {
    return ShopDay().play();
}

Result<std::vector<std::string>> writeSample(const std::string& folder) {
    const SyntheticLogs sample = makeSample();
    LogFolder target(folder);
    for (const LogFile& file : sample.files) {
        target.write(file.name, asText(file.bytes));
    }
    for (const TextFile& file : checkpointFiles(sample.schema)) {
        target.write(file.name, file.text);
    }
    return target.paths();
}

} // namespace redoscope::writer
