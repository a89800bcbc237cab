#include "core/mining/ScanStore.h"

#include "core/log/LogProblems.h"
#include "core/mining/FileStamp.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/statvfs.h>
#include <unistd.h>
#include <zstd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace redoscope {
namespace {

/// Events are mostly zeros and repeats, so the fastest levels do nearly as well as the others.
constexpr int compressionLevel = -1;
/// Saving time is not worth filling somebody's disk.
constexpr std::uint64_t spaceToLeave = 512U << 20;

int createUnnamedFile(const std::string& folder) {
    std::error_code error;
    std::string path = folder + "/redoscope-XXXXXX";
    const int file = folder.empty() ? -1 : ::mkostemp(path.data(), O_CLOEXEC);
    if (file >= 0) {
        ::unlink(path.c_str());
        return file;
    }
    const std::string temporary = std::filesystem::temp_directory_path(error).string();
    return error || temporary == folder ? -1 : createUnnamedFile(temporary);
}

bool mayPass(const Damage& damage) {
    return damage.kind == &problems::blocksUnreadable || damage.kind == &problems::blocksVanished;
}

} // namespace

ScanStore::Key::Key(const Stretch& stretch, const ObjectSet& indexOrganized) {
    if (stretch.log->state == LogState::Open) {
        return;
    }
    std::string objects;
    for (const auto& [object, container] : indexOrganized) {
        objects += fmt::format("{}.{},", toNumber(object), container ? int{toNumber(*container)} : -1);
    }
    text = fmt::format("{} {} {} {}", fingerprintOf(*stretch.log), stretch.firstBlock, stretch.endBlock,
                       std::hash<std::string>()(objects));
}

ScanStore::~ScanStore() {
    if (m_file >= 0) {
        ::close(m_file);
    }
}

bool ScanStore::load(const Key& key, Sessions& sessions, ScannedStretch& into) const {
    std::unique_lock lock(m_mutex);
    const auto found = m_entries.find(key.text);
    if (found == m_entries.end()) {
        return false;
    }
    const Entry entry = found->second;
    lock.unlock();

    if (!read(entry.records, into.records) || !read(entry.events, into.events)) {
        return false;
    }
    into.damage = entry.rest.damage;
    into.recordCount = entry.rest.recordCount;
    into.highestScn = entry.rest.highestScn;
    std::unordered_map<SessionId, SessionId> ids;
    for (Event& event : into.events) {
        if (auto* session = std::get_if<SessionEvent>(&event)) {
            const auto [id, isNew] = ids.try_emplace(session->session);
            if (isNew) {
                id->second = sessions.add((*entry.sessions)[session->session]);
            }
            session->session = id->second;
        }
    }
    return true;
}

void ScanStore::save(const Key& key, std::shared_ptr<const Sessions> sessions, const ScannedStretch& scanned) {
    if (key.text.empty() || std::ranges::any_of(scanned.damage, mayPass)) {
        return;
    }
    const auto records = write(scanned.records);
    const auto events = records ? write(scanned.events) : std::nullopt;
    if (records && events) {
        const std::scoped_lock lock(m_mutex);
        m_entries[key.text] = {
            *records,
            *events,
            {.damage = scanned.damage, .recordCount = scanned.recordCount, .highestScn = scanned.highestScn},
            std::move(sessions)};
    }
}

template <typename Item>
std::optional<ScanStore::Extent> ScanStore::write(const std::vector<Item>& items) {
    static_assert(std::is_trivially_copyable_v<Item>);
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    thread_local ByteBuffer packed;
    const std::size_t size = items.size() * sizeof(Item);
    packed.resize(std::max(packed.size(), ZSTD_compressBound(size)));
    if (context == nullptr) {
        return std::nullopt;
    }
    const std::size_t bytes =
        ZSTD_compressCCtx(context.get(), packed.data(), packed.size(), items.data(), size, compressionLevel);
    const auto offset = ZSTD_isError(bytes) == 0 ? reserve(bytes) : std::nullopt;
    if (!offset || ::pwrite(m_file, packed.data(), bytes, static_cast<off_t>(*offset)) != static_cast<ssize_t>(bytes)) {
        return std::nullopt;
    }
    return Extent{*offset, bytes, items.size()};
}

template <typename Item>
bool ScanStore::read(const Extent& extent, std::vector<Item>& items) const {
    ByteBuffer packed(extent.bytes);
    items.resize(extent.items);
    const std::size_t size = items.size() * sizeof(Item);
    return ::pread(m_file, packed.data(), packed.size(), static_cast<off_t>(extent.offset)) == std::ssize(packed) &&
           ZSTD_decompress(items.data(), size, packed.data(), packed.size()) == size;
}

std::optional<std::uint64_t> ScanStore::reserve(std::size_t bytes) {
    const std::scoped_lock lock(m_mutex);
    if (m_file < 0) {
        m_file = createUnnamedFile(m_folder);
    }
    struct statvfs space{};
    if (m_file < 0 || ::fstatvfs(m_file, &space) != 0 || space.f_bavail * space.f_frsize < spaceToLeave) {
        return std::nullopt;
    }
    m_end += bytes;
    return m_end - bytes;
}

} // namespace redoscope
