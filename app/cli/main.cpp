#include "app/cli/Job.h"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace redoscope::cli;
    auto parsed = parseArguments(argc, argv);
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) {
        return static_cast<int>(*status);
    }
    Job job(std::get<Arguments>(std::move(parsed)));
    const auto refusal = job.arguments().paths.empty() ? std::nullopt : job.open();
    return static_cast<int>(refusal ? *refusal : job.arguments().command(job));
} catch (const std::exception& error) {
    std::fprintf(stderr, "redoscope-cli: error: %s\n", error.what());
    return static_cast<int>(redoscope::cli::ExitStatus::Failed);
}
