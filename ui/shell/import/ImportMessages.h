#pragma once

#include "ui/shared/base/Banner.h"

namespace redoscope::ui {

class Actions;
class Document;

/// Says that the open file is an export, and how much it lacks.
Banner::Message importSummary(const Document& document, const Actions& actions);

/// What only the user can tell about the open export, if anything. Each answer opens it again.
std::optional<Banner::Message> importQuestion(Document& document);

/// Asks for the encoding of the open document's dictionaries, if one did not convert.
std::optional<Banner::Message> dictionaryQuestion(Document& document);

} // namespace redoscope::ui
