#include "tests/fuzz/FuzzTargets.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

// libFuzzer's entry for a program that has a main() of its own.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerRunDriver(int* count, char*** arguments, int (*run)(const std::uint8_t*, std::size_t));

namespace {

using namespace redoscope;

const fuzz::Target* chosen = nullptr;

int runChosen(const std::uint8_t* data, std::size_t size) {
    chosen->run(asText({data, size}));
    return 0;
}

void writeSeeds(const std::filesystem::path& folder) {
    std::size_t number = 0;
    for (const std::string& seed : chosen->seeds()) {
        std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
    }
}

} // namespace

int main(int count, char** arguments) {
    const auto targets = fuzz::allTargets();
    if (count == 1) {
        for (const fuzz::Target* target : targets) {
            std::cout << target->name << '\n';
        }
        return 0;
    }
    const auto found = std::ranges::find(targets, arguments[1], &fuzz::Target::name);
    if (found == targets.end() || count < 3) {
        std::cerr << "Usage: redoscope-fuzz TARGET CORPUS-FOLDER|INPUT-FILE [LIBFUZZER-OPTION...]\n"
                     "Without arguments, it lists the targets.\n";
        return 2;
    }
    chosen = *found;
    if (std::filesystem::is_directory(arguments[2])) {
        writeSeeds(arguments[2]);
    }

    // Of an option that is given twice the last counts, so these are defaults.
    std::vector<std::string> defaults{"-max_len=" + std::to_string(chosen->longestInput), "-timeout=20",
                                      "-malloc_limit_mb=256", "-print_final_stats=1"};
    std::vector<char*> forDriver{arguments[0]};
    std::ranges::transform(defaults, std::back_inserter(forDriver), [](std::string& option) { return option.data(); });
    forDriver.insert(forDriver.end(), arguments + 2, arguments + count);
    int driverCount = static_cast<int>(forDriver.size());
    char** driverArguments = forDriver.data();
    return LLVMFuzzerRunDriver(&driverCount, &driverArguments, runChosen);
}
