#include "core/dictionary/native/DictionaryFileFormat.h"

#include "core/base/io/CsvReader.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/native/ExportedRecords.h"
#include "core/dictionary/native/FileSyntax.h"
#include "core/dictionary/native/SavedRecords.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t longestLineEcho = 120;

/// The separator, if the line is the signature.
std::optional<char> separatorOfSignature(std::string_view line) {
    std::vector<std::string_view> fields;
    for (const char separator : csvSeparators) {
        if (CsvReader text(line); text.nextLine() && text.split(separator, fields) && fields.size() > 1 &&
                                  equalsIgnoringCase(fields.front(), fileSyntax::signature)) {
            return separator;
        }
    }
    return std::nullopt;
}

/// No message of SQL*Plus begins with a word and a separator. This spares millions of records the far slower search
/// for the shapes of those messages.
bool beginsLikeRecord(std::string_view line, char separator) {
    const auto end =
        std::ranges::find_if(line, [](char letter) { return (letter < 'a' || letter > 'z') && letter != '-'; });
    return end != line.end() && *end == separator && line.front() >= 'a';
}

bool isOracleError(std::string_view line) {
    return line.starts_with("ORA-") || line.starts_with("SP2-");
}

/// One bad record fails the whole file: a table with a column or a key missing would give wrong SQL.
class FileReader {
public:
    FileReader(const std::string& path, const std::string& encoding)
        : m_path(path), m_pieces(path, formatEncoding(path, encoding)) {}

    void read(LoaderResult& result) {
        if (auto problem = readAll(); problem || m_unreadable) {
            result.problems.push_back(m_unreadable ? *m_unreadable : *problem);
            result.problems.back().file = m_path;
            return;
        }
        result.problems.insert(result.problems.end(), m_warnings.begin(), m_warnings.end());
        // One source can rightly have only users or segments, but a whole file needs a table.
        if (std::ranges::all_of(m_sources,
                                [](const auto& one) { return one.tables.empty() && one.versions.empty(); })) {
            result.problems.push_back({&problems::dictionaryEmpty, m_path});
        } else {
            std::ranges::move(m_sources, std::back_inserter(result.sources));
        }
    }

private:
    struct OpenSource {
        explicit OpenSource(std::uint32_t fileVersion) : saved(source, fileVersion), exported(fileVersion) {}

        DictionarySource source;
        SavedRecords saved;
        ExportedRecords exported;
    };

    bool nextLine() {
        while (!m_text.nextLine()) {
            const auto piece = m_pieces.next();
            m_text.continueWith(piece.value_or(std::string_view()));
            if (!piece) {
                m_unreadable = piece.error();
            }
            if (!piece || piece->empty()) {
                return false;
            }
        }
        return true;
    }

    /// Several files can have been joined into one, so there can be another signature after an end.
    std::optional<Problem> readAll() {
        while (nextLine()) {
            const auto separator = separatorOfSignature(m_text.line());
            if (!separator) {
                continue;
            }
            m_separator = *separator;
            if (auto problem = readVersion()) {
                return problem;
            }
            if (auto problem = readRecords()) {
                return problem;
            }
        }
        return std::nullopt;
    }

    std::optional<Problem> readVersion() {
        m_text.split(m_separator, m_fields);
        FileRecord record(m_fields);
        const auto version = record.number<std::uint32_t>();
        if (version > fileSyntax::version) {
            return Problem{&problems::dictionaryTooNew, {}, {version, fileSyntax::version}};
        }
        record.expect(version > 0);
        m_version = version;
        return onThisLine(record.problem());
    }

    std::optional<Problem> readRecords() {
        m_records = m_queries = 0;
        while (nextLine()) {
            const std::string_view line = m_text.line();
            if (!beginsLikeRecord(line, m_separator) && (line.starts_with('#') || isSqlPlusMessage(line))) {
                continue;
            }
            if (!m_text.split(m_separator, m_fields)) {
                return explained({&problems::unclosedQuote});
            }
            FileRecord record(m_fields);
            if (equalsIgnoringCase(m_fields.front(), "end")) {
                return readEnd(record);
            }
            if (!dispatch(m_fields.front(), record)) {
                return explained({&problems::unknownRecord, {}, {abbreviated(line, longestLineEcho)}});
            }
            if (auto problem = record.problem()) {
                return explained(std::move(*problem));
            }
            ++m_records;
        }
        return Problem{&problems::dictionaryCut};
    }

    bool dispatch(std::string_view kind, FileRecord& record) {
        if (m_open != nullptr && (m_open->exported.read(kind, record) || m_open->saved.read(kind, record))) {
            return true;
        }
        if (equalsIgnoringCase(kind, "source")) {
            closeSource();
            m_open = std::make_unique<OpenSource>(m_version);
            m_open->source.file = m_path;
            m_open->source.kind = Message(Message::Kind::Id, record.text(), {});
            m_open->source.originalFile = record.text();
            m_open->source.precedence = static_cast<Precedence>(record.choice(fileSyntax::precedences));
            return true;
        }
        const bool endsQuery = equalsIgnoringCase(kind, "done");
        m_queries += endsQuery ? 1 : 0;
        return endsQuery;
    }

    std::optional<Problem> readEnd(FileRecord& record) {
        const auto records = record.optionalNumber<std::uint64_t>();
        const auto queries = record.optionalNumber<std::uint64_t>();
        if (m_text.endsAbruptly() && !records && queries.value_or(0) < m_queries) {
            return Problem{&problems::dictionaryCut};
        }
        if (auto problem = record.problem()) {
            return explained(std::move(*problem));
        }
        if (records.value_or(m_records) != m_records) {
            return onThisLine(Problem{&problems::wrongRecordCount, {}, {*records, m_records}});
        }
        if (queries.value_or(m_queries) != m_queries) {
            return Problem{&problems::exportInterrupted, {}, {*queries, m_queries}};
        }
        closeSource();
        return std::nullopt;
    }

    void closeSource() {
        if (const auto open = std::move(m_open)) {
            std::move(open->exported).define(open->source, m_warnings);
            m_sources.push_back(std::move(open->source));
        }
    }

    std::optional<Problem> onThisLine(std::optional<Problem> problem) const {
        if (problem) {
            problem->line = m_text.lineNumber();
        }
        return problem;
    }

    /// A bad line is often only the sign of something else: a cut, or the text that SQL*Plus puts above an error.
    std::optional<Problem> explained(Problem problem) {
        if (m_text.endsAbruptly()) {
            return Problem{&problems::dictionaryCut};
        }
        auto here = onThisLine(std::move(problem));
        do {
            if (isOracleError(m_text.line())) {
                return onThisLine(Problem{&problems::exportFailed, {}, {abbreviated(m_text.line(), longestLineEcho)}});
            }
        } while (nextLine());
        return here;
    }

    std::string m_path;
    TextPieces m_pieces;
    std::optional<Problem> m_unreadable;
    CsvReader m_text{""};
    char m_separator = ',';
    std::vector<std::string_view> m_fields;
    std::uint32_t m_version = 0;
    std::uint64_t m_records = 0;
    std::uint64_t m_queries = 0;
    std::unique_ptr<OpenSource> m_open;
    std::vector<DictionarySource> m_sources;
    Problems m_warnings;
};

} // namespace

bool isDictionaryFile(std::string_view start) {
    return std::ranges::any_of(split(start, '\n'), [](auto line) { return separatorOfSignature(line).has_value(); });
}

void loadDictionaryFiles(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result) {
    for (const FoundFile& file : files) {
        FileReader(file.path, encoding).read(result);
    }
}

} // namespace redoscope
