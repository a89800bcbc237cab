#include "core/model/mining/IndexCache.h"

#include "core/model/mining/FileStamp.h"
#include "core/model/mining/IndexFile.h"
#include "core/redo/log/LogOpener.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

namespace redoscope {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view namePrefix = "index-";
constexpr std::size_t mostEntries = 200;

/// Whether any later write to the file will show in its stamp. Some file systems count whole seconds.
bool isTelling(const FileStamp& stamp) {
    const std::chrono::nanoseconds changed(stamp.changed);
    return changed % 1s != 0s || std::chrono::system_clock::now().time_since_epoch() - changed > 2s;
}

/// All that the index depends on; nothing if that cannot be told. Another build may decode differently.
std::optional<std::string> keyOf(const ChangeSource& source, const ObjectSet& indexOrganized) {
    const Catalogue& catalogue = source.catalogue();
    const auto decoder = os::stampOfOwnCode();
    if (!decoder || !source.has(Capability::Records) || catalogue.threads().empty()) {
        return std::nullopt;
    }
    std::string key = fmt::format("{} {}\n", toString(*decoder), toString(catalogue.continuousUntil()));
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (const ThreadLogs::Entry& entry : thread.entries) {
            const LogFile& log = catalogue.log(entry.log);
            const auto stamp = stampOf(fileOnDisk(log.name()));
            if (log.state == LogState::Open || !stamp || !isTelling(*stamp)) {
                return std::nullopt;
            }
            key += fmt::format("{} {} {} {} {}\n", toNumber(entry.log), entry.afterGap, toString(entry.abandonedFrom),
                               fingerprintOf(log), log.name());
        }
    }
    return key + fingerprintOf(indexOrganized);
}

bool load(const std::string& path, const std::string& key, Index& index) {
    const auto file = os::File::openToRead(path, os::File::Links::Refuse);
    if (!file || !mapIndexFile(*file, key, index)) {
        return false;
    }
    file->touch(); // It has been used.
    return true;
}

/// Another program may have one of them mapped. That keeps its bytes, since files are only ever unlinked or replaced.
void trim(const IndexCache& cache, std::uint64_t room) {
    std::vector<std::pair<FileStamp, fs::path>> entries;
    std::error_code error;
    for (fs::directory_iterator next(cache.folder, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        if (const auto stamp = stampOf(next->path());
            stamp && next->path().filename().string().starts_with(namePrefix)) {
            entries.emplace_back(*stamp, next->path());
        }
    }
    std::ranges::sort(entries, std::greater{}, [](const auto& entry) { return entry.first.modified; });
    std::uint64_t total = room;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        total += static_cast<std::uint64_t>(entries[place].first.size);
        if (total > cache.limit || place >= mostEntries) {
            fs::remove(entries[place].second, error);
        }
    }
}

void save(const IndexCache& cache, const std::string& path, const std::string& key, Index& index,
          const std::stop_token& stop) try {
    std::uint64_t size = 0;
    for (const ColumnStorage* column : index.columns()) {
        size += column->size() * column->cellSize();
    }
    if (size > cache.limit) {
        return;
    }
    trim(cache, size);
    if (std::error_code error; fs::space(cache.folder, error).available / 2 < size) {
        return;
    }
    std::string draft = path + '.';
    const auto file = os::File::createUnique(draft);
    if (!file) {
        return;
    }
    std::error_code error;
    if (writeIndexFile(*file, key, index, stop)) {
        fs::rename(draft, path, error);
    }
    fs::remove(draft, error);
    trim(cache, 0);
} catch (const std::bad_alloc&) { // The index is whole without its copy. A draft is trimmed like any entry.
    return;
}

} // namespace

IndexCache IndexCache::ofUser() {
    const std::string base = os::cacheFolder();
    return {base.empty() ? "" : base + "/redoscope/index"};
}

bool loadOrBuildIndex(Index& index, const IndexCache& cache, const IndexOptions& options, const std::stop_token& stop) {
    const auto key = cache.folder.empty() ? std::nullopt : keyOf(index.source(), options.indexOrganized);
    // An index names users, hosts and programs; and one that somebody else has planted could show anything.
    if (!key || !os::makePrivateFolder(cache.folder)) {
        buildIndex(index, options, stop);
        return false;
    }
    const std::string path =
        fmt::format("{}/{}{:016x}", cache.folder, namePrefix, XXH3_64bits(key->data(), key->size()));
    if (load(path, *key, index)) {
        if (options.onProgress) {
            options.onProgress(index.progress());
        }
        return true;
    }
    buildIndex(index, options, stop);
    if (index.progress().state == IndexState::Complete && keyOf(index.source(), options.indexOrganized) == key) {
        save(cache, path, *key, index, stop);
    }
    return false;
}

} // namespace redoscope
