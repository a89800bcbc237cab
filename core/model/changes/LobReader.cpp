#include "core/model/changes/LobReader.h"

#include "core/model/changes/LobTimeline.h"
#include "core/redo/vectors/Opcodes.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace redoscope {
namespace {

/// 128 GB at the usual page size. A locator that asks for more is taken for damage.
constexpr std::size_t pageLimit = 16U << 20;

template <typename What>
std::vector<What> eventsOfKind(const std::vector<LobEvent>& events) {
    std::vector<What> found;
    for (const LobEvent& event : events) {
        if (const auto* what = std::get_if<What>(&event.what)) {
            found.push_back(*what);
        }
    }
    return found;
}

std::unordered_map<Dba, std::vector<LobBlockWrite>> writesByBlock(const std::vector<LobEvent>& events) {
    std::unordered_map<Dba, std::vector<LobBlockWrite>> writes;
    for (const LobBlockWrite& write : eventsOfKind<LobBlockWrite>(events)) {
        writes[write.block].push_back(write);
    }
    return writes;
}

void appendBlocks(const std::vector<LobExtent>& extents, std::vector<Dba>& blocks) {
    for (const LobExtent& extent : extents) {
        for (std::uint32_t i = 0; i < extent.blocks && blocks.size() < pageLimit; ++i) {
            blocks.push_back(Dba{toNumber(extent.first) + i});
        }
    }
}

using PageImages = std::map<std::uint32_t, std::vector<LobEvent>>;

/// A direct write never replaces a page in place, so the right image of a page is the one at the block that is listed.
/// Where none is listed, all its images are given.
PageImages imagesOfPages(const std::vector<LobEvent>& events,
                         const std::unordered_map<std::uint32_t, Dba>& blockOfPage) {
    PageImages images;
    for (const LobEvent& event : events) {
        const auto* write = std::get_if<LobBlockWrite>(&event.what);
        if (write == nullptr) {
            continue;
        }
        const auto listed = blockOfPage.find(write->pageNumber.value_or(0));
        if (listed == blockOfPage.end()) {
            images[write->pageNumber.value_or(0)].push_back(event);
        } else if (listed->second == write->block) {
            images[listed->first] = {event};
        }
    }
    return images;
}

/// The writes to BasicFile blocks that are not decoded (21.1), up to a moment.
class CachedWrites {
public:
    CachedWrites(const LobHistory& history, ContainerId container, LobMoment until)
        : m_history(history), m_container(container), m_until(until) {}

    bool follow(LobMoment image, Dba block) {
        const auto [last, isNew] = m_lastWrites.try_emplace(block);
        if (isNew) {
            const std::vector<LobEvent> writes = m_history.unnamedEvents(m_container, block, m_until);
            last->second = writes.empty() ? LobMoment{} : writes.back().moment;
        }
        return last->second > image;
    }

private:
    const LobHistory& m_history;
    ContainerId m_container;
    LobMoment m_until;
    std::unordered_map<Dba, LobMoment> m_lastWrites;
};

ChangeId forwardChange(const Change& change) {
    return change.entry.isRollback() && change.entry.partner != ChangeId::None ? change.entry.partner : change.id;
}

} // namespace

bool LobPlan::hasAllPages() const {
    return storedLength && (*storedLength == 0 || !pages.empty()) &&
           std::ranges::none_of(pages, [](const Page& page) { return page.writes.empty(); });
}

LobPlan LobReader::trace(const Change& change, Side side, const LobLocator& locator) {
    const ChangeId id = forwardChange(change);
    const LobTimeline timeline(m_index, id, locator.id);
    const ContainerId container = change.entry.container;
    // A compensation has the values of its partner, swapped.
    if ((side == Side::Undo) == (id == change.id)) {
        const auto moment = timeline.oldValue();
        return moment ? traceAt(container, locator, *moment) : LobPlan{};
    }
    LobPlan plan = traceAt(container, locator, timeline.newValue());
    // Pages usually come before their locator. Where it has a length, it shows when they have not.
    if (!plan.hasAllPages() && locator.storage != LobLocator::Storage::IndexOnly) {
        plan = traceAt(container, locator, timeline.nextSighting());
    }
    plan.edits = timeline.edits();
    return plan;
}

LobPlan LobReader::traceEdit(const Change& change) {
    const LobId& lob = change.lobWork->lob;
    return traceAt(change.entry.container, {.id = lob}, LobTimeline(m_index, forwardChange(change), lob).nextEdit());
}

LobPlan LobReader::traceAt(ContainerId container, const LobLocator& locator, LobMoment moment) try {
    const std::vector<LobEvent> events = m_index.lobs().events(container, locator.id, moment);
    LobPlan plan;
    if (!locator.secureFile) {
        traceBasicFile(container, locator, events, moment, plan);
        return plan;
    }
    plan.storedLength = locator.storedLength;
    auto writes = writesByBlock(events);
    for (const Dba block : secureFileBlocks(container, locator, events, moment)) {
        plan.pages.push_back({writes[block]});
    }
    return plan;
} catch (const DecodeError&) {
    return {};
} catch (const ReadError&) {
    return {};
}

std::vector<Dba> LobReader::secureFileBlocks(ContainerId container, const LobLocator& locator,
                                             const std::vector<LobEvent>& events, LobMoment moment) {
    std::vector<Dba> blocks;
    if (locator.storage != LobLocator::Storage::HeaderBlock) {
        appendBlocks(locator.extents, blocks);
        return blocks;
    }
    std::vector<Dba> headers{locator.headerBlock};
    for (std::size_t i = 0; i < headers.size(); ++i) {
        std::vector<LobEvent> changes = m_index.lobs().unnamedEvents(container, headers[i], moment);
        changes.insert(changes.end(), events.begin(), events.end());
        std::ranges::sort(changes, {}, &LobEvent::moment);

        std::vector<LobExtent> extents;
        auto writes = writesByBlock(changes);
        for (const LobBlockWrite& write : writes[headers[i]]) {
            const LobBlockChange change = readWrite(write);
            if (change.replacesExtents) {
                extents.clear();
            }
            if (change.firstExtent > extents.size()) { // The start of the list was written before the logs.
                return {};
            }
            extents.resize(std::max(extents.size(), change.firstExtent + change.extents.size()));
            std::ranges::copy(change.extents, extents.begin() + change.firstExtent);
            if (i == 0 && !change.furtherHeaderBlocks.empty()) {
                headers.resize(1);
                headers.insert(headers.end(), change.furtherHeaderBlocks.begin(), change.furtherHeaderBlocks.end());
            }
        }
        appendBlocks(extents, blocks);
    }
    return blocks;
}

void LobReader::traceBasicFile(ContainerId container, const LobLocator& locator, const std::vector<LobEvent>& events,
                               LobMoment moment, LobPlan& plan) {
    std::optional<std::pair<std::uint32_t, std::uint16_t>> size;
    std::unordered_map<std::uint32_t, Dba> blockOfPage;
    for (const LobIndexEntry& entry : eventsOfKind<LobIndexEntry>(events)) {
        if (entry.firstPage == 0) {
            size = {entry.fullPages, entry.lastPageBytes};
        }
        for (std::uint32_t i = 0; i < entry.blocks.size() && entry.blocks[i] != Dba{}; ++i) {
            blockOfPage[entry.firstPage + i] = entry.blocks[i];
        }
    }
    if (locator.storage == LobLocator::Storage::Blocks) {
        size = {locator.fullPages, locator.lastPageBytes};
        std::vector<Dba> listed;
        appendBlocks(locator.extents, listed);
        for (std::uint32_t page = 0; page < listed.size(); ++page) {
            blockOfPage[page] = listed[page];
        }
    }

    const PageImages images = imagesOfPages(events, blockOfPage);
    std::uint64_t pages = images.empty() ? 0 : images.rbegin()->first + std::uint64_t{1};
    if (size) {
        pages = std::uint64_t{size->first} + (size->second > 0 ? 1 : 0);
    }
    if (pages > pageLimit || (images.empty() && pages > 0)) {
        return;
    }
    plan.pages.resize(pages);
    CachedWrites cached(m_index.lobs(), container, moment);
    for (const auto& [page, writes] : images) {
        const auto& write = std::get<LobBlockWrite>(writes.front().what);
        // A write through the cache may have changed the block, or moved a page whose block is not listed.
        if (page < pages && writes.size() == 1 &&
            !cached.follow(writes.front().moment, blockOfPage.contains(page) ? write.block : anyCachedLobBlock)) {
            plan.pages[page].writes = {write};
        }
    }
    if (size) {
        const std::uint64_t pageSize =
            images.empty() ? 0 : readWrite(std::get<LobBlockWrite>(images.begin()->second.front().what)).capacity;
        plan.storedLength = size->first * pageSize + size->second;
    }
}

bool LobReader::stream(const LobPlan& plan, const LobLocator& locator, const std::function<void(Bytes)>& take) {
    const bool compressed = locator.compression != LobLocator::Compression::None;
    ByteBuffer stored;
    const auto pass = [&](Bytes bytes) {
        if (compressed) {
            stored.insert(stored.end(), bytes.begin(), bytes.end());
        } else {
            take(bytes);
        }
    };
    if (locator.storage == LobLocator::Storage::Inline) {
        pass(locator.inlineData);
    } else {
        if (!plan.storedLength) {
            return false;
        }
        std::uint64_t left = *plan.storedLength;
        for (auto page = plan.pages.begin(); left > 0; ++page) {
            const auto content = page != plan.pages.end() ? readPage(*page) : std::nullopt;
            if (!content || content->knownFrom > 0) {
                return false;
            }
            const Bytes bytes = Bytes(content->bytes).first(std::min<std::uint64_t>(left, content->bytes.size()));
            pass(bytes);
            left -= bytes.size();
        }
    }
    const auto inflated = compressed ? inflateLob(locator, stored) : std::nullopt;
    if (inflated) {
        take(*inflated);
    }
    return !compressed || inflated;
}

std::optional<ByteBuffer> LobReader::editedBytes(const LobPlan& plan, const LobEdit& edit,
                                                 std::uint32_t bytesPerCharacter) {
    const auto logged =
        std::ranges::find_if(plan.pages, [](const LobPlan::Page& page) { return !page.writes.empty(); });
    const auto sample = logged != plan.pages.end() ? readPage(*logged) : std::nullopt;
    if (edit.action != LobAction::Write || edit.offset == 0 || !sample || sample->capacity == 0) {
        return std::nullopt;
    }
    ByteBuffer bytes;
    const std::uint64_t first = std::uint64_t{edit.offset - 1} * bytesPerCharacter;
    const std::uint64_t end = first + std::uint64_t{edit.amount} * bytesPerCharacter;
    for (std::uint64_t at = first; at < end; at = first + bytes.size()) {
        const std::uint64_t page = at / sample->capacity;
        const std::size_t inPage = at % sample->capacity;
        const auto content = page < plan.pages.size() ? readPage(plan.pages[page]) : std::nullopt;
        if (!content || inPage < content->knownFrom || inPage >= content->bytes.size()) {
            return std::nullopt;
        }
        const Bytes part =
            Bytes(content->bytes).subspan(inPage, std::min<std::uint64_t>(end - at, content->bytes.size() - inPage));
        bytes.insert(bytes.end(), part.begin(), part.end());
    }
    return bytes;
}

std::optional<LobReader::PageContent> LobReader::readPage(const LobPlan::Page& page) try {
    PageContent content;
    for (const LobBlockWrite& write : page.writes) {
        const LobBlockChange change = readWrite(write);
        if (change.wholeImage) {
            content = {};
        }
        content.capacity = change.capacity;
        for (const LobBlockChange::Fill& fill : change.fills) {
            // What lies between the known bytes and a fill beyond them is unknown, and then all before it counts so.
            if (fill.offset > content.bytes.size()) {
                content.knownFrom = fill.offset;
            } else if (fill.offset + fill.data.size() + fill.zeros >= content.knownFrom) {
                content.knownFrom = std::min<std::size_t>(content.knownFrom, fill.offset);
            }
            content.bytes.resize(std::max(content.bytes.size(), fill.offset + fill.data.size() + fill.zeros));
            std::fill_n(std::ranges::copy(fill.data, content.bytes.begin() + fill.offset).out, fill.zeros, 0);
        }
    }
    return content.bytes.empty() ? std::nullopt : std::optional(std::move(content));
} catch (const DecodeError&) {
    return std::nullopt;
} catch (const ReadError&) {
    return std::nullopt;
}

LobBlockChange LobReader::readWrite(const LobBlockWrite& write) {
    const Vector& vector = m_vectors.readVector(write.position, write.vector);
    if (vector.opcode == opcodes::cachedLobWrite) {
        throw DecodeError(NotDecoded::UnknownOpcode, msg("LOB block"));
    }
    return decodeLobBlock(m_vectors.context(write.position), vector);
}

} // namespace redoscope
