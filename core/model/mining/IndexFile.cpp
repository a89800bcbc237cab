#include "core/model/mining/IndexFile.h"

#include "core/model/index/CellBytes.h"
#include "core/model/mining/ProblemLog.h"
#include "core/redo/log/LogProblems.h"

#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <variant>

namespace redoscope {
namespace {

using Memory = std::span<const std::byte>;

/// Columns are aligned, since they are used where they lie in the file.
constexpr std::size_t alignment = 8;

Bytes bytesOf(Memory memory) {
    return {reinterpret_cast<const std::uint8_t*>(memory.data()), memory.size()};
}

/// Writer and reader have the same calls, so that one description of each structure serves both.
class IndexWriter {
public:
    IndexWriter(os::FileView file, std::stop_token stop) : m_file(file), m_stop(std::move(stop)) {}

    template <typename Value>
    void value(const Value& item) {
        std::array<std::byte, sizeof item> bytes{};
        copyWithoutPadding(item, bytes.data());
        put(bytes);
    }

    template <typename List>
    void cells(const List& list) {
        static_assert(std::has_unique_object_representations_v<typename List::value_type>, "it has padding");
        value(list.size());
        put(std::as_bytes(std::span(list)));
    }

    template <typename List, typename Each>
    void each(List& list, Each describe) {
        value(list.size());
        std::ranges::for_each(list, describe);
    }

    template <typename Variant, typename Describe>
    void choice(Variant& variant, Describe describe) {
        value(static_cast<std::uint8_t>(variant.index()));
        std::visit(describe, variant);
    }

    void column(const ColumnStorage& storage) {
        value(storage.size() * storage.cellSize());
        put(Memory(zeros).first((alignment - m_size % alignment) % alignment));
        std::ranges::for_each(storage.pieces(), [this](Memory piece) { put(piece); });
    }

    void put(Memory bytes) {
        m_size += bytes.size();
        if (m_buffer.size() + bytes.size() > bufferSize) {
            flush();
            send(bytes);
        } else {
            m_buffer.insert(m_buffer.end(), bytes.begin(), bytes.end());
        }
    }

    bool flush() {
        send(m_buffer);
        m_buffer.clear();
        return !m_failed;
    }

    std::size_t size() const { return m_size; }

private:
    static constexpr std::size_t bufferSize = 64U << 10;
    static constexpr std::size_t mostPerCall = 16U << 20;
    static constexpr std::array<std::byte, alignment> zeros{};

    void send(Memory bytes) {
        while (!bytes.empty() && !m_failed) {
            const Memory part = bytes.first(std::min(bytes.size(), mostPerCall));
            m_failed = !m_file.writeAt(m_sent, bytesOf(part)) || m_stop.stop_requested();
            m_sent += part.size();
            bytes = bytes.subspan(part.size());
        }
    }

    os::FileView m_file;
    std::stop_token m_stop;
    std::vector<std::byte> m_buffer;
    std::size_t m_size = 0;
    std::size_t m_sent = 0;
    bool m_failed = false;
};

/// Throws where the bytes run out.
class IndexReader {
public:
    explicit IndexReader(Memory file) : m_file(file) {}

    template <typename Value>
    void value(Value& item) {
        std::memcpy(static_cast<void*>(&item), take(sizeof item).data(), sizeof item);
    }

    template <typename List>
    void cells(List& list) {
        list.resize(count());
        const Memory bytes = take(std::span(list).size_bytes());
        std::ranges::copy(bytes, std::as_writable_bytes(std::span(list)).begin());
    }

    template <typename List, typename Each>
    void each(List& list, Each describe) {
        list.resize(count());
        std::ranges::for_each(list, describe);
    }

    template <typename... Alternatives, typename Describe>
    void choice(std::variant<Alternatives...>& variant, Describe describe) {
        std::uint8_t index = 0;
        value(index);
        variant = std::array{std::variant<Alternatives...>(Alternatives{})...}.at(index);
        std::visit(describe, variant);
    }

    Memory column() {
        const std::size_t size = count();
        take((alignment - m_done % alignment) % alignment);
        return take(size);
    }

    Memory take(std::size_t size) {
        if (size > m_file.size() - m_done) {
            throw std::out_of_range("cut short");
        }
        m_done += size;
        return m_file.subspan(m_done - size, size);
    }

private:
    std::size_t count() {
        std::size_t number = 0;
        value(number);
        return number <= m_file.size() ? number : throw std::out_of_range("too many");
    }

    Memory m_file;
    std::size_t m_done = 0;
};

/// It ends with the version of the format.
constexpr std::string_view magic = "redoscope-index8";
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

bool writeIndexFile(os::FileView file, std::string_view key, Index& index, const std::stop_token& stop) {
    auto rest = remainderOf(index);
    if (!rest) {
        return false;
    }
    IndexWriter writer(file, stop);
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
    const std::uint64_t checksum = XXH3_64bits(written.get() + headerSize, writer.size() - headerSize);
    return file.writeAt(magic.size(), bytesOf(std::as_bytes(std::span(&checksum, 1)))).has_value();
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
        IndexReader reader(bytes);
        const bool isOurs = std::ranges::equal(reader.take(magic.size()), std::as_bytes(std::span(magic)));
        std::uint64_t checksum = 0;
        reader.value(checksum);
        if (!isOurs || checksum != XXH3_64bits(bytes.data() + headerSize, size - headerSize)) {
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
