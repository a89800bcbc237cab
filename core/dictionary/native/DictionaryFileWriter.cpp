#include "core/dictionary/catalog/AlterationTime.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "core/dictionary/native/FileSyntax.h"

#include <algorithm>

namespace redoscope {
namespace {

template <typename Value>
std::string toField(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::to_string(toNumber(value));
    } else if constexpr (std::is_integral_v<Value>) {
        return std::to_string(value);
    } else {
        return std::string(value);
    }
}

template <typename Value>
std::string toField(const std::optional<Value>& value) {
    return value ? toField(*value) : "";
}

std::string toField(const ColumnNumbers& numbers) {
    std::string field;
    for (const ColumnNumber number : numbers) {
        field.append(field.empty() ? "" : " ").append(std::to_string(number));
    }
    return field;
}

std::string marksOf(const ColumnDefinition& column) {
    std::string marks;
    const auto add = [&](std::string_view word, bool set) {
        if (set) {
            marks.append(marks.empty() ? "" : " ").append(word);
        }
    };
    fileSyntax::forEachMark(column, add);
    fileSyntax::forEachMarkPair(column, [&](std::string_view yes, std::string_view no, std::optional<bool> answer) {
        add(answer.value_or(false) ? yes : no, answer.has_value());
    });
    add(fileSyntax::charactersMark, column.characters.has_value());
    marks += toField(column.characters);
    return marks;
}

/// In the order of their keys, so that the same dictionary always gives the same file.
template <typename Map>
std::vector<const typename Map::value_type*> sortedEntries(const Map& map) {
    std::vector<const typename Map::value_type*> entries;
    entries.reserve(map.size());
    for (const auto& entry : map) {
        entries.push_back(&entry);
    }
    std::ranges::sort(entries, {}, [](const auto* entry) { return entry->first; });
    return entries;
}

/// One definition, and all the objects that share it.
struct SharedDefinition {
    const TableDefinition* table = nullptr;
    std::vector<ObjectId> objects;
    std::vector<std::pair<ObjectId, const TableVersion*>> versions;
};

std::vector<SharedDefinition> sharedDefinitions(const DictionarySource& source) {
    std::vector<SharedDefinition> definitions;
    std::unordered_map<const TableDefinition*, std::size_t> places;
    const auto entryOf = [&](const TableDefinition* table) -> SharedDefinition& {
        const auto [place, added] = places.emplace(table, definitions.size());
        return added ? definitions.emplace_back(SharedDefinition{table}) : definitions[place->second];
    };
    for (const auto* entry : sortedEntries(source.tables)) {
        entryOf(entry->second.get()).objects.push_back(entry->first);
    }
    for (const auto* entry : sortedEntries(source.versions)) {
        for (const TableVersion& version : entry->second) {
            entryOf(version.table.get()).versions.emplace_back(entry->first, &version);
        }
    }
    return definitions;
}

class FileWriter {
public:
    explicit FileWriter(Output& output) : m_output(output) {}

    void write(const Dictionary& dictionary) {
        record(fileSyntax::signature, fileSyntax::version);
        m_records = 0;
        for (const auto& source : dictionary.sources()) {
            if (source->precedence != Precedence::BuiltIn) {
                writeSource(*source);
            }
        }
        record("end", m_records, std::string());
    }

private:
    template <typename... Values>
    void record(std::string_view kind, const Values&... values) {
        m_line = kind;
        (m_line.append(",").append(toField(values)), ...);
        m_output.write(m_line += '\n');
        ++m_records;
    }

    void writeSource(const DictionarySource& source) {
        const DictionaryOrigin& origin = source.origin;
        record("source", fileSyntax::quoted(source.kind.english()),
               fileSyntax::quoted(source.originalFile.empty() ? source.file : source.originalFile),
               fileSyntax::precedences.at(toNumber(source.precedence)));
        record("database", origin.databaseId, fileSyntax::quoted(origin.databaseName), origin.activationId,
               origin.resetlogsId, origin.scn);
        for (const std::uint16_t thread : origin.threads) {
            record("thread", thread);
        }
        record("container", origin.container, origin.containerUid, fileSyntax::quoted(origin.containerName));
        record("locale", origin.characterSet, origin.nationalCharacterSet, fileSyntax::quoted(origin.timeZone));
        for (const auto* user : sortedEntries(source.users)) {
            record("user", user->first, fileSyntax::quoted(user->second));
        }
        for (const SharedDefinition& definition : sharedDefinitions(source)) {
            writeDefinition(definition);
        }
        for (const auto* segment : sortedEntries(source.segments)) {
            record("segment", segment->first, segment->second);
        }
        for (const auto* entry : sortedEntries(source.objects)) {
            const NamedObject& object = entry->second;
            record("object", entry->first, fileSyntax::objectKinds.at(toNumber(object.kind)),
                   fileSyntax::quoted(object.owner), fileSyntax::quoted(object.name),
                   fileSyntax::quoted(object.partition), object.table, object.lobColumn);
        }
    }

    void writeDefinition(const SharedDefinition& definition) {
        if (definition.table != nullptr) {
            writeTable(*definition.table);
        } else {
            record("no-table");
        }
        for (const ObjectId object : definition.objects) {
            record("for-object", object);
        }
        for (const auto& [object, version] : definition.versions) {
            record("for-version", object, version->from,
                   version->until != infiniteScn ? std::optional(version->until) : std::nullopt);
        }
    }

    void writeTable(const TableDefinition& table) {
        record("table", fileSyntax::quoted(table.owner), fileSyntax::quoted(table.name),
               fileSyntax::organizations.at(table.indexOrganized ? 1 : 0), table.clusterKeyColumns);
        if (table.alteredAt == unreadableAlterationTime()) {
            record("altered", fileSyntax::unknownTime);
        } else if (table.alteredAt) {
            record("altered", toString(*table.alteredAt, ':'));
        }
        if (table.oracleMaintained) {
            record("oracle-maintained");
        }
        for (const ColumnDefinition& column : table.columns) {
            const ColumnType& type = column.type;
            record("column", column.number, fileSyntax::quoted(column.name), column.position, type.dataType,
                   type.length, type.precision, type.scale, type.characterSet, fileSyntax::quoted(type.databaseZone),
                   marksOf(column));
        }
        if (!table.primaryKey.empty()) {
            record("primary-key", table.primaryKey);
        }
        for (const ColumnNumbers& key : table.uniqueKeys) {
            record("unique-key", key);
        }
        for (const ForeignKey& key : table.foreignKeys) {
            record("foreign-key", fileSyntax::quoted(key.name), key.columns, fileSyntax::quoted(key.parentOwner),
                   fileSyntax::quoted(key.parentTable), fileSyntax::deleteRules.at(toNumber(key.deleteRule)));
            for (const std::string& column : key.parentColumns) {
                record("parent-column", fileSyntax::quoted(column));
            }
        }
        for (const Trigger& trigger : table.triggers) {
            record("trigger", fileSyntax::quoted(trigger.owner), fileSyntax::quoted(trigger.name),
                   fileSyntax::quoted(trigger.timing), fileSyntax::quoted(trigger.events));
        }
    }

    Output& m_output;
    std::string m_line;
    std::uint64_t m_records = 0;
};

} // namespace

void writeDictionaryFile(const Dictionary& dictionary, Output& output) {
    FileWriter(output).write(dictionary);
}

} // namespace redoscope
