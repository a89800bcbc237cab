#pragma once

#include "core/base/os/File.h"
#include "core/session/follow/LearnedNames.h"
#include "core/session/follow/RedoPlace.h"

#include <set>

namespace redoscope {

/// How much of an output file is known to be good.
struct OutputMark {
    std::uint64_t bytes = 0;
    /// The checksum of the last of these bytes, so that no other file is ever cut to that length.
    std::uint32_t checksum = 0;

    bool operator==(const OutputMark&) const = default;
};

/// Where a run of `changes --follow` stands. Open transactions are not in it: the next run reads them from the logs
/// again.
struct ResumePoint {
    /// The options that decide which rows are printed, and how.
    std::string settings;
    std::optional<std::uint32_t> databaseId;
    /// How much of the output file is written; nothing for standard output.
    std::optional<OutputMark> output;
    /// By thread: what ended with this record or before it has been printed.
    std::map<std::uint16_t, RedoPlace> printed;
    LogByThread needed;
    std::set<LogGap> gaps;
    LearnedNames learnedNames;
    /// When tables were altered, and which dictionary files did not have to know of that.
    std::set<Scn> definitionChanges;
    std::string dictionaries;
    /// The tables that this run or an earlier one could name. Older resume files do not list them.
    NamedTables named;
    /// The options --charset and --national-charset, as far as they were given. A later run may add one.
    std::set<std::string> characterSets;
    /// A dictionary has had each name in the filter. A later one need not, since tables and columns get dropped.
    bool filterNamesFound = false;

    bool operator==(const ResumePoint&) const = default;
};

std::string toText(const ResumePoint& point);
Result<ResumePoint> parseResumePoint(std::string_view text, const std::string& name);

/// A resume file, which only one run at a time can have.
class ResumeFile {
public:
    static Result<std::unique_ptr<ResumeFile>> lock(const std::string& path);
    ResumeFile(std::string path, os::File lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}

    /// Nothing if there is no such file yet.
    Result<std::optional<ResumePoint>> read() const;
    /// Whenever the program or the machine stops, the file holds either this point or the one before.
    Result<void> write(const ResumePoint& point) const;

private:
    std::string m_path;
    os::File m_lock;
};

} // namespace redoscope
