#include "core/changes/NamedChange.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/changes/ChangeReader.h"
#include "core/index/ImportedRows.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

/// Gives names and types to the columns of one change.
class Namer {
public:
    Namer(ChangeReader& reader, const Change& change, const TableDefinition* table)
        : m_lobs(reader.lobs()), m_change(change), m_table(table), m_wholeImage(wholeImage()) {}

    std::vector<NamedColumn> columns() {
        std::vector<NamedColumn> columns;
        const std::vector<ColumnNumber> numbers = columnNumbers();
        columns.reserve(numbers.size());
        for (const ColumnNumber number : numbers) {
            const ColumnDefinition* definition = m_table != nullptr ? m_table->column(number) : nullptr;
            if (definition == nullptr || !definition->internal) {
                name(columns.emplace_back(), number, definition);
            }
        }
        const auto order = [](const NamedColumn& column) {
            const bool visible = column.definition != nullptr && column.definition->position != 0;
            return visible ? int{column.definition->position} : 0x10000 + column.number;
        };
        if (!std::ranges::is_sorted(columns, {}, order)) {
            std::ranges::stable_sort(columns, {}, order);
        }
        return columns;
    }

    bool foundMismatch() const { return m_mismatch; }

private:
    /// The image that is a whole row, after whose last column all are NULL; null if there is none.
    const RowImage* wholeImage() const {
        const ChangeEntry& entry = m_change.entry;
        if (!m_change.isWhole()) {
            return nullptr;
        }
        if (entry.operation == Operation::Insert) {
            return &m_change.after;
        }
        const bool hasOldValues = !entry.isRollback() || entry.partner != ChangeId::None;
        return entry.operation == Operation::Delete && hasOldValues ? &m_change.before : nullptr;
    }

    ColumnNumber lastStored(const RowImage& image) const {
        return image.empty() ? (m_table != nullptr ? m_table->clusterKeyColumns : ColumnNumber{}) : image.back().number;
    }

    bool isUnstored(ColumnNumber number, const RowImage& image) const {
        return &image == m_wholeImage && number > lastStored(image) &&
               findColumn(m_change.supplemental, number) == nullptr;
    }

    std::vector<ColumnNumber> columnNumbers() const {
        std::vector<ColumnNumber> numbers;
        numbers.reserve(m_change.before.size() + m_change.after.size() + m_change.supplemental.size() +
                        (m_table != nullptr ? m_table->columns.size() : 0));
        for (const RowImage* image : {&m_change.before, &m_change.after, &m_change.supplemental}) {
            for (const ColumnData& column : *image) {
                numbers.push_back(column.number);
            }
        }
        if (m_table != nullptr && m_wholeImage != nullptr) {
            for (const ColumnDefinition& column : m_table->columns) {
                numbers.push_back(column.number);
            }
        }
        // Even without a definition, a supplemental column beyond the stored ones shows that those between exist.
        if (m_table == nullptr && m_wholeImage != nullptr && !m_change.supplemental.empty()) {
            for (int number = lastStored(*m_wholeImage) + 1; number < m_change.supplemental.back().number; ++number) {
                numbers.push_back(static_cast<ColumnNumber>(number));
            }
        }
        if (m_change.lobWork) {
            numbers.push_back(m_change.lobWork->column);
        }
        std::ranges::sort(numbers);
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
        return numbers;
    }

    /// Cells are large, so they are filled where they lie.
    void name(NamedColumn& column, ColumnNumber number, const ColumnDefinition* definition) {
        column.number = number;
        column.definition = definition;
        if (definition != nullptr) {
            column.name = definition->name;
        } else {
            column.name = placeholderName(number);
        }
        fill(column.before, column, m_change.before, Side::Undo);
        column.written = fill(column.after, column, m_change.after, Side::Redo) || column.after.isLogged();
        fill(column.supplemental, column, m_change.supplemental, Side::Undo);
        if (m_change.lobWork) {
            column.written = true;
            column.after.remark = describeLobWork(column.type());
        }
    }

    /// Returns whether the image has the column.
    bool fill(Cell& cell, const NamedColumn& column, const RowImage& image, Side side) {
        const ColumnData* data = image.empty() ? nullptr : findColumn(image, column.number);
        if (data != nullptr && !data->bytes.empty()) {
            cell.state = Cell::State::Value;
            cell.value = decodeValue(data->bytes, column.type());
            if (!cell.value.decoded()) {
                noteFault(cell, data->bytes, column.type(), side);
            }
        } else if (data != nullptr || isUnstored(column.number, image)) {
            const bool implied = data == nullptr || data->implied;
            // In a row older than such a column, nothing stored stands for its default, which is not in the logs.
            if (column.definition != nullptr && column.definition->defaultNotStored &&
                (implied || side == Side::Undo)) {
                cell.remark = "may be the column's default";
            } else {
                cell.state = Cell::State::Null;
                cell.implied = implied;
            }
        }
        return data != nullptr;
    }

    void noteFault(Cell& cell, Bytes stored, const ColumnType& type, Side side) {
        const ValueFault fault = cell.value.fault;
        m_mismatch = m_mismatch || (fault == ValueFault::Malformed && !looksLikeLobLocator(stored));
        if (const auto locator = fault == ValueFault::LobNotLogged ? parseLobLocator(stored) : std::nullopt) {
            cell = lobCell(stored, *locator, type, side);
        }
    }

    Cell lobCell(Bytes stored, const LobLocator& locator, const ColumnType& type, Side side) {
        const LobPlan plan = m_lobs.trace(m_change, side, locator);
        const std::uint64_t length = locator.secureFile ? locator.length : plan.storedLength.value_or(0);
        if (length > largestLobInCell && plan.hasAllPages()) {
            return {.remark = fmt::format("a LOB of {} bytes, too large to show; it can be saved to a file", length),
                    .tooLarge = true};
        }
        ByteBuffer content;
        const auto gather = [&](Bytes bytes) { content.insert(content.end(), bytes.begin(), bytes.end()); };
        if (length <= largestLobInCell && m_lobs.stream(plan, locator, gather)) {
            return {Cell::State::Value, decodeLobValue(stored, content, type)};
        }

        std::vector<std::string> remarks{length > 0
                                             ? fmt::format("a LOB of {} bytes, not all of them in the logs", length)
                                             : "a LOB whose content is not in the logs"};
        for (const LobEdit& edit : plan.edits) {
            remarks.push_back(describeEdit(edit) + editedText(plan, edit, locator));
        }
        return {.remark = join(remarks, "; ")};
    }

    std::string describeLobWork(const ColumnType& type) {
        const Change::LobWork& work = *m_change.lobWork;
        // No row change gives the locator. Only for a BLOB is it certain how many bytes an offset counts.
        if (type.dataType != DataType::Blob) {
            return describeEdit(work.edit);
        }
        return describeEdit(work.edit) + editedText(m_lobs.traceEdit(m_change), work.edit, {.id = work.lob});
    }

    std::string editedText(const LobPlan& plan, const LobEdit& edit, const LobLocator& locator) {
        constexpr std::uint32_t longestShown = 2000;
        if (locator.compression != LobLocator::Compression::None || edit.amount == 0 || edit.amount > longestShown) {
            return {};
        }
        const auto bytes = m_lobs.editedBytes(plan, edit, locator.bytesPerCharacter);
        return bytes ? ": " + toHex(*bytes) : "";
    }

    LobReader& m_lobs;
    const Change& m_change;
    const TableDefinition* m_table;
    const RowImage* m_wholeImage;
    bool m_mismatch = false;
};

} // namespace

const ColumnType& NamedColumn::type() const {
    static const ColumnType unknown;
    return definition != nullptr ? definition->type : unknown;
}

std::string NamedChange::caveat() const {
    if (raw.readError) {
        return raw.readError->message();
    }
    if (!raw.importFault.empty()) {
        return raw.importFault;
    }
    if (raw.fault != NotDecoded::No) {
        return std::string(describe(raw.fault));
    }
    if (mismatch) {
        return "the row does not fit the dictionary's definition of its table";
    }
    // One guess marks all rows of the table, so that no script takes some of a row's changes and leaves out others.
    const bool guessed = definition != nullptr && raw.entry.operation != Operation::Ddl &&
                         std::ranges::any_of(definition->columns, &ColumnDefinition::guessed);
    return guessed ? "column types are guessed" : "";
}

std::string describeEdit(const LobEdit& edit) {
    switch (edit.action) {
    case LobAction::Trim:
        return fmt::format("trimmed to {}", edit.amount);
    case LobAction::Erase:
        return fmt::format("{} erased at offset {}", edit.amount, edit.offset);
    default:
        return fmt::format("{} written at offset {}", edit.amount, edit.offset);
    }
}

std::string placeholderName(ColumnNumber number) {
    return concat("COL ", Digits(number));
}

NamedChange readNamed(ChangeReader& reader, ChangeId id) {
    const auto& imported = reader.index().catalogue().imported();
    NamedChange named{imported ? changeWithoutValues(reader.index(), id) : reader.read(id)};
    if (imported && imported->read(named, reader.dictionary())) {
        return named;
    }
    if (named.mismatch) {
        named.columns = Namer(reader, named.raw, nullptr).columns();
        return named;
    }
    const ChangeEntry& entry = named.raw.entry;
    named.definition = tableOf(entry, reader.dictionary());
    named.table = tableName(entry, named.definition);
    if (entry.operation == Operation::Ddl) {
        const auto text = [&](const std::string& logged) {
            return databaseText(logged, entry.container, reader.dictionary());
        };
        named.statement = text(named.raw.ddl.text);
        if (!named.raw.ddl.objectName.empty()) {
            named.table = {text(named.raw.ddl.owner), text(named.raw.ddl.objectName)};
        }
        return named;
    }

    Namer namer(reader, named.raw, named.definition);
    named.columns = namer.columns();
    // One value that cannot be of its type shows that the columns are not those of the definition. The others would
    // then be misread without any sign.
    named.mismatch = namer.foundMismatch();
    if (named.mismatch) {
        named.columns = Namer(reader, named.raw, nullptr).columns();
    }
    return named;
}

} // namespace redoscope
