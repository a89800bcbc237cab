#include "core/session/follow/ChangeFeed.h"

#include "core/base/Text.h"
#include "core/base/io/IoProblems.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/Names.h"
#include "core/model/ddl/DdlProblems.h"
#include "core/model/ddl/TableEdit.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/session/follow/FilterNames.h"
#include "core/session/follow/FollowProblems.h"
#include "core/types/CharacterSets.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <thread>
#include <utility>

namespace redoscope {
namespace {

/// A checkpoint waits for the disk. In a long catch-up they begin close together, so that even a run that is soon
/// killed gets somewhere, and then move apart.
constexpr std::uint32_t rowsToFirstCheckpoint = 1000;
constexpr std::uint32_t mostRowsPerCheckpoint = 100'000;

std::string settingsOf(const FeedOptions& options) {
    const Selection& selection = options.selection;
    const RedoRange& range = selection.range;
    const RedoRange all;
    const OutputFormat& format = outputFormat(options.format);
    std::string text = fmt::format("--format {}", format.name);
    const auto add = [&](bool given, const std::string& option) { text += given ? ' ' + printable(option) : ""; };
    add(format.traits.guardsFormulas && options.guard == CsvGuard::None, "--exact-csv");
    add(options.form == ValueForm::Stored, "--raw");
    add(selection.committedOnly, "--committed-only");
    add(selection.includeLocks, "--locks");
    add(range.firstScn != all.firstScn, "--start-scn " + toString(range.firstScn));
    add(range.lastScn != all.lastScn, "--end-scn " + toString(range.lastScn));
    add(range.firstTime != all.firstTime, "--start-time " + toString(range.firstTime));
    add(range.lastTime != all.lastTime, "--end-time " + toString(range.lastTime));
    add(!selection.filter.isEmpty(), "--filter " + enquote(selection.filter.text(), '"'));
    add(!options.outputFile.empty(), "--output");
    return text;
}

std::set<std::string> characterSetOptionsOf(const DictionaryChoices& choices) {
    std::set<std::string> options;
    if (choices.characterSet != CharacterSetId::Unknown) {
        options.insert("--charset " + nameOf(choices.characterSet));
    }
    if (choices.nationalCharacterSet != CharacterSetId::Unknown) {
        options.insert("--national-charset " + nameOf(choices.nationalCharacterSet));
    }
    return options;
}

std::string stampsOf(const Dictionary& dictionary) {
    std::string text;
    for (const auto& source : dictionary.sources()) {
        const FileStamp stamp = stampOf(source->file).value_or(FileStamp{});
        text += fmt::format("{}:{};", stamp.size, stamp.modified);
    }
    return text;
}

/// Whether a dictionary file shows the table as it was after that SCN.
bool hasTableAfter(const Dictionary& loaded, ObjectId table, std::optional<ContainerId> container, Scn scn) {
    return std::ranges::any_of(loaded.sources(), [&](const auto& source) {
        const DictionaryOrigin& origin = source->origin;
        return origin.scn >= scn && (!origin.container || origin.container == container) &&
               source->tables.contains(table);
    });
}

/// A reader of the feed has only the rows to go by, and would take those of such a transaction for all of it.
std::string_view lackOf(const TransactionEntry& transaction) {
    if (transaction.flags.has(TransactionFlag::LostRedo)) {
        return "its transaction is incomplete: it was open across a gap or damage";
    }
    return transaction.flags.has(TransactionFlag::BeginSeen)
               ? ""
               : "its transaction is incomplete: it began in a gap, or before the logs";
}

void forEachChangeOf(const FinishedWork& work, const Index& index, const auto& visit) {
    if (work.transaction == TransactionId::None) {
        visit(work.change);
        return;
    }
    const TransactionEntry transaction = index.transactions()[work.transaction];
    for (std::uint32_t place = 0; place < transaction.members.count; ++place) {
        visit(index.transactions().member(transaction, place));
    }
}

/// Also where neither exists yet.
bool isSamePath(const std::string& left, const std::string& right) {
    std::error_code ignored;
    const auto resolved = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    return resolved(left) == resolved(right);
}

} // namespace

Result<std::unique_ptr<ChangeFeed>> ChangeFeed::open(FeedOptions options, Output& output) {
    if (const auto allowed = options.session.mayWrite(options.outputFile); !allowed) {
        return tl::unexpected(allowed.error());
    }
    auto feed = std::make_unique<ChangeFeed>(std::move(options));
    const auto opened = feed->resume().and_then([&] { return feed->openOutput(output); });
    if (!opened) {
        return tl::unexpected(opened.error());
    }
    const FeedOptions& given = feed->m_options;
    FollowOptions follow{.paths = given.session.request().paths,
                         .choice = given.session.request().history,
                         .indexing = {.indexOrganized = indexOrganizedTables(feed->loaded()),
                                      .onProgress = [onWork = given.onWork](const IndexProgress&) { onWork(); }},
                         .patience = given.patience,
                         .needed = feed->m_point.needed};
    follow.choice.databaseId = feed->m_point.databaseId ? feed->m_point.databaseId : follow.choice.databaseId;
    feed->m_follower = std::make_unique<Follower>(std::move(follow));
    feed->m_follower->logs().setEarlierGaps(feed->m_point.gaps);
    return feed;
}

Result<void> ChangeFeed::resume() {
    const std::string& path = m_options.resumeFile;
    m_point.settings = settingsOf(m_options);
    m_point.characterSets = characterSetOptionsOf(loaded().choices());
    if (path.empty()) {
        return {};
    }
    if (!m_options.outputFile.empty() && isSamePath(path, m_options.outputFile)) {
        return failure(problems::unwritable, path, {msg("it cannot be both the output and the resume file")});
    }
    auto file = ResumeFile::lock(path);
    const auto saved = file.and_then([](const auto& locked) { return locked->read(); });
    if (!saved) {
        return tl::unexpected(saved.error());
    }
    m_resumeFile = std::move(*file);
    m_saved = *saved;
    // A run that was refused before its first row must not stand in the way of the corrected command.
    if (m_saved && m_saved->settings != m_point.settings && m_saved->printed.empty() &&
        m_saved->output.value_or(OutputMark{}).bytes == 0) {
        m_saved.reset();
    }
    if (!m_saved) {
        // A run writes its resume file before its first row, so these rows are not those of a run that was killed.
        if (stampOf(m_options.outputFile).value_or(FileStamp{}).size > 0) {
            return failure(problems::cannotResume, path,
                           {msg("there is no such file, but {0} is not empty; name its resume file, or remove "
                                "it to start again",
                                m_options.outputFile)});
        }
        return {};
    }
    if (m_saved->settings != m_point.settings || m_saved->output.has_value() == m_options.outputFile.empty()) {
        return failure(problems::cannotResume, path, {msg("it was made with other options: {0}", m_saved->settings)});
    }
    if (const auto chosen = m_options.session.request().history.databaseId;
        chosen && m_saved->databaseId.value_or(*chosen) != *chosen) {
        return failure(problems::cannotResume, path, {msg("it was made for another database")});
    }
    std::set<std::string> characterSets = m_point.characterSets;
    for (const std::string& option : m_saved->characterSets) {
        if (!characterSets.contains(option)) {
            return failure(problems::cannotResume, path, {msg("it was made with other options: {0}", option)});
        }
    }
    m_point = *m_saved;
    m_point.characterSets = std::move(characterSets);
    return {};
}

Result<void> ChangeFeed::openOutput(Output& otherwise) {
    if (const std::string& path = m_options.outputFile; !path.empty()) {
        auto file = GrowingFile::open(path, m_point.output.value_or(OutputMark{}),
                                      outputFormat(m_options.format).traits.hasHeader);
        if (!file) {
            return tl::unexpected(file.error());
        }
        m_file = std::move(*file);
    }
    m_output = m_file != nullptr ? m_file.get() : &otherwise;
    m_rows = std::make_unique<RowPrinter>(m_options.format, *m_output, m_options.guard);
    return checkpoint();
}

Result<bool> ChangeFeed::poll(const std::stop_token& stop) {
    const FollowNews news = m_follower->poll(stop);
    return print(news, stop).map([&] { return news.any; });
}

Result<void> ChangeFeed::finish(const std::stop_token& stop) {
    return m_resumeFile == nullptr ? print(m_follower->finish(stop), stop) : Result<void>();
}

Result<void> ChangeFeed::print(const FollowNews& news, const std::stop_token& stop) {
    const auto index = m_follower->index();
    if (index != nullptr && news.mayChangeNames) {
        if (auto learned = learn(index, stop); !learned) {
            return learned;
        }
    }
    if (index == nullptr || stop.stop_requested()) { // The names may be half learned.
        return {};
    }
    auto named = checkStillNamed(news, *index).and_then([&] { return checkFilterNames(news, *index); }).and_then([&] {
        return checkFilter(news, *index);
    });
    if (!named) {
        return named;
    }
    const Catalogue& catalogue = index->catalogue();
    m_point.databaseId = catalogue.databases().front().id;
    for (const ThreadLogs& thread : catalogue.threads()) {
        m_point.needed.try_emplace(thread.thread, LogSerial::of(catalogue.log(thread.entries.front().log)));
    }
    m_point.gaps.merge(m_follower->logs().gaps());

    ChangeReader reader(*index, m_learned.dictionary);
    std::uint32_t rowsPerCheckpoint = rowsToFirstCheckpoint;
    // One record can finish several pieces of work, which stand or fall together.
    for (auto work = news.finished.begin(); work != news.finished.end();) {
        const auto others = std::find_if(work, news.finished.end(), [&](const FinishedWork& other) {
            return other.thread != work->thread || other.place != work->place;
        });
        if (RedoPlace& printed = m_point.printed[work->thread]; printed < work->place) {
            std::for_each(work, others, [&](const FinishedWork& each) { printWork(each, reader); });
            printed = work->place;
        }
        work = others;
        if (stop.stop_requested() || m_output->failed()) {
            return checkpoint();
        }
        if (m_rowsSinceCheckpoint >= rowsPerCheckpoint) {
            rowsPerCheckpoint = std::min(2 * rowsPerCheckpoint, mostRowsPerCheckpoint);
            if (auto saved = checkpoint(); !saved) {
                return saved;
            }
        }
    }
    m_point.needed = m_follower->needed();
    return checkpoint();
}

Result<void> ChangeFeed::learn(const std::shared_ptr<const Index>& index, const std::stop_token& stop) {
    Session session = m_options.session;
    session.continueWith(index);
    session.learnNames(stop);
    m_learned = session.names();
    if (stop.stop_requested() || m_resumeFile == nullptr) { // What is half learned would look lost.
        return {};
    }
    if (auto noted = noteDictionaryFiles(); !noted) {
        return noted;
    }
    if (const auto lost = m_point.learnedNames.update(m_learned, loaded())) {
        return failure(problems::namesGone, m_options.resumeFile, {*lost});
    }
    m_namedNow = {};
    m_namedNow.add(m_learned.dictionary);
    m_point.named.add(m_learned.dictionary);
    return loaded().sources().empty() ? Result<void>() : noteDefinitionChanges(index->catalogue());
}

Result<void> ChangeFeed::noteDictionaryFiles() {
    const std::string stamps = stampsOf(loaded());
    if (stamps == m_point.dictionaries) {
        return {};
    }
    // Where the resume file lists the named tables, checkStillNamed() can tell whether fewer files will do.
    const bool hasFewer = std::ranges::count(stamps, ';') < std::ranges::count(m_point.dictionaries, ';');
    if (hasFewer && (stamps.empty() || m_point.named.objects.empty()) &&
        std::ranges::none_of(m_learned.builds, &DictionaryBuild::complete)) {
        return failure(problems::cannotResume, m_options.resumeFile,
                       {msg("a dictionary of the earlier run is missing; give it again with --dictionary")});
    }
    // A newer dictionary lacks the tables that were dropped meanwhile, which matters only if they have rows to print.
    for (const auto& [container, object] : std::exchange(m_point.learnedNames.tables, {})) {
        m_point.named.add(container, {object});
    }
    m_point.dictionaries = stamps;
    m_point.definitionChanges.clear();
    return {};
}

Result<void> ChangeFeed::noteDefinitionChanges(const Catalogue& catalogue) {
    std::set<Scn>& changes = m_point.definitionChanges;
    Scn firstScn = infiniteScn;
    for (const ThreadLogs& thread : catalogue.threads()) {
        firstScn = std::min(firstScn, catalogue.log(thread.entries.front().log).header.firstScn);
    }
    if (!changes.empty() && *changes.begin() < firstScn) {
        return failure(problems::definitionChangeGone, m_options.resumeFile, {toString(*changes.begin())});
    }
    for (const auto& source : m_learned.dictionary.sources()) {
        for (const auto& [object, versions] : source->versions) {
            for (std::size_t later = 1; later < versions.size() && source->precedence == Precedence::Followed;
                 ++later) {
                if (const Scn altered = versions[later - 1].until;
                    !hasTableAfter(loaded(), object, source->origin.container, altered) &&
                    !differOnlyInRules(versions[later - 1], versions[later])) {
                    changes.insert(altered);
                }
            }
        }
    }
    return {};
}

Result<void> ChangeFeed::checkFilter(const FollowNews& news, const Index& index) const {
    const Filter& filter = m_options.selection.filter;
    ChangeId first = ChangeId::None;
    for (auto work = news.finished.begin(); work != news.finished.end() && !filter.isEmpty(); ++work) {
        forEachChangeOf(*work, index, [&first](ChangeId id) { first = std::min(first, id); });
    }
    const auto fault = first != ChangeId::None ? filter.check(index, m_learned.dictionary, first) : std::nullopt;
    return fault ? failure(problems::unfitFilter, "", {fault->message}) : Result<void>();
}

Result<void> ChangeFeed::checkStillNamed(const FollowNews& news, const Index& index) const {
    if (m_point.named == m_namedNow) {
        return {};
    }
    std::optional<ObjectId> lost;
    const auto check = [&](ChangeId id) {
        const ChangeEntry change = index.changes()[id];
        if (change.operation != Operation::Ddl && !m_namedNow.contains(change.container, change.object) &&
            m_point.named.contains(change.container, change.object)) {
            lost = change.object;
        }
    };
    for (const FinishedWork& work : news.finished) {
        if (!isPrinted(work)) {
            forEachChangeOf(work, index, check);
        }
        if (lost) {
            return failure(problems::cannotResume, m_options.resumeFile,
                           {msg("object {0} has new changes, but has lost its name; give a dictionary that has it",
                                toNumber(*lost))});
        }
    }
    return {};
}

Result<void> ChangeFeed::checkFilterNames(const FollowNews& news, const Index& index) {
    const Filter& filter = m_options.selection.filter;
    if (m_resumeFile == nullptr || !needsNames(filter)) {
        return {};
    }
    const Dictionary& names = m_learned.dictionary;
    bool hasUsersChange = false;
    bool hasUnnamedChange = false;
    const auto note = [&](ChangeId id) {
        const ChangeEntry change = index.changes()[id];
        if (change.operation != Operation::Ddl && !isSystemChange(change, index, names)) {
            hasUsersChange = true;
            hasUnnamedChange = hasUnnamedChange || tableOf(change, names) == nullptr;
        }
    };
    for (const FinishedWork& work : news.finished) {
        if (!isPrinted(work)) {
            forEachChangeOf(work, index, note);
        }
    }
    if (!hasUsersChange) {
        return {};
    }
    // Without a dictionary, the few tables that were created in the logs say nothing of the others.
    const bool hasDictionary =
        !loaded().sources().empty() || std::ranges::any_of(m_learned.builds, &DictionaryBuild::complete);
    if (!namesUsersTable(names) || (hasUnnamedChange && !hasDictionary && !listsItsTables(filter))) {
        return failure(problems::cannotResume, m_options.resumeFile,
                       {msg("the filter needs the names of tables; give a dictionary with --dictionary")});
    }
    if (const auto unknown = m_point.filterNamesFound ? std::nullopt : findUnknownName(filter, names)) {
        return failure(problems::cannotResume, m_options.resumeFile, {*unknown});
    }
    m_point.filterNamesFound = true;
    return {};
}

bool ChangeFeed::isPrinted(const FinishedWork& work) const {
    const auto printed = m_point.printed.find(work.thread);
    return printed != m_point.printed.end() && !(printed->second < work.place);
}

void ChangeFeed::printWork(const FinishedWork& work, ChangeReader& reader) {
    const Index& index = reader.index();
    const std::string_view lack =
        work.transaction != TransactionId::None ? lackOf(index.transactions()[work.transaction]) : "";
    forEachChangeOf(work, index, [&](ChangeId id) { printChange(id, reader, lack); });
}

void ChangeFeed::printChange(ChangeId id, ChangeReader& reader, std::string_view lack) {
    const Index& index = reader.index();
    m_options.onWork();
    // An online log can be reused at any moment, and a filter on values would then skip the change silently.
    const LogFile& log = index.catalogue().log(index.changes()[id].position.log);
    if (log.state != LogState::Archived && !m_unreadable.contains(log.name()) && reader.read(id).readError) {
        FollowedLogs& logs = m_follower->logs();
        for (logs.findMoved(); logs.awaitsCopy(); logs.findMoved()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
        if (const auto error = reader.read(id).readError) {
            m_unreadable.try_emplace(error->file, *error);
        }
    }
    if (!isSelected(id, m_options.selection, reader)) {
        return;
    }
    const NamedChange change = readNamed(reader, id);
    if (change.raw.readError) {
        m_unreadable.try_emplace(change.raw.readError->file, *change.raw.readError);
    }
    addChange(*m_rows, change, index, m_learned.dictionary, m_options.form, lack);
    m_rows->endRow();
    ++m_rowsSinceCheckpoint;
}

Result<void> ChangeFeed::checkpoint() {
    m_rows->finish();
    m_rowsSinceCheckpoint = 0;
    if (auto flushed = m_output->finish(); !flushed || m_resumeFile == nullptr || m_point == m_saved) {
        return flushed;
    }
    if (m_file != nullptr) {
        const auto mark = m_file->mark();
        if (!mark) {
            return tl::unexpected(mark.error());
        }
        m_point.output = *mark;
    }
    m_saved = m_point;
    return m_resumeFile->write(m_point);
}

Problems ChangeFeed::problems(bool isEnd) const {
    Problems all = m_follower->problems();
    for (const auto& [file, problem] : m_unreadable) {
        all.push_back(problem);
    }
    // More redo can complete a build, or bring changes in a dictionary's container.
    std::ranges::copy_if(m_learned.problems, std::back_inserter(all), [&](const Problem& problem) {
        return isEnd || !(problem.is(problems::buildLacksLogs) || problem.is(problems::buildUnusable) ||
                          problem.is(problems::foreignContainer));
    });
    return all;
}

} // namespace redoscope
