#include "core/redo/log/LogOpener.h"

#include "core/base/Text.h"
#include "core/base/io/IoProblems.h"
#include "core/base/io/UnpackedSource.h"
#include "core/redo/log/ForeignFile.h"
#include "core/redo/log/HeaderRecovery.h"
#include "core/redo/log/LogProblems.h"
#include "core/redo/log/TextMode.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

namespace redoscope {
namespace {

constexpr std::string_view memberMark = "::";
/// Compressed logs in a compressed tar file take three.
constexpr int deepestPacking = 4;
constexpr std::size_t mostMembers = 1'000'000;
/// So that sums and products of sizes cannot overflow.
constexpr std::uint64_t mostBytes = std::uint64_t{1} << 50;
/// A bundle that merely lies in a folder is given up if it has no log this near its start.
constexpr std::uint64_t patienceInBytes = std::uint64_t{64} << 20;

/// Redo shrinks to a fifth or a tenth. Only a file made to exhaust the disk comes near this.
std::uint64_t mostUnpacked(const ByteSource& packed) {
    constexpr std::uint64_t highestRatio = 2000;
    constexpr std::uint64_t alwaysAllowed = std::uint64_t{4} << 30;
    return std::clamp(std::min(packed.size(), mostBytes) * highestRatio, alwaysAllowed, mostBytes);
}

/// Text that is stored without compression has such line ends too, so only a fault in unpacking is proof.
bool isRuinedByTextMode(const ByteSource& packed, const ByteSource& unpacked) {
    if (!readStart(packed, 16U << 10).map([](Bytes start) { return hasLineEndsOfText(start); }).value_or(false)) {
        return false;
    }
    std::array<std::uint8_t, 1> beyond{};
    const auto read = unpacked.read(patienceInBytes, beyond);
    return !read && read.error().is(problems::unreadable);
}

/// One refusal for a bundle that has no log, from those of its members.
LogOpener::Opened refusalOfBundle(const FoundFile& bundle, std::span<const LogOpener::Opened> members) {
    for (const LogOpener::Opened& member : members) {
        // It is about the bundle itself, or about what keeps a log in it from being read.
        const Problem& refusal = member.log.error();
        if (refusal.file == bundle.path || refusal.is(problems::unwritable) ||
            (!isNoLog(refusal) && isNamedLikeLog(member.file.path))) {
            return {bundle, member.log};
        }
    }
    const auto isOfPackedLog = [](const LogOpener::Opened& member) {
        return member.log.error().is(problems::compressedFile) && isNamedLikeLog(member.file.path);
    };
    if (const auto packed = std::ranges::find_if(members, isOfPackedLog); packed != members.end()) {
        return {{packed->file.path, bundle.inFolder}, packed->log};
    }
    if (members.size() == 1 && isNoLog(members.front().log.error()) &&
        !members.front().log.error().is(problems::notRedo)) {
        Problem refusal = members.front().log.error();
        refusal.file = bundle.path;
        return {bundle, tl::unexpected(refusal)};
    }
    return {bundle, failure(problems::bundleWithoutLogs, bundle.path)};
}

} // namespace

bool isNamedLikeLog(std::string_view path) {
    const std::string name = toUpper(fileName(path));
    const auto nameHas = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    const bool online = nameHas("REDO") && name.ends_with(".LOG");
    constexpr std::array packedEndings{".GZ", ".ZST", ".BZ2", ".XZ", ".ZIP", ".Z", ".7Z", ".RAR", ".LZ4"};
    const bool packedLog =
        (nameHas(".ARC.") || nameHas(".DBF.")) &&
        std::ranges::any_of(packedEndings, [&](const char* ending) { return name.ends_with(ending); });
    return online || packedLog || name.ends_with(".ARC") || name.ends_with(".DBF") || name.ends_with(".RDO");
}

std::string fileOnDisk(const std::string& name) {
    std::error_code ignored;
    for (auto mark = name.find(memberMark); mark != std::string::npos; mark = name.find(memberMark, mark + 1)) {
        if (std::filesystem::is_regular_file(name.substr(0, mark), ignored) &&
            !std::filesystem::exists(name, ignored)) {
            return name.substr(0, mark);
        }
    }
    return name;
}

bool holdsLogs(const std::string& path) {
    Problems ignored;
    return std::ranges::any_of(LogOpener(ignored).open({path, true}),
                               [](const auto& opened) { return opened.log.has_value(); });
}

std::vector<LogOpener::Opened> LogOpener::open(const FoundFile& file) {
    if (const std::string bundle = fileOnDisk(file.path); bundle != file.path) {
        if (!m_bundles.contains(bundle)) {
            m_bundles[bundle] = open({bundle});
        }
        const auto& members = m_bundles[bundle];
        const auto found =
            std::ranges::find_if(members, [&](const Opened& member) { return member.file.path == file.path; });
        return {{file, found != members.end()
                           ? found->log
                           : failure(problems::unreadable, file.path, {msg("the bundle has no such member")})}};
    }
    if (const auto source = openFile(file.path)) {
        m_mostUnpacked = mostUnpacked(**source);
        look(file, *source, 0, true);
    } else {
        m_opened.push_back({file, tl::unexpected(source.error())});
    }
    return std::exchange(m_opened, {});
}

void LogOpener::look(const FoundFile& file, const std::shared_ptr<const ByteSource>& source, int depth,
                     bool sizeIsKnown) {
    const Packing packing =
        readStart(*source, 512).map([](Bytes start) { return packingOf(start); }).value_or(Packing::None);
    // A zip file is read from its end, which is not known within a stream.
    if (packing == Packing::None || depth == deepestPacking || (packing == Packing::Zip && !sizeIsKnown)) {
        m_opened.push_back({file, openPlain(file, source, sizeIsKnown)});
    } else if (packing == Packing::Stream) {
        const auto unpacked = unpackedEntry(source, packing, 0, file.path, m_mostUnpacked);
        if ((!file.inFolder || isNamedLikeLog(file.path)) && isRuinedByTextMode(*source, *unpacked)) {
            m_opened.push_back({file, failure(problems::ruinedByTextMode, file.path)});
        } else {
            look(file, unpacked, depth + 1, false);
        }
    } else {
        lookIntoBundle(file, source, packing, depth + 1);
    }
}

Result<LogFile> LogOpener::openPlain(const FoundFile& file, const std::shared_ptr<const ByteSource>& source,
                                     bool sizeIsKnown) {
    Problems faults;
    Result<LogFile> log = m_recovery == HeaderRecovery::On
                              ? openAndRecoverLog(source, faults, {sizeIsKnown, file.inFolder})
                              : openLog(source, faults);
    if (!log && log.error().is(problems::notRedo)) {
        log = tl::unexpected(nameForeignBytes(*source).value_or(log.error()));
    }
    if (log && !sizeIsKnown) {
        if (const auto fits = checkUnpackedSize(file.path, log->fileBlocks * log->layout.blockSize); !fits) {
            return tl::unexpected(fits.error());
        }
        if (log->aligned == nullptr) { // Its header is believed; if the stream ends earlier, the scan reports that.
            log->source = sliceOf(source, source->name(), 0, std::uint64_t{log->endBlock} * log->layout.blockSize);
        }
    }
    m_problems.insert(m_problems.end(), faults.begin(), faults.end());
    return log;
}

Result<void> LogOpener::checkUnpackedSize(const std::string& name, std::uint64_t size) const {
    if (size <= m_mostUnpacked) {
        return {};
    }
    return failure(problems::unpacksTooLarge, name, {std::to_string(size >> 20), std::to_string(m_mostUnpacked >> 20)});
}

void LogOpener::checkEndOf(const ByteSource& bundle, std::uint64_t position) {
    constexpr std::uint64_t mostPadding = 1U << 20;
    std::array<std::uint8_t, 1> beyond{};
    if (const auto end = bundle.read(position + mostPadding, beyond); !end) {
        m_problems.push_back({&problems::packingDamaged, bundle.name(), {"", end.error().cause()}});
    }
}

void LogOpener::lookIntoBundle(const FoundFile& file, const std::shared_ptr<const ByteSource>& bundle, Packing packing,
                               int depth) {
    const auto first = static_cast<std::ptrdiff_t>(m_opened.size());
    bool hasLog = false;
    std::uint64_t passed = 0;
    ArchiveReader reader(bundle, packing);
    for (std::size_t place = 0; hasLog || !file.inFolder || passed < patienceInBytes; ++place) {
        const auto entry = place < mostMembers
                               ? reader.next()
                               : failure(problems::unreadable, file.path, {msg("it has over a million members")});
        if (!entry) {
            m_opened.push_back({file, tl::unexpected(entry.error())});
            return;
        }
        if (!*entry) {
            if (hasLog) {
                checkEndOf(*bundle, reader.position());
            }
            break;
        }
        const auto& [name, size, offset, isFile, isEncrypted] = **entry;
        if (!isFile) {
            continue;
        }
        const FoundFile member{file.path + std::string(memberMark) + name, true};
        if (isEncrypted || (packing == Packing::Zip && isPartOfWorkbook(name))) {
            m_opened.push_back(
                {member, failure(isEncrypted ? problems::lockedZip : problems::workbook, file.path, {name})});
            continue;
        }
        const std::uint64_t length = size.value_or(m_mostUnpacked);
        if (const auto fits = checkUnpackedSize(file.path, size ? passed + std::min(*size, mostBytes) : 0); !fits) {
            m_opened.push_back({file, tl::unexpected(fits.error())});
            return;
        }
        const auto before = static_cast<std::ptrdiff_t>(m_opened.size());
        look(member,
             offset ? sliceOf(bundle, member.path, *offset, length)
                    : unpackedEntry(bundle, packing, place, member.path, length),
             depth, size.has_value());
        hasLog = hasLog || std::any_of(m_opened.begin() + before, m_opened.end(),
                                       [](const Opened& one) { return one.log.has_value(); });
        passed += size.value_or(0);
    }
    if (!hasLog) {
        const Opened whole = refusalOfBundle(file, std::span(m_opened).subspan(static_cast<std::size_t>(first)));
        m_opened.erase(m_opened.begin() + first, m_opened.end());
        m_opened.push_back(whole);
    }
}

} // namespace redoscope
