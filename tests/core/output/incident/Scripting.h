#pragma once

#include "tests/core/output/incident/Request.h"

namespace redoscope::test::incident {

struct MadeScript {
    ScriptReport report;
    /// In the plain dialect. Empty if it was refused.
    std::string text;
};

/// The product's side of an incident: it gets the logs and the dictionary files, and nothing of the History.
class Scripting {
public:
    explicit Scripting(const Incident& incident);

    MadeScript make(const Request& request) const;

private:
    std::vector<Moment> m_moments;
    Index m_index;
    Dictionary m_dictionary;
    Problems m_dictionaryProblems;
};

} // namespace redoscope::test::incident
