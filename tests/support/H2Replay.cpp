#include "tests/support/H2Replay.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace redoscope::test {
namespace {

constexpr const char* h2Jar = "/usr/share/java/h2.jar";

constexpr std::string_view oracleFunctions = R"(
create alias TO_CLOB as $$ String same(String text) { return text; } $$;
create alias TO_NCLOB as $$ String same(String text) { return text; } $$;
create alias EMPTY_BLOB as $$ byte[] empty() { return new byte[0]; } $$;
create alias EMPTY_CLOB as $$ java.io.Reader empty() { return new java.io.StringReader(""); } $$;
create alias UNISTR as $$ String unistr(String text) {
    StringBuilder result = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
        boolean escape = text.charAt(i) == 92;
        result.append(escape ? (char) Integer.parseInt(text.substring(i + 1, i + 5), 16) : text.charAt(i));
        i += escape ? 4 : 0;
    }
    return result.toString();
} $$;
)";

std::string nameOf(const std::string& owner, const std::string& table) {
    return enquote(owner, '"') + '.' + enquote(table, '"');
}

std::string_view typeName(DataType type) {
    static const std::map<DataType, std::string_view> names{
        {DataType::Number, "number"}, {DataType::Varchar2, "varchar2(32767)"}, {DataType::Raw, "raw(2000)"},
        {DataType::Date, "date"},     {DataType::Timestamp, "timestamp(9)"},   {DataType::Clob, "clob"},
        {DataType::Blob, "blob"}};
    return names.at(type);
}

/// Digits in base 100, after a byte with sign and exponent.
std::string numberOf(const ByteBuffer& bytes) {
    const bool negative = bytes.front() < 0x80;
    const int pairs = static_cast<int>(bytes.size()) - (negative && bytes.back() == 102 ? 2 : 1);
    std::string digits = "0";
    for (int i = 1; i <= pairs; ++i) {
        digits += fmt::format("{:02}", negative ? 101 - bytes.at(i) : bytes.at(i) - 1);
    }
    const int exponent = negative ? 62 - bytes.front() : bytes.front() - 193;
    return fmt::format("{}{}E{}", negative ? "-" : "", digits, pairs == 0 ? 0 : 2 * (exponent - pairs + 1));
}

std::string timeOf(const ByteBuffer& bytes) {
    std::uint32_t nanoseconds = 0;
    for (std::size_t i = 7; i < bytes.size(); ++i) {
        nanoseconds = nanoseconds << 8 | bytes[i];
    }
    return fmt::format("timestamp '{}-{}-{} {}:{}:{}.{:09}'", (bytes[0] - 100) * 100 + bytes[1] - 100, +bytes[2],
                       +bytes[3], bytes[4] - 1, bytes[5] - 1, bytes[6] - 1, nanoseconds);
}

std::string utf16Of(const ByteBuffer& bytes) {
    std::string text = "U&'";
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        text += fmt::format("\\{:02x}{:02x}", bytes[i], bytes[i + 1]);
    }
    return text + '\'';
}

std::string literalOf(const synthetic::Cell& cell, DataType type) {
    if (!cell) {
        return "null";
    }
    switch (type) {
    case DataType::Number:
        return numberOf(*cell);
    case DataType::Date:
    case DataType::Timestamp:
        return timeOf(*cell);
    case DataType::Varchar2:
        return fmt::format("utf8tostring(X'{}')", toHex(*cell));
    case DataType::Clob:
        return cell->empty() ? "EMPTY_CLOB()" : utf16Of(*cell);
    default:
        return fmt::format("X'{}'", toHex(*cell));
    }
}

std::string createAndFill(const std::string& name, const synthetic::TableSchema& table,
                          const std::vector<synthetic::LedgerRow>& rows) {
    std::vector<std::string> parts;
    std::vector<std::string> key;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        parts.push_back(fmt::format("{} {}", enquote(table.columns[i].name, '"'), typeName(table.columns[i].type)));
        if (std::ranges::count(table.key, i + 1) > 0) {
            key.push_back(enquote(table.columns[i].name, '"'));
        }
    }
    if (!key.empty()) {
        parts.push_back(fmt::format("primary key ({})", join(key, ", ")));
    }
    std::string sql =
        fmt::format("drop table if exists {0} cascade;\ncreate table {0} ({1});\n", name, join(parts, ", "));
    for (const synthetic::LedgerRow& row : rows) {
        parts.clear();
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            parts.push_back(literalOf(row.values.at(i), table.columns[i].type));
        }
        sql += fmt::format("insert into {} values ({});\n", name, join(parts, ", "));
    }
    return sql;
}

/// A line for each row, in which text is hex.
std::string dump(std::string_view mark, const std::string& name, const synthetic::TableSchema& table) {
    std::string sql = fmt::format("select '{}'", mark);
    for (const synthetic::Column& column : table.columns) {
        std::string value = enquote(column.name, '"');
        sql += column.isLob() ? fmt::format(", {} is null", value) : "";
        if (column.type == DataType::Varchar2 || column.type == DataType::Clob) {
            value = fmt::format("rawtohex(stringtoutf8({}))", value);
        } else if (column.type == DataType::Raw || column.type == DataType::Blob) {
            value = fmt::format("rawtohex({})", value);
        }
        sql += ", " + value;
    }
    return fmt::format("{} from {};\n", sql, name);
}

} // namespace

bool maySkipH2() {
    return !isCi() && !std::filesystem::exists(h2Jar);
}

ProcessResult runWithH2(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", h2Jar});
    return runProcess(std::move(arguments));
}

TableRows rowsOf(const synthetic::SyntheticLogs& logs,
                 std::vector<synthetic::LedgerRow> synthetic::LedgerTable::* which) {
    TableRows rows;
    for (const synthetic::LedgerTable& table : logs.ledger.tables) {
        rows[table.name] = table.*which;
    }
    return rows;
}

H2Replay::H2Replay(Functions functions) : m_commands(functions == Functions::Oracle ? oracleFunctions : "") {}

void H2Replay::start(const synthetic::Schema& schema, const TableRows& rows,
                     const std::vector<synthetic::Reference>& references) {
    m_tables = schema.tables;
    std::string sql;
    for (const auto& [name, content] : rows) {
        const synthetic::TableSchema& table = tableNamed(name);
        sql += fmt::format("create schema if not exists {};\n", enquote(table.owner, '"'));
        sql += createAndFill(nameOf(table.owner, name), table, content);
    }
    for (const synthetic::Reference& reference : references) {
        const std::string& owner = tableNamed(reference.table).owner;
        sql += fmt::format("alter table {} add foreign key ({}) references {} (ID) on delete {};\n",
                           nameOf(owner, reference.table), reference.column, nameOf(owner, reference.parent),
                           reference.setsNull ? "set null" : "cascade");
    }
    run(sql);
}

void H2Replay::run(std::string_view script) {
    const std::string path = m_folder.write(fmt::format("{}.sql", ++m_files), script);
    m_commands += fmt::format("runscript from {} charset 'UTF-8';\n", enquote(path, '\''));
}

void H2Replay::expect(const std::string& label, const TableRows& rows) {
    for (const auto& [name, content] : rows) {
        const synthetic::TableSchema& table = tableNamed(name);
        const std::size_t check = m_checks.size();
        m_checks.push_back(fmt::format("{}, table {}", label, name));
        run(createAndFill("expected", table, content));
        m_commands += dump(fmt::format("{} found", check), nameOf(table.owner, name), table);
        m_commands += dump(fmt::format("{} wanted", check), "expected", table);
        m_rowsWanted += content.size();
    }
}

std::string H2Replay::finish() {
    const ProcessResult result = runWithH2({"org.h2.tools.RunScript", "-url", "jdbc:h2:mem:replay;MODE=Oracle",
                                            "-showResults", "-script", m_folder.write("all.sql", m_commands)});
    if (result.status != 0) {
        return "H2 failed: " + abbreviated(result.errors.substr(0, result.errors.find("\n\tat ")), 1000);
    }
    // How much more often each row is there than it should be.
    std::map<std::pair<std::size_t, std::string>, int> surplus;
    std::size_t wanted = 0;
    for (const std::string& line : result.lines()) {
        const auto words = split(line, ' ');
        if (words.size() > 3 && words[0] == "-->") {
            const std::string row = line.substr(static_cast<std::size_t>(words[3].data() - line.data()));
            surplus[{parseInteger<std::size_t>(words[1]).value(), row}] += words[2] == "found" ? 1 : -1;
            wanted += words[2] == "wanted" ? 1 : 0;
        }
    }
    std::string differences =
        wanted == m_rowsWanted ? "" : fmt::format("H2 showed {} of {} rows\n", wanted, m_rowsWanted);
    for (const auto& [row, count] : surplus) {
        if (count != 0) {
            differences += fmt::format("{}: {} {}\n", m_checks.at(row.first), count > 0 ? "has" : "lacks",
                                       abbreviated(row.second, 200));
        }
    }
    return abbreviated(differences, 4000);
}

const synthetic::TableSchema& H2Replay::tableNamed(const std::string& name) const {
    return m_tables.at(
        static_cast<std::size_t>(std::ranges::find(m_tables, name, &synthetic::TableSchema::name) - m_tables.begin()));
}

} // namespace redoscope::test
