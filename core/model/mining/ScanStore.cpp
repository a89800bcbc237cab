#include "core/model/mining/ScanStore.h"

#include "core/model/mining/FileStamp.h"
#include "core/redo/log/LogProblems.h"

#include <fmt/core.h>
#include <xxhash.h>
#include <zstd.h>

#include <algorithm>

namespace redoscope {
namespace {

/// Events are mostly zeros and repeats, so the fastest levels do nearly as well as the others.
constexpr int compressionLevel = -1;
/// Saving time is not worth filling somebody's disk.
constexpr std::uint64_t spaceToLeave = 512U << 20;

bool mayPass(const Damage& damage) {
    return damage.kind == &problems::blocksUnreadable || damage.kind == &problems::blocksVanished ||
           damage.kind == &problems::packingDamaged;
}

} // namespace

ScanStore::Key::Key(const Stretch& stretch, const ObjectSet& indexOrganized) {
    if (stretch.log->state == LogState::Open) {
        return;
    }
    const std::string objects = fingerprintOf(indexOrganized);
    text = fmt::format("{} {} {} {}", fingerprintOf(*stretch.log), stretch.firstBlock, stretch.endBlock,
                       XXH3_64bits(objects.data(), objects.size()));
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
    const auto offset = ZSTD_isError(bytes) == 0 ? append(Bytes(packed).first(bytes)) : std::nullopt;
    return offset ? std::optional(Extent{*offset, bytes, items.size()}) : std::nullopt;
}

template <typename Item>
bool ScanStore::read(const Extent& extent, std::vector<Item>& items) const {
    ByteBuffer packed(extent.bytes);
    items.resize(extent.items);
    const std::size_t size = items.size() * sizeof(Item);
    return m_file->read(extent.offset, packed) &&
           ZSTD_decompress(items.data(), size, packed.data(), packed.size()) == size;
}

std::optional<std::uint64_t> ScanStore::append(Bytes bytes) {
    std::unique_lock lock(m_mutex);
    if (m_file == nullptr) {
        m_file = ScratchFile::create(m_folder).value_or(nullptr);
    }
    if (m_file == nullptr || m_file->freeSpace() < spaceToLeave) {
        return std::nullopt;
    }
    lock.unlock();
    const auto offset = m_file->append(bytes);
    return offset ? std::optional(*offset) : std::nullopt;
}

} // namespace redoscope
