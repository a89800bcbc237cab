#include "tests/fuzz/Consumers.h"

#include "core/analysis/inspect/FieldTree.h"
#include "core/base/Text.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "core/model/mining/Indexer.h"
#include "core/model/mining/ProblemLog.h"
#include "core/output/script/Literals.h"
#include "core/output/script/LogMinerText.h"
#include "core/output/script/Script.h"
#include "tests/fuzz/FuzzTargets.h"

#include <algorithm>

namespace redoscope::fuzz {
namespace {

void useNodes(const std::vector<FieldNode>& nodes, std::size_t size) {
    for (const FieldNode& node : nodes) {
        require(node.length == 0 || std::size_t{node.offset} + node.length <= size, "a field lies within its record");
        require(node.value.english().find_first_of("\n\x1b") == std::string::npos, "a field is one printable line");
        useNodes(node.children, size);
    }
}

void useScript(const Index& index, const Dictionary& dictionary, const ScriptOptions& options) {
    StringOutput output;
    if (const auto report = writeScript(index, dictionary, {}, options, output); !report) {
        useProblems({report.error()});
    }
    require(isValidUtf8(output.text()), "a script is UTF-8");
}

} // namespace

void useProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        require(!problem.is(problems::indexingFailed), "no exception ends the indexing");
        require(!problem.message().empty(), "a problem has a message");
    }
}

void useValue(const Value& value, const ColumnType& type) {
    require(isValidUtf8(value.text) && isValidUtf8(logMinerLiteral(value, type)), "a value is UTF-8");
    safeLiteral(value, type, {.flavor = SqlFlavor::Dameng, .ascii = false});
    if (const auto safe = safeLiteral(value, type)) {
        const auto isHarmless = [](char letter) {
            return letter == '\n' || (letter >= ' ' && letter <= '~' && letter != '&');
        };
        require(value.decoded() || safe->expression.starts_with("UTL_RAW.CAST_TO_"),
                "what is not decoded is written only as its bytes");
        require(std::ranges::all_of(safe->expression, isHarmless), "a safe literal means nothing to SQL*Plus");
        require(std::ranges::count(safe->expression, '\'') % 2 == 0, "a safe literal closes its quotes");
    }
}

void useTree(const FieldTree& tree) {
    useNodes(tree.nodes, tree.bytes.size());
}

std::size_t useLogs(SharedSource source, const Dictionary& loaded) {
    useProblems(source->catalogue().problems());
    if (source->catalogue().threads().empty()) {
        return 0;
    }
    Index index(std::move(source));
    buildIndex(index, {.indexOrganized = indexOrganizedTables(loaded), .threads = 1});
    useProblems(index.problems());
    const std::uint32_t changes = index.changes().size();
    if (changes == 0) {
        return 0;
    }
    const LearnedDictionary learned = learnFromLogs(index, loaded);
    useProblems(learned.problems);

    ChangeReader reader(index, learned.dictionary);
    for (std::uint32_t id = 0; id < changes; ++id) {
        const NamedChange change = readNamed(reader, ChangeId{id});
        change.caveat();
        redoSql(change);
        undoSql(change);
    }
    useScript(index, learned.dictionary, {.includeOpen = true, .includeIncomplete = true, .includeDdl = true});
    useScript(index, learned.dictionary,
              {.direction = ScriptDirection::Undo, .dialect = ScriptDialect::Plain, .includeOpen = true});
    return changes;
}

} // namespace redoscope::fuzz
