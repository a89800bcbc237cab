#include "core/analysis/filter/FilterCompletion.h"

#include "core/analysis/filter/FilterSyntax.h"
#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "core/model/changes/Names.h"

#include <algorithm>

namespace redoscope {
namespace {

using TokenKind = FilterToken::Kind;

bool isWord(const FilterToken& token, std::initializer_list<std::string_view> words) {
    return (token.kind == TokenKind::Word || token.kind == TokenKind::Symbol) &&
           std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoringCase(word, token.text); });
}

/// The field whose value comes after the tokens; null if no value does.
const FilterField* fieldAwaitingValue(std::span<const FilterToken> tokens) {
    std::size_t end = tokens.size();
    if (end > 0 && isWord(tokens[end - 1], {",", "("})) {
        while (end > 0 && !isWord(tokens[end - 1], {"("})) {
            --end;
        }
        end = end > 1 && isWord(tokens[end - 2], {"in"}) ? end - 1 : 0;
    }
    if (end < 2 || !isWord(tokens[end - 1], {"=", "!=", "<>", "<", "<=", ">", ">=", "like", "in", "between"})) {
        return nullptr;
    }
    end -= end > 2 && isWord(tokens[end - 2], {"not"}) ? 1 : 0;
    return tokens[end - 2].kind == TokenKind::QuotedName ? FilterField::oldValue
                                                         : FilterField::find(tokens[end - 2].text);
}

std::set<std::string> valuesOf(const FilterField& field, const FilterVocabulary& vocabulary) {
    if (field.choices == nullptr) {
        return vocabulary.namesOf(&field);
    }
    const std::vector<std::string> words = field.choices();
    return {words.begin(), words.end()};
}

/// `nameOf` gives the value of a field of that scope.
template <typename NameOf>
void addNames(FilterVocabulary& words, FieldScope scope, const NameOf& nameOf) {
    for (const FilterField& field : FilterField::all()) {
        if (std::string name = field.scope == scope ? nameOf(field.value) : std::string(); !name.empty()) {
            words.names[&field].insert(std::move(name));
        }
    }
}

/// Closes the last quote if it is still open. Empty if the text cannot be split into tokens even so.
std::vector<FilterToken> tokensOf(std::string_view typed, bool& quoteIsOpen) {
    for (const char* ending : {"", "'", "\""}) {
        try {
            return tokenizeFilter(std::string(typed) + ending);
        } catch (const FilterError&) {
            quoteIsOpen = true;
        }
    }
    return {};
}

} // namespace

FilterVocabulary FilterVocabulary::of(const Index& index, const Dictionary& dictionary, const std::stop_token& stop) {
    FilterVocabulary words;
    const ChangeTable& changes = index.changes();
    std::set<std::pair<ContainerId, ObjectId>> objects;
    for (std::uint32_t row = changes.size(); row > 0 && !stop.stop_requested(); --row) {
        const ChangeId id{row - 1};
        if (!isRowOperation(changes.operation(id)) ||
            !objects.emplace(changes.container(id), changes.object(id)).second) {
            continue;
        }
        const TableDefinition* table = tableOf(changes[id], dictionary);
        const TableName name = tableName(changes[id], table);
        addNames(words, FieldScope::Table, [&](const FieldValue& value) { return name.*value.ofTable; });
        if (table != nullptr && !isSystemChange(changes[id], index, dictionary)) {
            for (const ColumnDefinition& column : table->columns) {
                words.columns.insert(column.internal ? "" : column.name);
            }
        }
    }
    std::set<std::pair<SessionId, std::optional<std::uint32_t>>> sessions;
    for (std::uint32_t number = 0; number < index.transactions().size() && !stop.stop_requested(); ++number) {
        const TransactionEntry entry = index.transactions()[TransactionId{number}];
        if (sessions.emplace(entry.session, entry.userId).second) {
            addNames(words, FieldScope::Session,
                     [&](const FieldValue& value) { return value.ofSession(entry, index, dictionary); });
        }
    }
    words.columns.erase("");
    return words;
}

const std::set<std::string>& FilterVocabulary::namesOf(const FilterField* field) const {
    static const std::set<std::string> none;
    const auto found = names.find(field);
    return found != names.end() ? found->second : none;
}

FilterCompletion completeFilter(std::string_view typed, const FilterVocabulary& vocabulary) {
    bool quoteIsOpen = false;
    std::vector<FilterToken> tokens = tokensOf(typed, quoteIsOpen);
    if (tokens.size() < 2) {
        return {};
    }
    tokens.pop_back();
    FilterToken partial{TokenKind::Word, "", typed.size()};
    if (quoteIsOpen ||
        (tokens.back().kind == TokenKind::Word && tokens.back().offset + tokens.back().text.size() == typed.size())) {
        partial = tokens.back();
        tokens.pop_back();
    }

    FilterCompletion completion{partial.offset};
    const std::string prefix = toUpper(partial.text);
    const auto offer = [&](std::string_view name, std::string choice) {
        if (toUpper(name).starts_with(prefix) && !equalsIgnoringCase(choice, typed.substr(partial.offset))) {
            completion.choices.push_back(std::move(choice));
        }
    };
    if (const FilterField* subject = fieldAwaitingValue(tokens)) {
        for (const std::string& value : valuesOf(*subject, vocabulary)) {
            offer(value, enquote(value, '\''));
        }
    } else if (partial.kind == TokenKind::Word && (prefix.starts_with("OLD.") || prefix.starts_with("NEW."))) {
        const std::string side = prefix.starts_with("OLD.") ? "old" : "new";
        for (const std::string& column : vocabulary.columns) {
            offer((side + '.').append(column), columnField(side, column));
        }
    } else if (partial.kind == TokenKind::Word && !prefix.empty() &&
               !isWord(partial, {"and", "or", "not", "in", "is"})) {
        for (const std::string_view name : Filter::fieldNames()) {
            offer(name, std::string(name));
        }
    }
    return completion;
}

} // namespace redoscope
