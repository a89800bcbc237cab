#include "core/output/script/ScriptFiles.h"

#include "core/base/io/FileSet.h"
#include "core/base/io/IoProblems.h"
#include "core/base/io/ZstdOutput.h"

#include <filesystem>
#include <set>

namespace redoscope {
namespace {

/// Counts what passes, and fails once a stop is requested.
class WatchedOutput final : public Output {
public:
    WatchedOutput(Output& output, std::function<void(std::size_t)> onWrite, std::stop_token stop)
        : m_output(output), m_onWrite(std::move(onWrite)), m_stop(std::move(stop)) {}

    void write(std::string_view text) override {
        m_output.write(text);
        m_onWrite(text.size());
    }

    bool failed() const override { return m_output.failed() || m_stop.stop_requested(); }
    Result<void> finish() override { return m_output.finish(); }

private:
    Output& m_output;
    std::function<void(std::size_t)> m_onWrite;
    std::stop_token m_stop;
};

/// Whoever runs "all parts" would run those of an earlier script too.
Result<void> checkNoOtherParts(const std::string& path, const std::vector<std::string>& parts) {
    namespace fs = std::filesystem;
    if (parts.empty() || parts.front() == path) {
        return {};
    }
    std::set<fs::path> own;
    for (const std::string& part : parts) {
        own.insert(fs::path(part).filename());
    }
    const fs::path target(path);
    std::error_code error;
    for (fs::directory_iterator entry(target.has_parent_path() ? target.parent_path() : ".", error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path name = entry->path().filename();
        if (!own.contains(name) && PreparedScript::isNameOfPart(name.string(), target.filename().string())) {
            return failure(
                problems::unwritable, path,
                {msg("{0} would be taken for one of its parts; remove the earlier parts, or choose another name",
                     name.string())});
        }
    }
    return {};
}

} // namespace

Result<std::vector<std::string>> saveScript(const PreparedScript& script, const ScriptTarget& target,
                                            const std::stop_token& stop) {
    std::vector<std::string> paths;
    for (std::size_t part = 0; part < script.partCount(); ++part) {
        paths.push_back(script.pathOf(part, target.path));
        if (const auto allowed = target.mayWrite ? target.mayWrite(paths.back()) : Result<void>(); !allowed) {
            return tl::unexpected(allowed.error());
        }
    }
    if (const auto alone = checkNoOtherParts(target.path, paths); !alone) {
        return tl::unexpected(alone.error());
    }
    const std::uint64_t total = script.size();
    std::uint64_t done = 0;
    const auto count = [&](std::size_t bytes) {
        done += bytes;
        if (target.onProgress) {
            target.onProgress(done, total);
        }
    };

    FileSet files;
    for (std::size_t part = 0; part < paths.size(); ++part) {
        auto file = paths.size() == 1 ? createFile(paths[part]) : files.create(paths[part]);
        if (!file) {
            return tl::unexpected(file.error());
        }
        const auto packer =
            target.compressed || target.path.ends_with(".zst") ? zstdOutput(**file, paths[part]) : nullptr;
        WatchedOutput output(packer != nullptr ? *packer : **file, count, stop);
        const auto written = script.write(part, output);
        if (stop.stop_requested()) {
            return std::vector<std::string>{};
        }
        if (auto finished = written.and_then([&] { return output.finish(); }); !finished) {
            if (paths.size() > 1 && written) {
                finished.error().file = paths[part];
            }
            return tl::unexpected(finished.error());
        }
    }
    return files.publish().map([&] { return std::move(paths); });
}

} // namespace redoscope
