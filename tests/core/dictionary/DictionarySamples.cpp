#include "tests/core/dictionary/DictionarySamples.h"

#include "core/dictionary/native/DictionaryFile.h"
#include "tests/support/TestFiles.h"

namespace redoscope::test {

std::string samplePath(std::string_view name) {
    return sourcePath(fmt::format("tests/core/dictionary/samples/{}", name));
}

std::string sampleText(std::string_view name) {
    return readFile(samplePath(name));
}

LoadedDictionary loadText(std::string_view content) {
    const TemporaryFolder folder;
    return loadDictionary({folder.write("d", content)});
}

std::string savedText(const Dictionary& dictionary) {
    StringOutput output;
    writeDictionaryFile(dictionary, output);
    return output.text();
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    for (auto at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size())) {
        result.replace(at, from.size(), to);
    }
    return result;
}

} // namespace redoscope::test
