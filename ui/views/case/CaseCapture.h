#pragma once

#include "core/analysis/filter/TypedNames.h"
#include "core/session/Session.h"
#include "ui/shared/document/Context.h"
#include "ui/views/case/Case.h"

// Copies the state of the window into a case, and back.
namespace redoscope::ui {

/// The open inputs and the filter, without findings and typed-in names. Paths are relative to `caseFile` as well.
Case captureCase(const Context& context, const QString& caseFile);

/// These two can take long.
QByteArray encodeTypedNames(const Dictionary& dictionary, const Catalogue& catalogue);
Result<TypedNames> decodeTypedNames(const QByteArray& text);

OpenRequest requestFor(const Case& content, const std::vector<CaseInput>& found);

/// Call it once the logs of the case are open. If the filter does not parse, nothing is listed, and this says why.
std::optional<FilterError> restoreView(const Context& context, const Case& content);

} // namespace redoscope::ui
