#include "core/output/script/CreateTable.h"

#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "core/model/import/changes/ImportedTables.h"
#include "core/output/script/DeclaredType.h"
#include "core/output/script/SqlNames.h"
#include "core/types/TypeNames.h"
#include "core/types/Unicode.h"

#include <algorithm>
#include <set>
#include <utility>

namespace redoscope {
namespace {

/// The first few, so that a remark stays one line of a comment.
Message fewNames(const std::vector<std::string>& names) {
    constexpr std::size_t mostNamed = 8;
    const std::size_t named = std::min(names.size(), mostNamed);
    const std::string list = join({names.begin(), names.begin() + static_cast<std::ptrdiff_t>(named)}, ", ");
    return named == names.size() ? Message(list) : msg("{0} and {1} more", list, names.size() - named);
}

std::string nameToCreate(const std::string& name) {
    constexpr std::size_t longestName = 128;
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    if (name.empty() || std::cmp_greater(std::ranges::count_if(name, startsCharacter), longestName)) {
        throw Refusal{msg("a name is empty or too long")};
    }
    return quotedName(name);
}

/// Throws Refusal where no table would hold the same values.
class TableDeclaration {
public:
    TableDeclaration(const TableDefinition& table, SqlFlavor flavor) : m_table(table), m_flavor(flavor) {}

    CreateTable declare(const TableName& name) {
        if (name.name.starts_with("OBJ# ")) {
            throw Refusal{msg("the table has no name; load a dictionary that has it")};
        }
        takeColumns();
        m_text.append("create table ", name.owner.empty() ? "" : nameToCreate(name.owner) + '.',
                      nameToCreate(name.name), " (");
        for (const Declared& column : m_columns) {
            writeColumn(column);
        }
        writeKeys();
        m_text.append("\n)");
        for (const Declared& column : m_columns) {
            // By default it would be binary XML, which does not keep the text as it is.
            if (const ColumnType& type = column.definition->type; type.xml && type.dataType == DataType::Clob) {
                m_text.append("\nxmltype column ", quotedName(column.definition->name), " store as clob");
            }
        }
        remarkOnColumns();
        remarkOnTable();
        remarkOnRunning();
        return {m_text.text(), std::move(m_unknowns)};
    }

private:
    struct Declared {
        const ColumnDefinition* definition = nullptr;
        DeclaredType type;
    };

    void takeColumns() {
        std::set<std::string_view> names;
        m_columns.reserve(m_table.columns.size());
        ColumnNumber next = 1;
        for (const ColumnDefinition& column : m_table.columns) {
            if (column.number != next || column.name.empty() || column.name == placeholderName(next)) {
                throw Refusal{msg("column {0} has no name", next)};
            }
            ++next;
            if (column.internal) {
                continue;
            }
            if (!names.insert(column.name).second) {
                throw Refusal{msg("two columns are named {0}", column.name)};
            }
            m_columns.push_back({&column, checkedType(column)});
        }
        if (m_columns.empty()) {
            throw Refusal{msg("the columns of the table are not known; load a dictionary that has them")};
        }
        // Invisible columns have no position, and come last.
        std::ranges::stable_sort(m_columns, {}, [](const Declared& column) {
            return std::pair(column.definition->position == 0, column.definition->position);
        });
    }

    DeclaredType checkedType(const ColumnDefinition& column) const {
        if (column.name == otherColumnsName) {
            throw Refusal{msg("the columns of the table are not known; load a dictionary that has them")};
        }
        if (column.guessed) {
            throw Refusal{msg("the type of column {0} is only a guess; confirm it, or load a dictionary", column.name)};
        }
        if (column.type.quoted) {
            throw Refusal{msg("the export does not show whether column {0} holds numbers or text; load a dictionary",
                              column.name)};
        }
        auto type = declaredType(column, m_flavor);
        if (!type) {
            throw Refusal{
                msg("column {0} has a type that Redoscope cannot declare: {1}", column.name, typeName(column.type))};
        }
        return std::move(*type);
    }

    void writeColumn(const Declared& column) {
        const Declared& first = m_columns.front();
        const ColumnDefinition& definition = *column.definition;
        // A table needs a visible column, so a source that gives none a position does not know of positions.
        const bool isInvisible =
            definition.position == 0 && first.definition->position != 0 && m_flavor == SqlFlavor::Oracle;
        m_text.append(&column == &first ? "\n  " : ",\n  ", nameToCreate(definition.name), " ", column.type.text,
                      isInvisible ? " invisible" : "", definition.notNull.value_or(false) ? " not null" : "");
    }

    void writeKeys() {
        std::set<ColumnNumbers> seen{{}};
        const auto add = [&](std::string_view kind, const ColumnNumbers& key) {
            ColumnNumbers sorted = key;
            std::ranges::sort(sorted);
            if (seen.insert(std::move(sorted)).second) {
                writeKey(kind, key);
            }
        };
        add("primary key", m_table.primaryKey);
        for (const ColumnNumbers& key : m_table.uniqueKeys) {
            add("unique", key);
        }
    }

    void writeKey(std::string_view kind, const ColumnNumbers& key) {
        std::vector<std::string> names;
        names.reserve(key.size());
        bool fitsIndex = true;
        std::size_t ofUnknownLength = 0;
        for (const ColumnNumber number : key) {
            const ColumnDefinition* definition = m_table.column(number);
            const auto column = std::ranges::find(m_columns, definition, &Declared::definition);
            names.push_back(definition != nullptr ? definition->name : placeholderName(number));
            if (column == m_columns.end() || !isComparable(definition->type)) {
                fitsIndex = false;
            } else if (column->type.fit != DeclaredType::Fit::Exact && !definition->type.length &&
                       definition->type.info().sizes == DataTypeInfo::Sizes::Length) {
                // An index in blocks of 8 KB has room for one string of 4000 bytes.
                fitsIndex = fitsIndex && ++ofUnknownLength == 1 && !column->type.isExtended;
            }
        }
        if (!fitsIndex) {
            m_unknowns.push_back(
                msg("The key on {0} is left out, since its columns may not fit an index.", fewNames(names)));
            return;
        }
        m_hasCompositeKey = m_hasCompositeKey || key.size() > 1;
        m_text.append(",\n  ", kind, " (");
        WrappedList list(m_text, ", ");
        for (const std::string& name : names) {
            list.add(quotedName(name));
        }
        m_text.append(")");
    }

    template <typename Test>
    std::vector<std::string> namesWhere(const Test& test) const {
        std::vector<std::string> names;
        for (const Declared& column : m_columns) {
            if (test(*column.definition, column.type)) {
                names.push_back(column.definition->name);
            }
        }
        return names;
    }

    /// The names are the first argument of the text.
    void remarkOn(MessageId text, const std::vector<std::string>& names) {
        if (!names.empty()) {
            m_unknowns.emplace_back(text, Messages{fewNames(names)});
        }
    }

    void remarkIf(bool condition, MessageId text) {
        if (condition) {
            m_unknowns.emplace_back(text);
        }
    }

    void remarkOnColumns() {
        using Fit = DeclaredType::Fit;
        remarkOn(msg("Encrypted in the original, but NOT encrypted in the copy: {0}."),
                 namesWhere([](const auto& column, const auto&) { return column.type.encrypted; }));
        remarkOn(msg("The exact size is not known, so the widest is used: {0}."),
                 namesWhere([](const auto&, const auto& type) { return type.fit == Fit::Widened; }));
        remarkOn(msg("The length of CHAR is not known, so VARCHAR2 is used, which adds no blanks: {0}."),
                 namesWhere([](const auto&, const auto& type) { return type.fit == Fit::Unpadded; }));
        remarkOn(msg("NOT NULL is not known, so NULL is allowed: {0}."),
                 namesWhere([&](const auto& column, const auto&) {
                     return !column.notNull.has_value() && std::ranges::count(m_table.primaryKey, column.number) == 0;
                 }));
        remarkOn(msg("Identity columns become ordinary ones: {0}."),
                 namesWhere([](const auto& column, const auto&) { return column.identity; }));
        remarkOn(msg("Defaults are left out: {0}."), namesWhere([](const auto& column, const auto&) {
                     return column.hasDefault.value_or(false) && !column.identity;
                 }));
        const auto mayHaveDefault = [](const Declared& column) { return !column.definition->hasDefault.has_value(); };
        remarkIf(std::ranges::any_of(m_columns, mayHaveDefault),
                 msg("The dictionary does not tell which columns had a default. None has one here."));
    }

    void remarkOnTable() {
        remarkIf(m_table.primaryKey.empty(), msg("No primary key is known. Some kinds of dictionary list no keys."));
        remarkIf(m_hasCompositeKey, msg("The columns of a key may have been in another order."));
        std::vector<std::string> names(m_table.foreignKeys.size());
        std::ranges::transform(m_table.foreignKeys, names.begin(), &ForeignKey::name);
        remarkOn(msg("Foreign keys are left out: {0}."), names);
        names.resize(m_table.triggers.size());
        std::ranges::transform(m_table.triggers, names.begin(), &Trigger::name);
        remarkOn(msg("Triggers are left out: {0}."), names);
        remarkIf(m_table.indexOrganized, msg("The original was index-organized. The copy is a heap table."));
        remarkIf(m_table.clusterKeyColumns > 0, msg("The original was in a cluster. The copy is a heap table."));
        m_unknowns.emplace_back(msg("Left out, if it had any: check constraints, foreign keys, triggers, virtual "
                                    "columns, other indexes, partitioning, tablespace, encryption and grants."));
    }

    void remarkOnRunning() {
        const bool isOracle = m_flavor == SqlFlavor::Oracle;
        remarkOn(msg("The database needs MAX_STRING_SIZE = EXTENDED for: {0}."),
                 namesWhere([&](const auto&, const auto& type) { return type.isExtended && isOracle; }));
        // SQL has no escapes for names.
        remarkIf(!isAscii(asBytes(m_text.view())),
                 msg("Some names are not ASCII, so the client has to read the statement as UTF-8."));
        remarkIf(m_text.view().find('&') != std::string_view::npos && isOracle,
                 msg("A name has an ampersand, so SQL*Plus needs SET DEFINE OFF."));
    }

    const TableDefinition& m_table;
    SqlFlavor m_flavor;
    /// In the user's order.
    std::vector<Declared> m_columns;
    bool m_hasCompositeKey = false;
    TextBuffer m_text;
    Messages m_unknowns;
};

} // namespace

tl::expected<CreateTable, Message> createTable(const TableDefinition& table, const TableName& name, SqlFlavor flavor) {
    try {
        return TableDeclaration(table, flavor).declare(name);
    } catch (const Refusal& refusal) {
        return tl::unexpected(refusal.reason);
    }
}

std::string withRemarks(const CreateTable& table) {
    std::string text;
    for (const Message& unknown : table.unknowns) {
        appendTexts(text, "-- ", printable(unknown.english()), "\n");
    }
    return concat(text, table.statement, ";\n");
}

} // namespace redoscope
