#pragma once

#include "core/output/bugreport/Redaction.h"
#include "core/redo/log/Record.h"

namespace redoscope {

class Dictionary;

/// Redacts sound records, which are in the order in which they took effect. They are taken together since undo can be
/// split among them. The dictionary gives only the types of the stand-in values.
std::vector<LabelledBytes> redactRecords(const std::vector<const Record*>& records, const Dictionary& dictionary);

} // namespace redoscope
