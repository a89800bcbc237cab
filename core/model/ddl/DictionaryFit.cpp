#include "core/model/ddl/DictionaryFit.h"

#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "core/model/changes/UnseenChanges.h"
#include "core/model/ddl/ContainerEvidence.h"
#include "core/types/Unicode.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr ProblemKind containerNotKnown{
    "container_not_known", Severity::Warning,
    msg("this dictionary names nothing, because nothing shows which container it is of; the logs have changes in "
        "CON_ID {0}, so say which with --dictionary-container")};
constexpr ProblemKind containerInferred{
    "container_inferred", Severity::Notice,
    msg("this dictionary is taken to be of container {0}, the only one that its tables fit; --dictionary-container can "
        "name another")};

std::string listOfContainers(const std::vector<ContainerId>& containers) {
    std::vector<std::string> numbers;
    numbers.reserve(containers.size());
    for (const ContainerId container : containers) {
        numbers.push_back(std::to_string(toNumber(container)));
    }
    return join(numbers, ", ");
}

Problems assignContainers(const Index& index, Dictionary& dictionary, const std::stop_token& stop) {
    Problems found;
    for (std::size_t place = 0; place < dictionary.sources().size(); ++place) {
        const DictionarySource& given = dictionary.given(place);
        if (dictionary.sources()[place]->origin.container || given.precedence == Precedence::BuiltIn) {
            continue;
        }
        const ContainerFinding finding = findContainerOf(given, index, stop);
        if (finding.basis == ContainerFinding::Basis::NoContainers) {
            continue;
        }
        if (finding.basis == ContainerFinding::Basis::Undecided) {
            found.push_back({&containerNotKnown, given.file, {listOfContainers(finding.containers)}});
            // Its file stays listed, so that no output overwrites it.
            dictionary.replace(place, {.file = given.file, .kind = given.kind, .precedence = given.precedence});
            continue;
        }
        DictionarySource source = given;
        source.origin.container = finding.containers.front();
        if (finding.basis == ContainerFinding::Basis::Tables) {
            found.push_back({&containerInferred, given.file, {listOfContainers(finding.containers)}});
        } else if (finding.basis == ContainerFinding::Basis::Uid && !source.origin.activationId) {
            // It is of this database, although the DBID of a pluggable database is in no log's header.
            source.origin.activationId =
                index.catalogue().log(index.changes()[ChangeId{}].position.log).header.activationId;
        }
        dictionary.replace(place, std::move(source));
    }
    return found;
}

/// Names come out of the logs as their bytes or as escapes while the character set is not known.
bool isUnreadName(const std::string& name) {
    return !isAscii(asBytes(name)) || name.find("\\x") != std::string::npos;
}

/// A column without a name keeps its table out of scripts. Names that a dictionary file has too are text.
std::optional<TableDefinition> withoutUnreadNames(const TableDefinition& table, const TableDefinition* inFile,
                                                  const std::function<std::string(std::string_view)>& escaped) {
    std::optional<TableDefinition> edited;
    const auto edit = [&]() -> TableDefinition& { return edited ? *edited : edited.emplace(table); };
    bool isNameless = false;
    for (const auto part : {&TableDefinition::owner, &TableDefinition::name}) {
        if (isUnreadName(table.*part) && (inFile == nullptr || inFile->*part != table.*part)) {
            edit().*part = escaped(table.*part);
            isNameless = true;
        }
    }
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const ColumnDefinition& column = table.columns[i];
        if (isNameless ||
            (isUnreadName(column.name) && (inFile == nullptr || inFile->columnNamed(column.name) == nullptr))) {
            edit().columns[i].name = placeholderName(column.number);
        }
    }
    return edited;
}

/// The source without the names that were learned in an unknown character set; nothing if it has none.
std::optional<DictionarySource> withoutUnreadNames(DictionarySource source, const Dictionary& files) {
    const ContainerId container = source.origin.container.value_or(ContainerId{});
    const auto escaped = [&](std::string_view name) { return databaseText(name, container, {}); };
    bool found = false;
    editTables(source, [&](ObjectId object, const TableDefinition& table) {
        auto edited = withoutUnreadNames(table, files.table(container, object, Scn{}), escaped);
        found = found || edited;
        return edited;
    });
    for (auto& [id, name] : source.users) {
        found = found || isUnreadName(name);
        name = escaped(name);
    }
    return found ? std::optional(std::move(source)) : std::nullopt;
}

/// The COL$ rows of a new table give the character set, but only after its names have been read. Returns whether
/// `files` has gained a set, so that learning again reads more of them.
bool settleLearnedNames(Dictionary& learned, Dictionary& files, std::size_t firstLearned) {
    bool gained = false;
    for (std::size_t place = firstLearned; place < learned.sources().size(); ++place) {
        const DictionarySource& source = learned.given(place);
        const ContainerId container = source.origin.container.value_or(ContainerId{});
        if (source.precedence == Precedence::BuiltIn || source.origin.characterSet != CharacterSetId::Unknown ||
            files.characterSet(container) != CharacterSetId::Unknown) {
            continue;
        }
        auto cleaned = withoutUnreadNames(source, files);
        if (!cleaned) {
            continue;
        }
        if (const CharacterSetId set = learned.characterSet(container); set != CharacterSetId::Unknown) {
            files.add({.kind = msg("character set in the logs"),
                       .origin = {.container = container, .characterSet = set},
                       .precedence = Precedence::Followed});
            gained = true;
        }
        learned.replace(place, std::move(*cleaned));
    }
    return gained;
}

} // namespace

LearnedDictionary fitDictionary(const Index& index, const Dictionary& loaded, const std::stop_token& stop) {
    Dictionary files = loaded;
    Problems found = assignContainers(index, files, stop);
    LearnedDictionary learned = learnFromLogs(index, files, stop);
    // The names in an export are text already.
    while (index.has(Capability::StoredValues) &&
           settleLearnedNames(learned.dictionary, files, files.sources().size())) {
        learned = learnFromLogs(index, files, stop);
    }
    std::ranges::move(checkDictionary(learned.dictionary, index.source()), std::back_inserter(found));
    std::ranges::move(unseenIndexOrganized(index, learned.dictionary), std::back_inserter(found));
    learned.problems.insert(learned.problems.begin(), found.begin(), found.end());
    return learned;
}

} // namespace redoscope
