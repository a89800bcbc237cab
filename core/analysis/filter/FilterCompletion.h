#pragma once

#include <map>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

namespace redoscope {

class Dictionary;
class Index;
struct FilterField;

/// The names that occur in a set of logs.
struct FilterVocabulary {
    /// The values of each field for which FilterField::isName() holds.
    std::map<const FilterField*, std::set<std::string>> names;
    std::set<std::string> columns;

    const std::set<std::string>& namesOf(const FilterField* field) const;

    static FilterVocabulary of(const Index& index, const Dictionary& dictionary, const std::stop_token& stop = {});
};

struct FilterCompletion {
    /// Each choice replaces the text from here to its end.
    std::size_t start = 0;
    std::vector<std::string> choices;
};

/// What can follow, or finish, a filter that is being typed.
FilterCompletion completeFilter(std::string_view typed, const FilterVocabulary& vocabulary);

} // namespace redoscope
