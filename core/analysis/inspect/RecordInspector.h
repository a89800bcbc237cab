#pragma once

#include "core/analysis/inspect/FieldTree.h"
#include "core/dictionary/Dictionary.h"
#include "core/redo/log/Catalogue.h"

namespace redoscope {

/// Runs the decoders that the indexer uses over one record, and keeps all that they see. It needs no index. In the
/// tree's bytes, asterisks stand for passwords.
FieldTree inspectRecord(const Record& record, const LogFile& log, const Dictionary& dictionary);

/// Reads the record first. One whose vectors do not add up is shown as far as they do.
Result<FieldTree> inspectRecord(const Catalogue& catalogue, RecordPosition position, const Dictionary& dictionary);

} // namespace redoscope
