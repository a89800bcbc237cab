#include "core/follow/ChangeFeed.h"

#include "core/base/Text.h"
#include "core/changes/ChangeReader.h"
#include "core/changes/Names.h"
#include "core/follow/FollowProblems.h"
#include "core/io/IoProblems.h"
#include "core/report/GuardedFile.h"
#include "core/schema/SchemaProblems.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <thread>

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
    const std::array formats{"table", "csv", "jsonl"};
    std::string text = fmt::format("--format {}", formats.at(toNumber(options.format)));
    const auto add = [&](bool given, const std::string& option) { text += given ? ' ' + printable(option) : ""; };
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

std::string stampsOf(const Dictionary& dictionary) {
    std::string text;
    for (const auto& source : dictionary.sources()) {
        const FileStamp stamp = stampOf(source->file).value_or(FileStamp{});
        text += fmt::format("{}:{};", stamp.size, stamp.modified);
    }
    return text;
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
    auto feed = std::make_unique<ChangeFeed>(std::move(options));
    const auto opened = feed->resume().and_then([&] { return feed->openOutput(output); });
    if (!opened) {
        return tl::unexpected(opened.error());
    }
    FollowOptions follow = feed->m_options.follow;
    follow.indexing.indexOrganized = indexOrganizedTables(feed->m_options.dictionary);
    follow.needed = feed->m_point.needed;
    follow.choice.databaseId = feed->m_point.databaseId ? feed->m_point.databaseId : follow.choice.databaseId;
    feed->m_follower = std::make_unique<Follower>(std::move(follow));
    feed->m_follower->logs().setEarlierGaps(feed->m_point.gaps);
    return feed;
}

Result<void> ChangeFeed::resume() {
    const std::string& path = m_options.resumeFile;
    m_point.settings = settingsOf(m_options);
    if (path.empty()) {
        return {};
    }
    if (!m_options.outputFile.empty() && isSamePath(path, m_options.outputFile)) {
        return failure(problems::unwritable, path, {"it cannot be both the output and the resume file"});
    }
    auto file = ResumeFile::lock(path);
    const auto saved = file.and_then([](const auto& locked) { return locked->read(); });
    if (!saved) {
        return tl::unexpected(saved.error());
    }
    m_resumeFile = std::move(*file);
    m_saved = *saved;
    if (!m_saved) {
        return {};
    }
    if (m_saved->settings != m_point.settings || m_saved->output.has_value() == m_options.outputFile.empty()) {
        return failure(problems::cannotResume, path, {"it was made with other options: " + m_saved->settings});
    }
    if (const auto chosen = m_options.follow.choice.databaseId;
        chosen && m_saved->databaseId.value_or(*chosen) != *chosen) {
        return failure(problems::cannotResume, path, {"it was made for another database"});
    }
    m_point = *m_saved;
    return {};
}

Result<void> ChangeFeed::openOutput(Output& otherwise) {
    if (const std::string& path = m_options.outputFile; !path.empty()) {
        auto file = checkNotAnInput(path, nullptr, m_options.dictionary).and_then([&] {
            return GrowingFile::open(path, m_point.output.value_or(OutputMark{}),
                                     m_options.format != Format::JsonLines);
        });
        if (!file) {
            return tl::unexpected(file.error());
        }
        m_file = std::move(*file);
    }
    m_output = m_file != nullptr ? m_file.get() : &otherwise;
    m_rows = std::make_unique<RowPrinter>(m_options.format, *m_output);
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
    if (index != nullptr && news.teachesNames) {
        learn(*index, stop);
    }
    if (index == nullptr || stop.stop_requested()) { // The names may be half learned.
        return {};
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

void ChangeFeed::learn(const Index& index, const std::stop_token& stop) {
    m_learned = learnFromLogs(index, m_options.dictionary, stop);
    m_dictionaryProblems = checkDictionary(m_options.dictionary, index.catalogue());
    if (stop.stop_requested()) { // What is half learned would look lost.
        return;
    }
    if (const std::string stamps = stampsOf(m_options.dictionary); stamps != m_point.dictionaries) {
        m_point.dictionaries = stamps;
        m_point.definitionChanges.clear();
        m_point.lessons = {};
    }
    if (const auto lost = m_point.lessons.update(m_learned, m_options.dictionary); lost && m_resumeFile != nullptr) {
        m_dictionaryProblems.push_back({&problems::namesGone, m_options.resumeFile, {*lost}});
    }
    if (!m_options.dictionary.sources().empty()) {
        noteDefinitionChanges(index.catalogue());
    }
}

void ChangeFeed::noteDefinitionChanges(const Catalogue& catalogue) {
    std::set<Scn>& changes = m_point.definitionChanges;
    Scn firstScn = infiniteScn;
    for (const ThreadLogs& thread : catalogue.threads()) {
        firstScn = std::min(firstScn, catalogue.log(thread.entries.front().log).header.firstScn);
    }
    if (!changes.empty() && *changes.begin() < firstScn) {
        m_dictionaryProblems.push_back(
            {&problems::definitionChangeGone, m_options.resumeFile, {toString(*changes.begin())}});
    }
    for (const auto& source : m_learned.dictionary.sources()) {
        for (const auto& [object, versions] : source->versions) {
            for (std::size_t later = 1; later < versions.size() && source->precedence == Precedence::Followed;
                 ++later) {
                changes.insert(versions[later - 1].until);
            }
        }
    }
}

void ChangeFeed::printWork(const FinishedWork& work, ChangeReader& reader) {
    if (work.transaction == TransactionId::None) {
        printChange(work.change, reader);
        return;
    }
    const TransactionTable& transactions = reader.index().transactions();
    const TransactionEntry transaction = transactions[work.transaction];
    for (std::uint32_t place = 0; place < transaction.members.count; ++place) {
        printChange(transactions.member(transaction, place), reader);
    }
}

void ChangeFeed::printChange(ChangeId id, ChangeReader& reader) {
    const Index& index = reader.index();
    if (m_options.onWork) {
        m_options.onWork();
    }
    // An online log can be reused at any moment, and a filter on values would then pass over the change in silence.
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
    addChange(*m_rows, change, index, m_learned.dictionary, m_options.form);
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
    all.insert(all.end(), m_dictionaryProblems.begin(), m_dictionaryProblems.end());
    for (const auto& [file, problem] : m_unreadable) {
        all.push_back(problem);
    }
    // Where a definition was lost, rows are being printed without it.
    std::ranges::copy_if(m_learned.problems, std::back_inserter(all),
                         [&](const Problem& problem) { return isEnd || problem.is(problems::definitionLost); });
    return all;
}

} // namespace redoscope
