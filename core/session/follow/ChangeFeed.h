#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/output/tables/ChangeRows.h"
#include "core/session/Session.h"
#include "core/session/follow/Follower.h"
#include "core/session/follow/GrowingFile.h"

namespace redoscope {

struct FeedOptions {
    /// With its dictionaries loaded. Its paths are followed.
    Session session;
    FollowClock::duration patience = defaultPatience;
    Selection selection;
    Format format = Format::Table;
    CsvGuard guard = CsvGuard::Apostrophe;
    ValueForm form = ValueForm::Named;
    /// Empty for stdout, and for a run that cannot be resumed.
    std::string outputFile;
    std::string resumeFile;
    /// Called often while redo is read and rows are printed, so that the caller can notice a signal.
    std::function<void()> onWork = [] {};
};

/// Prints the changes of each transaction when it has ended, since only then is it known what became of them. With a
/// resume file it leaves out what an earlier run has printed, and notes each step after its rows are safe. It
/// fails rather than go on without names that it had, since no later run would return to the rows that a filter missed.
class ChangeFeed {
public:
    /// `output` is written to unless there is an output file.
    static Result<std::unique_ptr<ChangeFeed>> open(FeedOptions options, Output& output);
    explicit ChangeFeed(FeedOptions options) : m_options(std::move(options)) {}

    /// Says whether there was anything new. After a stop or a failure, only problems() may be called.
    Result<bool> poll(const std::stop_token& stop);
    /// Without a resume file, this prints what was waited for and the transactions that are still open.
    Result<void> finish(const std::stop_token& stop);

    Follower& follower() { return *m_follower; }
    /// With `isEnd`, also those of the dictionary that more redo could have cleared up.
    Problems problems(bool isEnd) const;

private:
    const Dictionary& loaded() const { return m_options.session.loaded().dictionary; }
    Result<void> resume();
    Result<void> openOutput(Output& otherwise);
    Result<void> print(const FollowNews& news, const std::stop_token& stop);
    Result<void> learn(const std::shared_ptr<const Index>& index, const std::stop_token& stop);
    /// These three fail where names have been lost.
    Result<void> noteDictionaryFiles();
    Result<void> noteDefinitionChanges(const Catalogue& catalogue);
    Result<void> checkStillNamed(const FollowNews& news, const Index& index) const;
    /// Checks the filter against the tables of the finished work, before any of it is printed or counted as done.
    Result<void> checkFilter(const FollowNews& news, const Index& index) const;
    /// Fails rather than let a resume move past users' changes with a filter whose names nothing has.
    Result<void> checkFilterNames(const FollowNews& news, const Index& index);
    bool isPrinted(const FinishedWork& work) const;
    void printWork(const FinishedWork& work, ChangeReader& reader);
    void printChange(ChangeId id, ChangeReader& reader, std::string_view lack);
    /// Makes the rows so far safe, and then notes that they are.
    Result<void> checkpoint();

    FeedOptions m_options;
    std::unique_ptr<ResumeFile> m_resumeFile;
    ResumePoint m_point;
    std::optional<ResumePoint> m_saved;
    std::unique_ptr<GrowingFile> m_file;
    Output* m_output = nullptr;
    std::unique_ptr<RowPrinter> m_rows;
    std::uint32_t m_rowsSinceCheckpoint = 0;

    std::unique_ptr<Follower> m_follower;
    LearnedDictionary m_learned;
    NamedTables m_namedNow;
    /// By file, the first change that could not be read back.
    std::map<std::string, Problem> m_unreadable;
};

} // namespace redoscope
