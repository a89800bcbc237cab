#pragma once

#include <set>
#include <stop_token>
#include <string>
#include <vector>

namespace redoscope {

class Dictionary;
class Index;

/// The names that occur in a set of logs.
struct FilterVocabulary {
    std::set<std::string> tables;
    std::set<std::string> owners;
    std::set<std::string> columns;
    std::set<std::string> users;
    std::set<std::string> hosts;
    std::set<std::string> programs;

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
