#include "core/output/restore/LoaderRecords.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/File.h"
#include "core/base/os/Parallel.h"
#include "core/output/script/SqlNames.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

/// Our own limit, which only a LONG can reach. SQL*Loader holds a whole record in a buffer whose size is limited.
constexpr std::size_t longestLoaderRecord = std::size_t{8} << 20;

/// The file of one LOB. Unlike createFile(), it does not wait for the disk, since there can be millions.
class LobFile {
public:
    LobFile(const std::string& path, const LoaderField& field) : m_field(field) {
        auto stream = os::openStream(path, os::StreamMode::CreateNew);
        if (!stream && stream.error() == std::errc::no_such_file_or_directory) {
            std::error_code ignored; // Opening the file will tell.
            std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
            stream = os::openStream(path, os::StreamMode::CreateNew);
        }
        if (stream) {
            m_stream.reset(*stream);
        } else {
            m_error = stream.error();
        }
    }

    /// Throws Refusal if the content begins with a byte order mark, which SQL*Loader may take away.
    void write(std::string_view content) {
        constexpr std::string_view mark = "\xEF\xBB\xBF";
        m_start += content.substr(0, mark.size() - m_start.size());
        if (m_start == mark) {
            m_field.refuse();
        }
        check(m_error || content.empty() ||
              std::fwrite(content.data(), 1, content.size(), m_stream.get()) == content.size());
    }

    std::error_code close() {
        check(m_stream == nullptr || std::fclose(m_stream.release()) == 0);
        return m_error;
    }

private:
    struct Closer {
        void operator()(std::FILE* stream) const { std::fclose(stream); }
    };

    void check(bool succeeded) {
        if (!succeeded && !m_error) {
            m_error = {errno != 0 ? errno : EIO, std::generic_category()};
        }
    }

    const LoaderField& m_field;
    std::unique_ptr<std::FILE, Closer> m_stream;
    std::string m_start;
    std::error_code m_error;
};

bool isBinaryLob(const ColumnType& type) {
    return type.dataType == DataType::Blob && !type.xml;
}

void writeLobInCell(const Value& value, const LoaderField& field, LobFile& file) {
    const ColumnType& type = field.column().type;
    if (!isBinaryLob(type)) {
        field.checkText(value);
        if (type.xml && value.text.empty()) { // It would be loaded as NULL.
            field.refuse();
        }
        return file.write(value.text);
    }
    const auto bytes = fromHex(value.text);
    if (!bytes) {
        field.refuse();
    }
    file.write(asText(*bytes));
}

/// Writes the whole characters at the start of `stored`, and takes them off it. A page can end within a character.
void writeWholeCharacters(ByteBuffer& stored, Bytes locator, const LoaderField& field, LobFile& file) {
    constexpr std::size_t longestCharacter = 4;
    const ColumnDefinition& column = field.column();
    ValueFault fault = ValueFault::None;
    for (std::size_t kept = 0; kept < longestCharacter; ++kept) {
        if (kept == stored.size()) {
            return;
        }
        const Value value = decodeLobValue(locator, Bytes(stored).first(stored.size() - kept), column.type);
        if (value.decoded()) {
            field.checkText(value);
            file.write(value.text);
            stored.erase(stored.begin(), stored.end() - static_cast<std::ptrdiff_t>(kept));
            return;
        }
        fault = kept == 0 ? value.fault : fault;
    }
    throw Refusal{msg("{0} is not decoded: {1}", column.name, describe(fault))};
}

void writeLargeLob(const PastCell& cell, const LoaderField& field, ChangeReader& reader, LobFile& file) {
    const ColumnDefinition& column = field.column();
    const auto undecoded = [&](ValueFault fault) {
        return Refusal{msg("{0} is not decoded: {1}", column.name, describe(fault))};
    };
    if (cell.change == ChangeId::None) {
        throw undecoded(ValueFault::LobNotLogged);
    }
    const Change change = reader.read(cell.change);
    const ColumnData* stored = findColumn(cell.isAfterImage ? change.after : change.before, cell.number);
    const auto locator = stored != nullptr ? parseLobLocator(stored->bytes) : std::nullopt;
    const bool isBinary = isBinaryLob(column.type);
    if (!locator || (isBinary && locator->kind != LobLocator::Kind::Blob)) {
        throw undecoded(ValueFault::Malformed);
    }
    ByteBuffer pending;
    const auto take = [&](Bytes page) {
        if (isBinary) {
            return file.write(asText(page));
        }
        pending.insert(pending.end(), page.begin(), page.end());
        writeWholeCharacters(pending, stored->bytes, field, file);
    };
    LobReader& lobs = reader.lobs();
    if (!lobs.stream(lobs.trace(change, cell.isAfterImage ? Side::Redo : Side::Undo, *locator), *locator, take)) {
        throw undecoded(ValueFault::LobNotLogged);
    }
    if (!pending.empty()) {
        throw undecoded(ValueFault::InvalidText);
    }
}

} // namespace

LoaderRecords::LoaderRecords(const PastRows& rows, const std::vector<LoaderField>& fields, const LoaderFolder& folder)
    : m_rows(rows), m_fields(fields), m_folder(folder), m_workers(workerCount()) {
    for (Worker& worker : m_workers) {
        worker.longest.resize(fields.size());
    }
}

void LoaderRecords::append(unsigned worker, const PastRow& row, std::string& text) {
    if (m_failed) {
        return;
    }
    Worker& own = m_workers[worker];
    own.drafts.clear();
    try {
        appendFields(own, row, text);
        own.lobFiles += own.drafts.size();
    } catch (const Refusal&) {
        for (const std::string& draft : own.drafts) {
            std::remove(draft.c_str());
        }
        throw;
    }
}

void LoaderRecords::appendFields(Worker& worker, const PastRow& row, std::string& text) {
    text.append(lengthDigits, '0');
    const std::size_t start = text.size();
    for (std::size_t place = 0; place < m_fields.size(); ++place) {
        const LoaderField& field = m_fields[place];
        const PastCell& cell = row.cells[place];
        if (cell.cell.state != Cell::State::Null) {
            const std::size_t before = text.size();
            if (field.isLob()) {
                text += saveLob(worker, cell, field);
            } else {
                field.append(cell.cell.value, text);
            }
            if (text.size() - start > longestLoaderRecord) {
                field.refuse();
            }
            if (text.size() - before > worker.longest[place]) {
                worker.longest[place] = text.size() - before;
            }
        }
        // The last field has one too, since the line break counts as a part of the record.
        text += ',';
    }
    if (text.size() - start == m_fields.size()) {
        throw Refusal{msg("SQL*Loader discards a row that has only NULL; restore it with a script")};
    }
    text += '\n';
    putDigits<lengthDigits>(static_cast<std::uint32_t>(text.size() - start), &text[start - lengthDigits]);
}

std::string LoaderRecords::saveLob(Worker& worker, const PastCell& cell, const LoaderField& field) {
    constexpr std::uint64_t perFolder = 1000;
    const std::uint64_t number = m_nextLob++;
    std::string name = fmt::format("{}/{:03}/{:03}/{:03}.lob", lobFolder, number / perFolder / perFolder,
                                   number / perFolder % perFolder, number % perFolder);
    LobFile file(worker.drafts.emplace_back(m_folder.draftOf(name)), field);
    if (cell.cell.tooLarge) {
        if (worker.reader == nullptr) {
            worker.reader = std::make_unique<ChangeReader>(m_rows.index(), m_rows.dictionary());
        }
        writeLargeLob(cell, field, *worker.reader, file);
    } else {
        writeLobInCell(cell.cell.value, field, file);
    }
    if (const std::error_code error = file.close()) {
        fail({&problems::unwritable, m_folder.pathOf(name), {os::describe(error)}});
    }
    return name;
}

void LoaderRecords::fail(const Problem& problem) {
    const std::scoped_lock lock(m_mutex);
    if (!m_failed.exchange(true)) {
        m_outcome = tl::unexpected(problem);
    }
}

std::size_t LoaderRecords::longestField(std::size_t place) const {
    std::size_t longest = 0;
    for (const Worker& worker : m_workers) {
        longest = std::max(longest, worker.longest[place]);
    }
    return longest;
}

std::uint64_t LoaderRecords::lobFiles() const {
    std::uint64_t count = 0;
    for (const Worker& worker : m_workers) {
        count += worker.lobFiles;
    }
    return count;
}

} // namespace redoscope
