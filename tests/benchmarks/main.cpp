#include "tests/benchmarks/Bench.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

namespace {

using redoscope::benchmark::Bench;

struct Case {
    std::string_view name;
    std::string_view description;
    void (*run)(const Bench&);
};

constexpr std::array cases{
    Case{"dictionary", "load 200,000 tables with 3 million columns", redoscope::benchmark::dictionary},
    Case{"oltp", "the commands on a gigabyte of small transactions", redoscope::benchmark::oltp},
    Case{"recovery", "a table as it was from a gigabyte, and 2 million deleted rows", redoscope::benchmark::recovery},
    Case{"recovery-large", "the same at ten times the size", redoscope::benchmark::largeRecovery},
    Case{"compressed", "index a gigabyte from .zst and .gz files", redoscope::benchmark::compressed},
    Case{"wide", "the commands on 50,000 wide rows, a third of them with LOBs", redoscope::benchmark::wideRows},
    Case{"large", "ten gigabytes of small transactions, and filters on them", redoscope::benchmark::tenGigabytes},
    Case{"huge", "one transaction of 10 million rows", redoscope::benchmark::hugeTransaction},
};

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string_view> chosen(argv + 1, argv + argc);
    const auto isKnown = [](std::string_view name) { return std::ranges::count(cases, name, &Case::name) > 0; };
    if (!std::ranges::all_of(chosen, isKnown)) {
        fmt::print(stderr, "Usage: redoscope-benchmark [CASE...]\n\n");
        for (const Case& one : cases) {
            fmt::print(stderr, "  {:<12} {}\n", one.name, one.description);
        }
        return 2;
    }
    for (const Case& one : cases) {
        if (chosen.empty() || std::ranges::count(chosen, one.name) > 0) {
            fmt::print("{}: {}\n", one.name, one.description);
            one.run(Bench());
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "redoscope-benchmark: %s\n", error.what());
    return 1;
}
