#include "core/session/DictionarySearch.h"

#include "core/base/Text.h"
#include "core/base/io/PackedText.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/dictionary/mylog/MyLogList.h"
#include "core/dictionary/native/DictionaryFileFormat.h"
#include "core/dictionary/views/ViewHeader.h"
#include "core/model/import/Import.h"
#include "core/redo/log/ForeignFile.h"
#include "core/redo/log/LogOpener.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace redoscope {
namespace {

/// To read a member of a compressed bundle unpacks the bundle again, so only a few likely ones are examined.
void addLikelyMembers(const std::vector<FoundFile>& members, std::vector<FoundFile>& likely) {
    constexpr std::array otherEndings{".TRC", ".TRM", ".AUD", ".LOG", ".XML", ".SQL", ".SH", ".MD"};
    const std::size_t most = likely.size() + 8;
    for (const FoundFile& member : members) {
        const auto endsWith = [name = toUpper(member.path)](const char* ending) { return name.ends_with(ending); };
        if (likely.size() < most && std::ranges::none_of(otherEndings, endsWith)) {
            likely.push_back(member);
        }
    }
}

/// The files of the paths, and the members of their bundles, that are not logs.
std::vector<FoundFile> filesBesideLogs(const std::vector<std::string>& paths, const ChangeSource& source,
                                       const Problems& refusals) {
    const bool isExport = !source.has(Capability::LogHeaders);
    const auto skipped = std::ranges::find(refusals, &problems::filesSkipped, &Problem::kind);
    std::vector<FoundFile> others;
    // Unless several files were skipped, the refusals name them all, and no folder has to be listed again.
    if (!isExport && !source.catalogue().logs().empty() && (skipped == refusals.end() || skipped->occurrences == 1)) {
        for (const Problem& refusal : refusals) {
            if (isNoLog(refusal) || refusal.is(problems::filesSkipped)) {
                others.push_back({refusal.file, std::ranges::count(paths, refusal.file) == 0});
            }
        }
        return others;
    }
    std::set<std::string> logs;
    std::set<std::string> holders;
    for (const LogFile& log : source.catalogue().logs()) {
        logs.insert(log.name());
        holders.insert(fileOnDisk(log.name()));
    }
    Problems reportedByCatalogue;
    std::vector<FoundFile> bundles;
    for (FoundFile& file : findFiles(paths, reportedByCatalogue)) {
        if (isExport || !logs.contains(file.path)) {
            (holders.contains(file.path) ? bundles : others).push_back(std::move(file));
        }
    }
    // Bundles are listed only if more files were skipped than lie outside them.
    const auto outside = std::ranges::count_if(others, [&](const FoundFile& file) {
        const auto own = std::ranges::find(refusals, file.path, &Problem::file);
        return own == refusals.end() || own == skipped;
    });
    if (isExport || (skipped != refusals.end() && std::cmp_greater(skipped->occurrences, outside))) {
        for (const FoundFile& bundle : bundles) {
            auto members = membersOrSelf(bundle);
            std::erase_if(members,
                          [&](const FoundFile& one) { return logs.contains(one.path) || one.path == bundle.path; });
            addLikelyMembers(members, others);
        }
    }
    return others;
}

/// Exports, and some of our own reports and scripts, resemble a dictionary. A file in a folder has to do more than
/// that.
std::vector<FoundFile> dictionariesIn(const std::vector<FoundFile>& files) {
    std::vector<FoundFile> dictionaries;
    std::vector<FoundFile> tableLists;
    bool hasColumnList = false;
    for (const FoundFile& file : files) {
        if (!looksLikeDictionary(file.path) || looksLikeExport(file.path)) {
            continue;
        }
        const std::string start = file.inFolder ? readTextStart(file.path).value_or("") : "";
        if (!file.inFolder || isDictionaryFile(start)) {
            dictionaries.push_back(file);
        } else if (const auto header = viewHeaderIn(start); !header || header->missingNames().empty()) {
            const auto list = header ? std::nullopt : listKindOf(start);
            hasColumnList = hasColumnList || list == ListKind::Columns;
            (list == ListKind::Tables ? tableLists : dictionaries).push_back(file);
        }
    }
    if (hasColumnList) { // Any text with two numbers and a word on each line passes for a table list.
        dictionaries.insert(dictionaries.end(), tableLists.begin(), tableLists.end());
    }
    return dictionaries;
}

/// Takes back what the catalogue says of the dictionaries: that they are no redo logs, or were skipped.
void withdrawRefusals(Problems& refusals, const std::vector<FoundFile>& others,
                      const std::vector<std::string>& dictionaries) {
    const auto isSkip = [](const Problem& problem) { return problem.is(problems::filesSkipped); };
    const auto isDictionary = [&](const std::string& file) { return std::ranges::count(dictionaries, file) > 0; };
    const auto wasSkipped = [&](const std::string& file) {
        return std::ranges::none_of(refusals, [&](const Problem& own) { return own.file == file && !isSkip(own); });
    };
    if (const auto skipped = std::ranges::find_if(refusals, isSkip); skipped != refusals.end()) {
        const auto count = static_cast<std::uint64_t>(std::ranges::count_if(dictionaries, wasSkipped));
        skipped->occurrences -= std::min(count, skipped->occurrences);
        if (isDictionary(skipped->file)) {
            const auto next = std::ranges::find_if(
                others, [&](const FoundFile& file) { return !isDictionary(file.path) && wasSkipped(file.path); });
            skipped->file = next != others.end() ? next->path : fileOnDisk(skipped->file);
        }
    }
    std::erase_if(refusals, [&](const Problem& problem) {
        return isSkip(problem) ? problem.occurrences == 0 : isNoLog(problem) && isDictionary(problem.file);
    });
}

} // namespace

std::vector<std::string> findDictionariesAmongLogs(const std::vector<std::string>& paths, const ChangeSource& source,
                                                   Problems& refusals) {
    const std::vector<FoundFile> others = filesBesideLogs(paths, source, refusals);
    std::vector<std::string> found;
    std::ranges::transform(dictionariesIn(others), std::back_inserter(found), &FoundFile::path);
    withdrawRefusals(refusals, others, found);
    return found;
}

Message doubtAbout(const std::vector<const DictionarySource*>& ofOneFile, const ChangeSource& changes) {
    if (!changes.has(Capability::LogHeaders)) {
        return msg("nothing shows that this dictionary is of the export's database and time");
    }
    if (std::ranges::none_of(ofOneFile, &DictionaryOrigin::namesDatabase, &DictionarySource::origin)) {
        return msg("this dictionary does not say which database it is of");
    }
    std::set<std::uint32_t> incarnations;
    std::set<std::uint32_t> activations;
    Scn firstScn = infiniteScn;
    for (const LogFile& log : changes.catalogue().logs()) {
        if (changes.catalogue().role(log.id) == LogRole::Read) {
            incarnations.insert(log.header.incarnation.resetlogsId);
            activations.insert(log.header.activationId);
            firstScn = std::min(firstScn, log.header.firstScn);
        }
    }
    for (const DictionarySource* source : ofOneFile) {
        const DictionaryOrigin& origin = source->origin;
        // A copy that was restored from this database has the same DBID.
        if ((origin.resetlogsId && !incarnations.contains(*origin.resetlogsId)) ||
            (origin.activationId && !activations.contains(*origin.activationId))) {
            return msg("this dictionary is of another incarnation, or of a copy of the database");
        }
        if (source->precedence == Precedence::Snapshot && !origin.scn) {
            return msg("this dictionary does not say at which SCN it was taken");
        }
        if (source->precedence == Precedence::Snapshot && *origin.scn < firstScn) {
            return msg("this dictionary is of SCN {0}, before the logs begin, and lacks any DDL in between",
                       toString(*origin.scn));
        }
    }
    return {};
}

} // namespace redoscope
