#include "core/model/import/ImportProblems.h"

#include "core/base/io/TextFile.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/redo/vectors/DdlText.h"

#include <algorithm>

namespace redoscope {
namespace {

Message withSecretsMasked(const Message& message) {
    if (message.kind() == Message::Kind::Verbatim) {
        return maskSecrets(message.text());
    }
    Messages arguments = message.arguments();
    std::ranges::transform(arguments, arguments.begin(), withSecretsMasked);
    return {message.kind(), message.text(), std::move(arguments)};
}

} // namespace

bool isEncodingProblem(const Problem& problem) {
    return problem.is(problems::unknownEncoding) || problem.is(problems::dictionaryEncoding) ||
           problem.is(problems::noSuchEncoding) || problem.is(problems::unmarkedUtf16) ||
           problem.is(problems::markOfOtherEncoding);
}

Problem ImportLog::problem(const ProblemKind& kind, std::optional<std::uint32_t> line, Messages arguments) const {
    // They quote the file, in which a statement can have slipped into any column.
    std::ranges::transform(arguments, arguments.begin(), withSecretsMasked);
    return {.kind = &kind, .file = m_file, .arguments = std::move(arguments), .line = line};
}

void ImportLog::add(const ProblemKind& kind, std::optional<std::uint32_t> line, Messages arguments) {
    m_lostRows += &kind == &problems::badExportRow ? 1 : 0;
    // Each lost row deserves a line of its own; one example is enough of anything else.
    const bool ofOneRow = &kind == &problems::badExportRow || &kind == &problems::statementNotParsed;
    const std::ptrdiff_t listedAtMost = ofOneRow ? 20 : 1;
    if (std::ranges::count(m_problems, &kind, &Problem::kind) < listedAtMost) {
        m_problems.push_back(problem(kind, line, std::move(arguments)));
    } else {
        ++std::ranges::find(m_problems.rbegin(), m_problems.rend(), &kind, &Problem::kind)->occurrences;
    }
}

Result<void> ImportLog::askForDateOrder(std::uint32_t line, Messages arguments) {
    if (m_questions == OpenQuestions::Fail) {
        return tl::unexpected(problem(problems::ambiguousDate, line, std::move(arguments)));
    }
    add(problems::openDateOrder, line, std::move(arguments));
    return {};
}

Result<void> ImportLog::askForEncoding(Problem cause) {
    if (m_questions == OpenQuestions::Fail) {
        return tl::unexpected(std::move(cause));
    }
    m_problems.push_back(std::move(cause));
    return {};
}

} // namespace redoscope
