#include "core/dictionary/loader/LostLetters.h"

#include "core/base/io/TextFile.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"

#include <algorithm>
#include <set>

namespace redoscope {
namespace {

bool nameLostLetters(std::string_view name) {
    return name.find(lostLetterMark) != std::string_view::npos;
}

/// The names of the tables that it took out.
std::set<std::string> dropLostNamesOf(DictionarySource& source) {
    std::set<std::string> dropped;
    const auto drops = [&](const std::shared_ptr<const TableDefinition>& table) {
        const bool lost =
            table != nullptr && (nameLostLetters(table->owner) || nameLostLetters(table->name) ||
                                 std::ranges::any_of(table->columns, nameLostLetters, &ColumnDefinition::name));
        if (lost) {
            dropped.insert(table->displayName());
        }
        return lost;
    };
    std::erase_if(source.tables, [&](const auto& entry) { return drops(entry.second); });
    std::erase_if(source.versions,
                  [&](const auto& entry) { return std::ranges::any_of(entry.second, drops, &TableVersion::table); });
    std::erase_if(source.users, [](const auto& user) { return nameLostLetters(user.second); });
    std::erase_if(source.objects, [](const auto& entry) {
        const NamedObject& object = entry.second;
        return nameLostLetters(object.owner) || nameLostLetters(object.name) || nameLostLetters(object.partition);
    });
    return dropped;
}

} // namespace

void dropNamesWithLostLetters(std::vector<DictionarySource>& sources, Problems& problems) {
    std::set<std::string> filesWithTables;
    for (DictionarySource& source : sources) {
        for (const std::string& table : dropLostNamesOf(source)) {
            addOrCount(problems, {&problems::lostLettersInName, source.file, {table}});
        }
        if (!source.tables.empty() || !source.versions.empty()) {
            filesWithTables.insert(source.file);
        }
    }
    std::erase_if(sources, [&](const DictionarySource& source) { return !filesWithTables.contains(source.file); });
}

} // namespace redoscope
