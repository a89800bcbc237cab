#include "core/analysis/filter/FilterText.h"

#include "core/analysis/filter/Filter.h"
#include "core/analysis/filter/FilterSyntax.h"
#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

/// Whether `and` would bind tighter than the condition's own top level.
bool needsBrackets(std::string_view condition) try {
    int depth = 0;
    for (const FilterToken& token : tokenizeFilter(condition)) {
        if (token.kind == FilterToken::Kind::Symbol) {
            depth += static_cast<int>(token.text == "(") - static_cast<int>(token.text == ")");
        } else if (depth == 0 && token.kind == FilterToken::Kind::Word && equalsIgnoringCase(token.text, "or")) {
            return true;
        }
    }
    return false;
} catch (const FilterError&) {
    return true;
}

std::string asOperand(std::string_view text) {
    const std::string_view condition = trim(bareCondition(text));
    return needsBrackets(condition) ? '(' + std::string(condition) + ')' : std::string(condition);
}

} // namespace

std::string equalsCondition(std::string_view field, std::string_view value) {
    return std::string(field) + " = " + enquote(value, '\'');
}

std::string columnField(std::string_view side, std::string_view column) {
    const bool plain = std::ranges::all_of(column, [](char letter) {
        return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') || letter == '_' || letter == '$' ||
               letter == '#';
    });
    return std::string(side) + '.' + (plain ? std::string(column) : enquote(column, '"'));
}

std::string tableCondition(std::string_view owner, std::string_view table) {
    return bothConditions(owner.empty() ? "" : equalsCondition("owner", owner), equalsCondition("table", table));
}

std::string bothConditions(std::string_view first, std::string_view second) {
    if (trim(first).empty() || trim(second).empty()) {
        return std::string(trim(first).empty() ? second : first);
    }
    return asOperand(first) + " and " + asOperand(second);
}

} // namespace redoscope
