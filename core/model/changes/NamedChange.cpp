#include "core/model/changes/NamedChange.h"

#include "core/base/TextBuilding.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/LobCells.h"
#include "core/model/index/ChangeSource.h"
#include "core/redo/vectors/DdlText.h"

#include <algorithm>

namespace redoscope {
namespace {

/// Above every column number.
constexpr int noColumn = 0x10000;

const ColumnType& typeOf(const ColumnDefinition* definition) {
    static const ColumnType unknown;
    return definition != nullptr ? definition->type : unknown;
}

/// Goes through an image by ascending numbers.
class ImageWalk {
public:
    explicit ImageWalk(const RowImage& image) : m_next(image.begin()), m_end(image.end()) {}

    int nextNumber() const { return m_next != m_end ? int{m_next->number} : noColumn; }
    /// Null if that column is not the next.
    const ColumnData* take(int number) { return nextNumber() == number ? &*m_next++ : nullptr; }

private:
    RowImage::const_iterator m_next;
    RowImage::const_iterator m_end;
};

/// Lets a vector build a function's result where it is to lie. A column is too large to be cleared first, or moved.
template <typename Make>
struct InPlace {
    Make make;

    operator NamedColumn() const { return make(); }
};

template <typename Make>
InPlace(Make) -> InPlace<Make>;

/// Gives names and types to the columns of one change.
class Namer {
public:
    Namer(ChangeReader& reader, const Change& change, const TableDefinition* table)
        : m_lobs(reader.lobs()), m_change(change), m_table(table), m_wholeImage(wholeImage()) {}

    /// `columns` has to be empty. It is passed in so that its memory can be used again.
    std::vector<NamedColumn> columns(std::vector<NamedColumn> columns = {}) {
        columns.reserve(std::max({m_change.before.size(), m_change.after.size(), m_change.supplemental.size()}));
        ImageWalk before(m_change.before);
        ImageWalk after(m_change.after);
        ImageWalk supplemental(m_change.supplemental);
        const auto firstFrom = [&](int lowest) {
            return std::min(
                {before.nextNumber(), after.nextNumber(), supplemental.nextNumber(), firstUnlisted(lowest)});
        };
        for (int next = firstFrom(0); next != noColumn; next = firstFrom(next + 1)) {
            const auto number = static_cast<ColumnNumber>(next);
            const Listing listing{number, m_table != nullptr ? m_table->column(number) : nullptr, before.take(next),
                                  after.take(next), supplemental.take(next)};
            if (listing.definition == nullptr || !listing.definition->internal) {
                columns.emplace_back(InPlace{[&] { return name(listing); }});
            }
        }
        for (NamedColumn& column : columns) {
            column.written = column.written || column.after.isLogged() || m_change.lobWork;
            if (m_change.lobWork) {
                column.after.remark = describeLobWork(m_lobs, m_change, column.type());
            }
        }
        const auto order = [](const NamedColumn& column) {
            const bool visible = column.definition != nullptr && column.definition->position != 0;
            return visible ? int{column.definition->position} : noColumn + column.number;
        };
        if (!std::ranges::is_sorted(columns, {}, order)) {
            std::ranges::stable_sort(columns, {}, order);
        }
        return columns;
    }

    bool foundMismatch() const { return m_mismatch; }

private:
    /// What the dictionary and each image have of a column; null where they lack it.
    struct Listing {
        ColumnNumber number = 0;
        const ColumnDefinition* definition = nullptr;
        const ColumnData* before = nullptr;
        const ColumnData* after = nullptr;
        const ColumnData* supplemental = nullptr;
    };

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

    bool isUnstored(const Listing& column, const RowImage& image) const {
        return &image == m_wholeImage && column.number > lastStored(image) && column.supplemental == nullptr;
    }

    /// The first column from `lowest` on that is to be shown even if no image lists it. `lowest` must not decrease
    /// between calls.
    int firstUnlisted(int lowest) {
        int first = m_change.lobWork && m_change.lobWork->column >= lowest ? m_change.lobWork->column : noColumn;
        if (m_wholeImage != nullptr && m_table != nullptr) {
            const std::vector<ColumnDefinition>& defined = m_table->columns;
            while (m_nextDefined < defined.size() && defined[m_nextDefined].number < lowest) {
                ++m_nextDefined;
            }
            first = m_nextDefined < defined.size() ? std::min<int>(first, defined[m_nextDefined].number) : first;
        } else if (m_wholeImage != nullptr && !m_change.supplemental.empty()) {
            // Even without a definition, a supplemental column beyond the stored ones shows that those between exist.
            const int between = std::max(lowest, lastStored(*m_wholeImage) + 1);
            first = between < m_change.supplemental.back().number ? std::min(first, between) : first;
        }
        return first;
    }

    NamedColumn name(const Listing& column) {
        return {.number = column.number,
                .name = column.definition != nullptr ? column.definition->name : placeholderName(column.number),
                .definition = column.definition,
                .before = cellOf(column, column.before, m_change.before, Side::Undo),
                .after = cellOf(column, column.after, m_change.after, Side::Redo),
                .supplemental = cellOf(column, column.supplemental, m_change.supplemental, Side::Undo),
                .written = column.after != nullptr};
    }

    /// `data` is what the image has of the column.
    Cell cellOf(const Listing& column, const ColumnData* data, const RowImage& image, Side side) {
        if (data != nullptr && !data->bytes.empty()) {
            return valueCell(data->bytes, typeOf(column.definition), side);
        }
        return valuelessCell(column, data, image, side);
    }

    Cell valuelessCell(const Listing& column, const ColumnData* data, const RowImage& image, Side side) const {
        Cell cell;
        if (data != nullptr && data->emptyLob) {
            cell.state = Cell::State::Value;
            cell.value.fault = typeOf(column.definition).holdsLocator() ? ValueFault::None : ValueFault::UnknownType;
        } else if (data != nullptr || isUnstored(column, image)) {
            const bool implied = data == nullptr || data->implied;
            // In a row older than such a column, nothing stored stands for its default, which is not in the logs.
            if (column.definition != nullptr && column.definition->defaultNotStored &&
                (implied || side == Side::Undo)) {
                cell.remark = msg("may be the column's default");
            } else {
                cell.state = Cell::State::Null;
                cell.implied = implied;
            }
        }
        return cell;
    }

    Cell valueCell(Bytes stored, const ColumnType& type, Side side) {
        Cell cell{Cell::State::Value, decodeValue(stored, type)};
        const ValueFault fault = cell.value.fault;
        m_mismatch = m_mismatch || (fault == ValueFault::Malformed && !looksLikeLobLocator(stored));
        if (fault == ValueFault::LobNotLogged) {
            if (const auto locator = parseLobLocator(stored)) {
                cell = lobCell(m_lobs, m_change, side, stored, *locator, type);
            }
        }
        return cell;
    }

    LobReader& m_lobs;
    const Change& m_change;
    const TableDefinition* m_table;
    const RowImage* m_wholeImage;
    std::size_t m_nextDefined = 0;
    bool m_mismatch = false;
};

} // namespace

const ColumnType& NamedColumn::type() const {
    return typeOf(definition);
}

Message NamedChange::caveat() const {
    if (raw.readError) {
        return raw.readError->toMessage();
    }
    if (!raw.importFault.empty()) {
        return raw.importFault;
    }
    if (raw.fault != NotDecoded::No) {
        return describe(raw.fault);
    }
    if (mismatch) {
        return msg("the row does not fit the dictionary's definition of its table");
    }
    // One guess marks all rows of the table, so that no script takes some of a row's changes and leaves out others.
    const bool guessed = definition != nullptr && raw.entry.operation != Operation::Ddl &&
                         std::ranges::any_of(definition->columns, &ColumnDefinition::guessed);
    return guessed ? msg("column types are guessed") : Message();
}

Message describeEdit(const LobEdit& edit) {
    switch (edit.action) {
    case LobAction::Trim:
        return msg("trimmed to {0}", edit.amount);
    case LobAction::Erase:
        return msg("{0} erased at offset {1}", edit.amount, edit.offset);
    default:
        return msg("{0} written at offset {1}", edit.amount, edit.offset);
    }
}

std::string placeholderName(ColumnNumber number) {
    return concat("COL ", Digits(number));
}

NamedChange readNamed(ChangeReader& reader, ChangeId id) {
    const ChangeSource& source = reader.index().source();
    NamedChange named{source.has(Capability::Records) ? reader.read(id) : changeWithoutValues(reader.index(), id)};
    if (source.read(named, reader.dictionary())) {
        named.statement = maskSecrets(named.statement);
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
        // Masking comes first, since the conversion can turn line breaks into escapes.
        named.statement = text(maskSecrets(named.raw.ddl.text));
        if (!named.raw.ddl.objectName.empty()) {
            named.table = {text(named.raw.ddl.owner), text(named.raw.ddl.objectName)};
        }
        return named;
    }

    Namer namer(reader, named.raw, named.definition);
    named.columns = namer.columns(reader.takeColumnList());
    // One value that cannot be of its type shows that the columns are not those of the definition. The others would
    // then be misread without any sign.
    named.mismatch = namer.foundMismatch();
    if (named.mismatch) {
        named.columns = Namer(reader, named.raw, nullptr).columns();
    }
    return named;
}

std::string unmaskedStatement(ChangeReader& reader, ChangeId id) {
    if (!reader.index().has(Capability::Records)) {
        NamedChange named{changeWithoutValues(reader.index(), id)};
        reader.index().source().read(named, reader.dictionary());
        return std::move(named.statement);
    }
    const Change change = reader.read(id);
    return databaseText(change.ddl.text, change.entry.container, reader.dictionary());
}

} // namespace redoscope
