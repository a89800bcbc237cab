#include "tests/core/output/restore/LoaderReader.h"

#include "tests/support/TestFiles.h"

#include <algorithm>
#include <filesystem>
#include <regex>
#include <sstream>

namespace redoscope::test {
namespace {

void demand(bool condition, const std::string& what) {
    if (!condition) {
        throw std::runtime_error("SQL*Loader: " + what);
    }
}

struct ControlField {
    std::string name;
    std::string type;
    bool isFiller = false;
    std::size_t longest = 255;
    /// For a LOB, the filler that names its file. Such a column has no field in the record.
    std::string lobFiller;
    bool isNullWithoutFile = false;
};

/// A name in quotes, in which a backslash escapes, or a bare one.
constexpr const char* controlName = R"re(("(?:[^"\\]|\\["\\])+"|[A-Z][A-Z0-9_]*))re";

std::string unquotedName(const std::string& name) {
    return name.starts_with('"') ? std::regex_replace(name.substr(1, name.size() - 2), std::regex(R"(\\(.))"), "$1")
                                 : name;
}

ControlField parseControlField(const std::string& line) {
    std::smatch parts;
    demand(std::regex_match(line, parts, std::regex(std::string(" *") + controlName + " (FILLER )?(.*?),?")), line);
    ControlField field{.name = unquotedName(parts[1]), .type = parts[3], .isFiller = parts[2].matched};
    if (std::regex_match(field.type, parts, std::regex(R"(CHAR\(([1-9]\d*)\))"))) {
        field.longest = std::stoul(parts[1]);
    } else if (std::regex_match(field.type, parts,
                                std::regex(R"(LOBFILE\((\w+)\) TERMINATED BY EOF( NULLIF \1=BLANKS)?)"))) {
        field.lobFiller = parts[1];
        field.isNullWithoutFile = parts[2].matched;
    } else {
        demand(std::regex_match(field.type, std::regex(R"((DATE|TIMESTAMP\(9\).*) "SYYYY-MM-DD .*"|INTERVAL .*)")),
               "no safe type: " + line);
    }
    return field;
}

/// Takes a field and its comma off the record. Nothing for NULL.
std::optional<std::string> takeLoaderField(std::string_view& record, std::size_t longest) {
    std::string value;
    std::size_t end = std::min(record.find(','), record.size());
    if (record.starts_with('"')) {
        for (end = 1;; ++end) {
            demand(end < record.size(), "an enclosure is not closed");
            if (record[end] == '"' && record.substr(++end, 1) != "\"") {
                break;
            }
            value += record[end];
        }
        demand(end == record.size() || record[end] == ',', "no comma after an enclosure");
    } else {
        value = record.substr(0, end);
    }
    demand(end <= longest, "a field exceeds its length");
    record.remove_prefix(std::min(end + 1, record.size()));
    return value.empty() ? std::nullopt : std::optional(value);
}

LoadedTable::Row loadRecord(std::string_view record, const std::vector<ControlField>& fields,
                            const std::filesystem::path& folder) {
    LoadedTable::Row row;
    LoadedTable::Row fillers;
    for (const ControlField& field : fields) {
        demand(!row.contains(field.name) && !fillers.contains(field.name), "two fields are named " + field.name);
        if (field.lobFiller.empty()) {
            (field.isFiller ? fillers : row)[field.name] = takeLoaderField(record, field.longest);
        } else if (const auto& file = fillers.at(field.lobFiller)) {
            demand(std::filesystem::path(*file).is_relative(), "the folder cannot be moved");
            row[field.name] = readFile(folder / *file);
            demand(!row[field.name]->starts_with("\xEF\xBB\xBF"), "a byte order mark");
        } else {
            row[field.name] = field.isNullWithoutFile ? std::nullopt : std::optional<std::string>("");
        }
    }
    demand(record == "\n", "a record has more than its fields");
    return row;
}

} // namespace

LoadedTable LoadedTable::read(const std::string& controlFile) {
    std::vector<std::string> lines;
    std::istringstream control(readFile(controlFile));
    for (std::string line; std::getline(control, line);) {
        if (!line.empty() && !line.starts_with("--")) {
            lines.push_back(line);
        }
    }
    auto line = lines.begin();
    const auto clause = [&](const std::string& pattern) {
        std::smatch parts;
        demand(line != lines.end() && std::regex_match(*line, parts, std::regex(pattern)), "expected " + pattern);
        ++line;
        return parts;
    };
    const std::smatch sizes = clause(R"(OPTIONS \(ERRORS=0, READSIZE=(\d+), BINDSIZE=(\d+)\))");
    clause("LOAD DATA");
    clause("CHARACTERSET AL32UTF8");
    const std::smatch input = clause(R"re(INFILE '([\w.]+)' "var (\d)")re");
    clause("APPEND");
    clause("PRESERVE BLANKS");
    const std::smatch into = clause(std::string("INTO TABLE ") + controlName + "\\." + controlName);
    clause(R"(FIELDS TERMINATED BY ',' OPTIONALLY ENCLOSED BY '"')");
    clause("TRAILING NULLCOLS");
    clause("\\(");
    demand(lines.back() == ")", "the field list does not end");

    LoadedTable table{.owner = unquotedName(into[1]), .name = unquotedName(into[2])};
    std::vector<ControlField> fields;
    std::size_t declared = 0;
    for (; line + 1 != lines.end(); ++line) {
        demand(line->ends_with(',') == (line + 2 != lines.end()), "commas stand between fields");
        const ControlField& field = fields.emplace_back(parseControlField(*line));
        table.types[field.name] = field.type;
        declared += field.longest;
    }
    demand(declared < std::stoul(sizes[2]), "BINDSIZE holds no row");

    const std::filesystem::path folder = std::filesystem::path(controlFile).parent_path();
    const std::string data = readFile(folder / input[1].str());
    const std::size_t digits = std::stoul(input[2]);
    for (std::string_view rest = data; !rest.empty();) {
        const std::string prefix(rest.substr(0, digits));
        demand(prefix.find_first_not_of("0123456789") == std::string::npos, "a record has no length");
        const std::size_t length = std::stoul(prefix);
        demand(digits + length <= rest.size() && digits + length < std::stoul(sizes[1]), "a record is too long");
        table.rows.push_back(loadRecord(rest.substr(digits, length), fields, folder));
        rest.remove_prefix(digits + length);
    }
    return table;
}

} // namespace redoscope::test
