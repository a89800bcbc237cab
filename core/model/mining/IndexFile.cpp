#include "core/model/mining/IndexFile.h"

#include "core/model/mining/IndexArchive.h"
#include "core/model/mining/ProblemLog.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace redoscope {
namespace {

using index_archive::Memory;

/// It ends with the version of the format.
constexpr std::string_view magic = "redoscope-index6";
constexpr std::size_t headerSize = magic.size() + sizeof(std::uint64_t);

/// The problems that depend on nothing but the bytes of the logs.
const std::vector<const ProblemKind*>& lastingProblems() {
    static const auto kinds = [] {
        using namespace problems;
        std::vector all{&badChecksum,      &zeroedBlock,     &badBlockHeader, &staleBlock,
                        &overwrittenBlock, &badRecordLength, &recordBoundary, &recordCut,
                        &badVectors,       &scnOutOfRange,   &blocksMissing,  &unmatchedRollback};
        for (auto cause = toNumber(NotDecoded::Encrypted); cause <= toNumber(NotDecoded::XmlDocument); ++cause) {
            all.push_back(&problemKind(NotDecoded{cause}));
        }
        return all;
    }();
    return kinds;
}

template <typename Archive, typename... Values>
void describeAll(Archive& archive, Values&... values) {
    (archive.value(values), ...);
}

/// Field by field, which leaves the padding out.
template <typename Archive, typename Value>
void describeFields(Archive& archive, Value& value) {
    if constexpr (std::is_same_v<Value, IndexProgress>) {
        auto& [state, bytesDone, bytesTotal, records, continuousUntil] = value;
        describeAll(archive, state, bytesDone, bytesTotal, records, continuousUntil);
    } else if constexpr (std::is_same_v<Value, LobBlockWrite>) {
        auto& [block, pageNumber, position, vector] = value;
        describeAll(archive, block, pageNumber, position, vector);
    } else if constexpr (std::is_same_v<Value, LobIndexEntry>) {
        auto& [lob, firstPage, fullPages, lastPageBytes, blocks] = value;
        describeAll(archive, lob, firstPage, fullPages, lastPageBytes, blocks);
    } else if constexpr (std::is_same_v<Value, LobEdit>) {
        auto& [action, offset, amount] = value;
        describeAll(archive, action, offset, amount);
    } else {
        archive.value(value);
    }
}

/// The arguments of the lasting problems have no arguments of their own.
template <typename Archive>
void describeArgument(Archive& archive, Message& argument) {
    bool isId = argument.kind() == Message::Kind::Id;
    std::string text = isId && argument.arguments().empty() ? argument.text() : argument.english();
    archive.value(isId);
    archive.cells(text);
    argument = Message(isId ? Message::Kind::Id : Message::Kind::Verbatim, std::move(text), {});
}

/// All of an index but its columns.
struct Remainder {
    IndexProgress progress;
    std::vector<OracleSession> sessions;
    /// Each with the place of its kind among the lasting ones.
    std::vector<std::pair<std::size_t, Problem>> problems;
    LobHistory::Contents lobs;
    std::vector<std::pair<LobHistory::Key, std::vector<LobMoment>>> momentsByLob;

    template <typename Archive>
    void describe(Archive& archive) {
        describeFields(archive, progress);
        archive.each(sessions, [&](OracleSession& session) {
            auto& [number, serial, user, osUser, host, terminal, process, program, info, client, name] = session;
            archive.value(number);
            archive.value(serial);
            for (std::string* text : {&user, &osUser, &host, &terminal, &process, &program, &info, &client, &name}) {
                archive.cells(*text);
            }
        });
        archive.each(problems, [&](std::pair<std::size_t, Problem>& entry) {
            Problem& problem = entry.second;
            archive.value(entry.first);
            archive.cells(problem.file);
            archive.each(problem.arguments, [&](Message& argument) { describeArgument(archive, argument); });
            archive.value(problem.block);
            archive.value(problem.record);
            archive.value(problem.occurrences);
        });
        archive.each(lobs.events, [&](LobEvent& event) {
            auto& [what, transaction, moment, undoneAt] = event;
            archive.choice(what, [&](auto& alternative) { describeFields(archive, alternative); });
            describeAll(archive, transaction, moment, undoneAt);
        });
        archive.cells(lobs.changesSoFar);
        archive.cells(lobs.losses);
        archive.each(momentsByLob, [&](auto& lob) {
            archive.value(lob.first);
            archive.cells(lob.second);
        });
    }
};

std::optional<Remainder> remainderOf(const Index& index) {
    const LobHistory::Contents& lobs = index.lobs().contents();
    Remainder rest{.progress = index.progress(),
                   .lobs = {lobs.events, lobs.changesSoFar, {}, lobs.losses},
                   .momentsByLob = {lobs.byLob.begin(), lobs.byLob.end()}};
    rest.sessions.reserve(index.sessions().size());
    for (std::uint32_t id = 0; id < index.sessions().size(); ++id) {
        rest.sessions.push_back(index.sessions()[SessionId{id}]);
    }
    for (const Problem& problem : index.problemsOfIndexing()) {
        const auto kind = std::ranges::find(lastingProblems(), problem.kind);
        if (kind == lastingProblems().end()) {
            return std::nullopt;
        }
        rest.problems.emplace_back(static_cast<std::size_t>(kind - lastingProblems().begin()), problem);
    }
    return rest;
}

} // namespace

std::uint64_t quickChecksum(Memory bytes) {
    // Each step can be undone, so a change to one word always shows. The lanes do not wait for each other.
    const auto mix = [](std::uint64_t sum, std::uint64_t word) {
        return std::rotl(sum ^ word, 29) * 0x9E3779B97F4A7C15U;
    };
    std::array<std::uint64_t, 4> lanes{1, 2, 3, 4};
    const auto add = [&](const std::byte* start, std::size_t size) {
        std::array<std::uint64_t, 4> words{};
        std::memcpy(words.data(), start, size);
        lanes = {mix(lanes[0], words[0]), mix(lanes[1], words[1]), mix(lanes[2], words[2]), mix(lanes[3], words[3])};
    };
    std::size_t done = 0;
    for (; bytes.size() - done >= sizeof lanes; done += sizeof lanes) {
        add(bytes.data() + done, sizeof lanes);
    }
    if (done < bytes.size()) {
        add(bytes.data() + done, bytes.size() - done);
    }
    return mix(mix(mix(mix(bytes.size(), lanes[0]), lanes[1]), lanes[2]), lanes[3]);
}

bool writeIndexFile(os::FileView file, std::string_view key, Index& index, const std::stop_token& stop) {
    auto rest = remainderOf(index);
    if (!rest) {
        return false;
    }
    index_archive::Writer writer(file, stop);
    writer.put(std::as_bytes(std::span(magic)));
    writer.value(std::uint64_t{0});
    writer.cells(key);
    rest->describe(writer);
    for (const ColumnStorage* column : index.columns()) {
        writer.column(*column);
    }
    const auto written = writer.flush() ? file.map(writer.size()) : nullptr;
    if (written == nullptr) {
        return false;
    }
    const std::uint64_t checksum = quickChecksum(Memory(written.get(), writer.size()).subspan(headerSize));
    return file.writeAt(magic.size(), index_archive::bytesOf(std::as_bytes(std::span(&checksum, 1)))).has_value();
}

bool mapIndexFile(os::FileView file, std::string_view key, Index& index) {
    const std::size_t size = file.size().value_or(0);
    const auto memory = size > headerSize ? file.map(size) : nullptr;
    if (memory == nullptr) {
        return false;
    }
    const Memory bytes(memory.get(), size);
    const std::vector<ColumnStorage*> columns = index.columns();
    std::vector<Memory> cells(columns.size());
    Remainder rest;
    try {
        index_archive::Reader reader(bytes);
        const bool isOurs = std::ranges::equal(reader.take(magic.size()), std::as_bytes(std::span(magic)));
        std::uint64_t checksum = 0;
        reader.value(checksum);
        if (!isOurs || checksum != quickChecksum(bytes.subspan(headerSize))) {
            return false;
        }
        std::string storedKey;
        reader.cells(storedKey);
        if (storedKey != key) {
            return false;
        }
        rest.describe(reader);
        std::ranges::generate(cells, [&] { return reader.column(); });
        for (auto& [kind, problem] : rest.problems) {
            problem.kind = lastingProblems().at(kind);
        }
    } catch (const std::out_of_range&) {
        return false;
    }

    for (OracleSession& session : rest.sessions) {
        index.sessions().add(std::move(session));
    }
    for (auto& [kind, problem] : rest.problems) {
        index.addProblem(std::move(problem));
    }
    rest.lobs.byLob = {std::move_iterator(rest.momentsByLob.begin()), std::move_iterator(rest.momentsByLob.end())};
    index.lobs().exchange(std::move(rest.lobs));
    index.keepAlive(memory);
    for (std::size_t place = 0; place < columns.size(); ++place) {
        columns[place]->borrow(cells[place]);
    }
    std::ranges::for_each(columns, &ColumnStorage::showBorrowed);
    index.setProgress(rest.progress);
    return true;
}

} // namespace redoscope
