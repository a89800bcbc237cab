#include "core/analysis/statistics/SupplementalAdvice.h"

#include "core/analysis/filter/UpdatedColumns.h"
#include "core/base/Text.h"
#include "core/base/os/Parallel.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/index/ChangeSource.h"

#include <algorithm>
#include <deque>

namespace redoscope {
namespace {

struct Supplements {
    /// Nothing where the vectors never have a supplemental header.
    std::optional<bool> present;
    std::uint64_t bytes = 0;
};

std::uint64_t padded(std::uint64_t size) {
    return (size + 3) / 4 * 4;
}

/// Each field also takes two bytes in its vector's table of lengths.
std::uint64_t sizeOfSupplement(const RowOperation& operation) {
    const std::uint64_t count = operation.supplementalColumns.size();
    std::uint64_t bytes = (operation.supplement->head ? 28 : 20) + 2;
    bytes += count > 0 ? 2 * (padded(2 * count) + 2) : 0;
    for (const ColumnBytes& column : operation.supplementalColumns) {
        bytes += padded(column.value.size()) + 2;
    }
    return bytes;
}

Supplements readSupplements(PieceReader& pieces, const Index& index, ChangeId id) {
    Supplements found;
    if (!index.has(Capability::Records) || index.changes().flags(id).has(ChangeFlag::Loaded)) {
        return found;
    }
    const std::vector<ChangePart> parts = index.changes().parts(id);
    try {
        for (auto first = parts.begin(), part = first; part != parts.end(); ++part) {
            if (part->kind != ChangePart::Kind::Piece) {
                continue;
            }
            const Piece* piece = pieces.readPiece({first, part + 1});
            first = part + 1;
            if (piece != nullptr && !isArray(piece->redo.action)) {
                found.present = piece->supplemented().supplement.has_value();
                found.bytes += *found.present ? sizeOfSupplement(piece->supplemented()) : 0;
            }
        }
    } catch (const DecodeError&) {
        return {};
    } catch (const ReadError&) {
        return {};
    }
    return found;
}

bool canBeSupplemented(const ColumnDefinition& column) {
    const DataType type = column.type.dataType;
    return !column.internal && !column.type.holdsLocator() && type != DataType::Long && type != DataType::LongRaw &&
           type != DataType::Opaque;
}

struct UpdateFinding {
    /// Nothing if it would look the same at any level from minimal on.
    std::optional<LoggingLevel> level;
    bool hasKey = false;
};

UpdateFinding judge(const UpdatedColumns& columns, const TableDefinition* table,
                    const std::vector<KeyChoice>& choices) {
    if (table == nullptr) {
        return {columns.supplemental.empty() ? LoggingLevel::Minimal : LoggingLevel::Key};
    }
    const auto isLogged = [&](ColumnNumber number) {
        return std::ranges::binary_search(columns.written, number) ||
               std::ranges::binary_search(columns.supplemental, number);
    };
    const std::vector<ColumnNumbers> keys = keysOf(*table, choices);
    const auto key =
        std::ranges::find_if(keys, [&](const auto& numbers) { return std::ranges::all_of(numbers, isLogged); });
    const bool hasAll = std::ranges::all_of(table->columns, [&](const ColumnDefinition& column) {
        return !canBeSupplemented(column) || isLogged(column.number);
    });
    if (key == keys.end() && !hasAll) {
        return {LoggingLevel::Minimal};
    }
    const auto isBeyondKey = [&](ColumnNumber number) {
        return key == keys.end() || std::ranges::count(*key, number) == 0;
    };
    if (hasAll && std::ranges::any_of(columns.supplemental, isBeyondKey)) {
        return {LoggingLevel::All, true};
    }
    // With no column left to add, key logging and all-column logging look alike.
    return {columns.supplemental.empty() || hasAll ? std::nullopt : std::optional(LoggingLevel::Key), true};
}

struct Evidence {
    SupplementalAdvice advice;
    const TableDefinition* definition = nullptr;
    /// By LoggingLevel: whether some change proves just that one.
    std::array<bool, 4> proved{};
    /// The highest that some change proves as a minimum.
    LoggingLevel floor = LoggingLevel::Off;

    void merge(const Evidence& other) {
        advice.table = other.advice.table;
        definition = definition != nullptr ? definition : other.definition;
        for (const auto count :
             {&SupplementalAdvice::changes, &SupplementalAdvice::redoBytes, &SupplementalAdvice::supplementalBytes,
              &SupplementalAdvice::updates, &SupplementalAdvice::updatesWithKey}) {
            advice.*count += other.advice.*count;
        }
        std::ranges::transform(proved, other.proved, proved.begin(), std::logical_or());
        floor = std::max(floor, other.floor);
    }
};

void weighUpdate(Evidence& evidence, const UpdatedColumns& columns, std::optional<bool> header,
                 const std::vector<KeyChoice>& keys) {
    const UpdateFinding finding = judge(columns, evidence.definition, keys);
    ++evidence.advice.updates;
    evidence.advice.updatesWithKey += finding.hasKey ? 1 : 0;
    if (!columns.telling || header != true) {
        return;
    }
    if (finding.level) {
        evidence.proved[toNumber(*finding.level)] = true;
    } else if (!columns.supplemental.empty()) {
        evidence.floor = LoggingLevel::Key;
    }
}

UndoByKey verdictOn(const Evidence& evidence) {
    const SupplementalAdvice& advice = evidence.advice;
    if (advice.updates == 0) {
        return UndoByKey::NoUpdates;
    }
    if (evidence.definition == nullptr) {
        return UndoByKey::UnknownKey;
    }
    if (advice.updatesWithKey == 0) {
        return UndoByKey::No;
    }
    return advice.updatesWithKey == advice.updates ? UndoByKey::Yes : UndoByKey::Partly;
}

SupplementalAdvice conclude(const Evidence& evidence) {
    SupplementalAdvice advice = evidence.advice;
    if (const auto* lowest = std::ranges::find(evidence.proved, true); lowest != evidence.proved.end()) {
        advice.level = static_cast<LoggingLevel>(lowest - evidence.proved.begin());
        advice.mixed = std::ranges::count(evidence.proved, true) > 1 || evidence.floor > *advice.level;
        advice.atLeast = evidence.definition == nullptr && advice.level == LoggingLevel::Key;
    } else if (evidence.floor != LoggingLevel::Off) {
        advice.level = evidence.floor;
        advice.atLeast = true;
    }
    advice.undoByKey = verdictOn(evidence);

    const bool off = advice.level == LoggingLevel::Off;
    if (off) { // Until then, Oracle ignores what is set for a table.
        advice.fix.emplace_back("ALTER DATABASE ADD SUPPLEMENTAL LOG DATA;");
    }
    const TableDefinition* table = evidence.definition;
    if (table != nullptr && (off || (advice.level == LoggingLevel::Minimal && !advice.atLeast))) {
        const std::string owner = table->owner.empty() ? "" : enquote(table->owner, '"') + '.';
        advice.fix.push_back("ALTER TABLE " + owner + enquote(table->name, '"') + " ADD SUPPLEMENTAL LOG DATA (" +
                             (keysOf(*table, {}).empty() ? "ALL" : "PRIMARY KEY") + ") COLUMNS;");
    }
    return advice;
}

} // namespace

std::string_view toString(LoggingLevel level) {
    constexpr std::array<std::string_view, 4> names{"off", "minimal", "key", "all"};
    return names[toNumber(level)];
}

std::string_view toString(UndoByKey verdict) {
    constexpr std::array<std::string_view, 5> names{"yes", "partly", "no", "no_updates", "unknown_key"};
    return names[toNumber(verdict)];
}

std::vector<SupplementalAdvice> adviseOnSupplementalLogging(const Inquiry& inquiry) {
    const Index& index = inquiry.index;
    Selection selection = inquiry.selection;
    selection.includeSystemChanges = false;
    std::vector<std::map<std::pair<const TableDefinition*, ObjectId>, Evidence>> found(workerCount());
    std::deque<PieceReader> pieces;
    for (unsigned worker = 0; worker < workerCount(); ++worker) {
        pieces.emplace_back(index.catalogue());
    }
    visitChanges(inquiry, [&](unsigned worker, ChangeReader& reader, ChangeId id) {
        const ChangeEntry entry = index.changes()[id];
        if (!isRowOperation(entry.operation) || entry.isRollback() || !isSelected(id, selection, reader)) {
            return;
        }
        const TableDefinition* table = tableOf(entry, inquiry.dictionary);
        Evidence& evidence = found[worker][{table, entry.object}];
        if (++evidence.advice.changes == 1) {
            evidence.advice.table = tableName(entry, table);
            // The statements of an export imply a table, but not that it has no key.
            const bool keyIsKnown =
                table != nullptr && (index.has(Capability::StoredValues) || !keysOf(*table, inquiry.keys).empty());
            evidence.definition = keyIsKnown ? table : nullptr;
        }
        const Supplements supplements = readSupplements(pieces[worker], index, id);
        evidence.advice.redoBytes += entry.redoBytes;
        evidence.advice.supplementalBytes += supplements.bytes;
        if (supplements.present == false) {
            evidence.proved[toNumber(LoggingLevel::Off)] = true;
        } else if (supplements.present) {
            evidence.floor = std::max(evidence.floor, LoggingLevel::Minimal);
        }
        if (entry.operation == Operation::Update) {
            // An export does not show the header, but its columns tell as much.
            weighUpdate(evidence, readUpdatedColumns(reader, id),
                        index.has(Capability::Records) ? supplements.present : true, inquiry.keys);
        }
    });

    std::map<std::string, Evidence> byName;
    for (const auto& part : found) {
        for (const auto& entry : part) {
            byName[entry.second.advice.table.display()].merge(entry.second);
        }
    }
    std::vector<SupplementalAdvice> advice;
    advice.reserve(byName.size());
    for (const auto& entry : byName) {
        advice.push_back(conclude(entry.second));
        if (index.source().vendor() == Vendor::Dameng && !advice.back().fix.empty()) {
            advice.back().fix = {"-- In Dameng, set RLOG_APPEND_LOGIC to 1 or 2."};
        }
    }
    return advice;
}

} // namespace redoscope
