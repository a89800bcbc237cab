#pragma once

#include "core/base/Message.h"
#include "core/model/index/Entries.h"

#include <tl/expected.hpp>

#include <functional>
#include <memory>

namespace redoscope {

class ChangeReader;
class Dictionary;
class Index;
struct FilterNode;

struct FilterError {
    Message message;
    /// Where in the text, in bytes.
    std::size_t offset = 0;
};

/// A condition on changes, in a language like SQL's WHERE: `table = 'ORDERS' and old.ID = 42`. Copies share the parsed
/// form, and any thread may use one.
class Filter {
public:
    /// Lets everything through.
    Filter() = default;

    static tl::expected<Filter, FilterError> parse(std::string_view text);

    /// The names that a condition can begin with.
    static std::vector<std::string_view> fieldNames();

    bool isEmpty() const { return m_root == nullptr; }
    const std::string& text() const { return m_text; }
    /// Null if it is empty.
    const FilterNode* root() const { return m_root.get(); }

    /// What is wrong with it for the tables that it can reach in these logs: a value that is not of its column's type,
    /// or a column that none of them has. Whoever acts on a filter has to ask this first. It reads no log, and the
    /// error's offset is in text(). Whoever follows logs can leave out the changes before `first`.
    std::optional<FilterError> check(const Index& index, const Dictionary& dictionary, ChangeId first = {}) const;

    /// A copy with the same text, in which each test for one XID holds for any XID that `family` gives for it. Where
    /// that gives none, the test stays as it is.
    Filter withXids(const std::function<std::vector<Xid>(Xid)>& family) const;

    /// Reads the logs only if the index cannot decide.
    bool matches(ChangeId change, ChangeReader& reader) const;

private:
    std::string m_text;
    std::shared_ptr<const FilterNode> m_root;
};

} // namespace redoscope
