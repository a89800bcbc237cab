#include "core/dictionary/flat/FlatFileFormat.h"

#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/flat/FlatCatalog.h"
#include "core/dictionary/flat/FlatStatements.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Kind = FlatStatement::Kind;

struct WantedTable {
    std::string_view name;
    void (FlatCatalog::*add)(FlatRow&);
    /// The leading columns in a published file of 11g, with gaps for those that we do not use, and how many values its
    /// rows had. They serve where no CREATE_TABLE fits the rows.
    std::string_view usualColumns = {};
    std::size_t usualCount = 0;
};

constexpr auto wantedTables = std::to_array<WantedTable>({
    {"COL$", &FlatCatalog::addColumn,
     "OBJ#,COL#,SEGCOL#,,,NAME,TYPE#,LENGTH,,PRECISION#,SCALE,NULL$,DEFLENGTH,DEFAULT$,INTCOL#,PROPERTY,CHARSETID,"
     "CHARSETFORM,,,SPARE3",
     24},
    {"OBJ$", &FlatCatalog::addObject, "OBJ#,DATAOBJ#,OWNER#,NAME,,SUBNAME,TYPE#,,,STIME,,,,FLAGS", 21},
    {"TAB$", &FlatCatalog::addTable, "OBJ#,DATAOBJ#,,,,,,,CLUCOLS,,,,,,,,,,,,,,,,,,,INTCOLS,,PROPERTY", 38},
    {"USER$", &FlatCatalog::addUser, "USER#,NAME", 25},
    {"CDEF$", &FlatCatalog::addConstraint},
    {"CCOL$", &FlatCatalog::addConstraintColumn},
    {"DICTIONARY", &FlatCatalog::addDatabase},
});

struct Layout {
    std::vector<std::string> names;
    /// The number of values in a row; 0 if the layout is not known.
    std::size_t count = 0;

    /// Nothing if the row has another number of values.
    std::optional<std::vector<std::string_view>> valuesOf(std::string_view body) const {
        if (auto values = insertedValues(body); values && values->size() == count) {
            return values;
        }
        // How a default's own quotes are written is not known.
        const auto freeText = static_cast<std::size_t>(std::ranges::find(names, "DEFAULT$") - names.begin());
        return freeText < names.size() ? insertedValuesAround(body, freeText, count) : std::nullopt;
    }
};

class FlatFileReader {
public:
    explicit FlatFileReader(std::string path) : m_path(std::move(path)) {
        for (std::size_t i = 0; i < wantedTables.size(); ++i) {
            const auto names = split(wantedTables[i].usualColumns, ',');
            m_layouts[i].usual = {{names.begin(), names.end()}, wantedTables[i].usualCount};
        }
    }

    Result<void> read(std::string_view text) {
        FlatStatements statements(text);
        std::optional<FlatStatement> last;
        while (auto statement = statements.next()) {
            if (statement->kind != Kind::StrayLine) {
                take(*statement);
                last = std::move(statement);
            } else if (last) { // Above the first statement, it is a title.
                skip(problems::flatFileStrayLine, statement->line, {});
            }
        }
        if (last && !last->body && last->kind != Kind::CreateIndex) {
            return tl::unexpected(Problem{.kind = &problems::dictionaryCut, .file = m_path, .line = last->line});
        }
        return {};
    }

    bool statesCharacterSet() const { return m_catalog.databaseCharacterSet() != CharacterSetId::Unknown; }

    Result<DictionarySource> define(FlatCatalog::Names names, Problems& problems) && {
        problems.insert(problems.end(), m_skipped.begin(), m_skipped.end());
        return std::move(m_catalog).define(m_path, names, problems);
    }

private:
    struct Layouts {
        Layout declared;
        Layout usual;
        /// Once a row has fitted the declaration, one that does not is damaged, and not of another layout.
        bool declarationHolds = false;
    };

    void take(const FlatStatement& statement) {
        const auto* table = std::ranges::find(wantedTables, statement.table, &WantedTable::name);
        if (table == wantedTables.end()) {
            return;
        }
        Layouts& layouts = m_layouts.at(static_cast<std::size_t>(table - wantedTables.begin()));
        if (statement.kind == Kind::CreateTable) {
            layouts.declared.names = statement.body ? declaredColumns(*statement.body) : std::vector<std::string>();
            layouts.declared.count = layouts.declared.names.size();
            layouts.declarationHolds = false;
        } else if (statement.kind == Kind::Insert && !(statement.body && addRow(*table, layouts, *statement.body))) {
            skip(problems::flatFileSkipped, statement.line, {table->name});
        }
    }

    bool addRow(const WantedTable& table, Layouts& layouts, std::string_view body) {
        const Layout* layout = &layouts.declared;
        auto values = layout->valuesOf(body);
        layouts.declarationHolds = layouts.declarationHolds || values;
        if (!layouts.declarationHolds) {
            layout = &layouts.usual;
            values = layout->valuesOf(body);
        }
        if (!values) {
            return false;
        }
        FlatRow row(layout->names, *values);
        (m_catalog.*table.add)(row);
        return row.intact();
    }

    void skip(const ProblemKind& kind, std::uint32_t line, Messages arguments) {
        addOrCount(m_skipped, {.kind = &kind, .file = m_path, .arguments = std::move(arguments), .line = line});
    }

    std::string m_path;
    std::array<Layouts, wantedTables.size()> m_layouts;
    FlatCatalog m_catalog;
    Problems m_skipped;
};

/// Oracle writes the file in the database's character set, and states that in it. Only a file that an editor has saved
/// as Unicode, or that states none, is converted like other text.
Result<DictionarySource> readFlatFile(const std::string& path, const std::string& encoding, Problems& problems) {
    const bool isPlain = textOpeningOf(path) == TextOpening::Plain;
    if (isPlain) {
        FlatFileReader reader(path);
        const auto read =
            readUnconvertedText(path).and_then([&](const std::string& text) { return reader.read(text); });
        if (!read || reader.statesCharacterSet()) {
            return read.and_then([&] { return std::move(reader).define(FlatCatalog::Names::AsStored, problems); });
        }
    }
    FlatFileReader reader(path);
    return readTextFile(path, isPlain ? savedEncoding(encoding) : formatEncoding(path, encoding))
        .and_then([&](const std::string& text) { return reader.read(text); })
        .and_then([&] { return std::move(reader).define(FlatCatalog::Names::Converted, problems); });
}

} // namespace

bool isFlatFile(std::string_view start) {
    FlatStatements statements(start);
    while (const auto statement = statements.next()) {
        if (statement->kind != Kind::StrayLine &&
            (statement->table.ends_with('$') || statement->table == "DICTIONARY")) {
            return true;
        }
    }
    return false;
}

void loadFlatFiles(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result) {
    for (const FoundFile& file : files) {
        result.add(readFlatFile(file.path, encoding, result.problems));
    }
}

} // namespace redoscope
