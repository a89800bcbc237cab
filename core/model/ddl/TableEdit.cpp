#include "core/model/ddl/TableEdit.h"

#include "core/dictionary/catalog/CatalogColumns.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

constexpr ColumnRowLayout layout;

namespace tab {
constexpr ColumnNumber clusterKeyColumns = 9, properties = 30;
}

namespace constraint {
constexpr ColumnNumber id = 2, type = 4, enabled = 10, columnPosition = 3;
}

/// An edit, turned so that it runs from the side that we know.
struct Step {
    const std::optional<CatalogImage>& from;
    const std::optional<CatalogImage>& to;
};

Step turned(const RowEdit& edit, Direction direction) {
    return direction == Direction::Forwards ? Step{edit.before, edit.after} : Step{edit.after, edit.before};
}

bool differsIn(const RowEdit& edit, std::initializer_list<ColumnNumber> facts) {
    return !edit.before || !edit.after ||
           std::ranges::any_of(facts, [&](ColumnNumber fact) { return edit.before->differs(*edit.after, fact); });
}

/// Whether a column would be misread or misnamed if the edit were skipped.
bool matters(const RowEdit& edit) {
    return differsIn(edit, {layout.stored, layout.name, layout.type, layout.properties, layout.characterSet,
                            layout.characterSetForm});
}

/// The column with the facts that the image logs in place of its own.
CatalogRows::Column overlaid(const ColumnDefinition& column, const CatalogImage& image) {
    CatalogRows::Column row{.position = column.position,
                            .stored = column.number,
                            .name = column.name,
                            .type = column.type,
                            .notNull = column.notNull,
                            .hasDefault = column.hasDefault};
    readColumnRow(image, layout, row);
    return row;
}

auto sizesOf(const ColumnType& type) {
    return std::tie(type.length, type.precision, type.scale);
}

template <typename Fact>
bool contradict(const std::optional<Fact>& left, const std::optional<Fact>& right) {
    return left.has_value() && right.has_value() && left != right;
}

/// For an update that does not tell which column it is of. If it can be this one, what it changes is no longer known.
void forgetWhatMayChange(ColumnDefinition& column, const CatalogImage& from, const CatalogImage& to) {
    const CatalogRows::Column before = overlaid(column, from);
    const CatalogRows::Column after = overlaid(column, to);
    if (before.type.dataType != column.type.dataType || contradict(before.type.length, column.type.length) ||
        contradict(before.notNull, column.notNull)) {
        return;
    }
    if (sizesOf(before.type) != sizesOf(after.type) && sizesOf(before.type) == sizesOf(column.type)) {
        column.type.length = column.characters = std::nullopt;
        column.type.precision = column.type.scale = std::nullopt;
    }
    if (before.notNull != after.notNull) {
        column.notNull.reset();
    }
    if (before.hasDefault != after.hasDefault && before.hasDefault == column.hasDefault) {
        column.hasDefault.reset();
    }
}

bool isKey(const RowEdit& edit) {
    const auto type = edit.either().number<CatalogRows::ConstraintType>(constraint::type);
    return (type == CatalogRows::ConstraintType::PrimaryKey || type == CatalogRows::ConstraintType::Unique) &&
           edit.before.has_value() != edit.after.has_value() && edit.either().sizeOf(constraint::enabled) > 0;
}

class Editor {
public:
    Editor(TableDefinition table, const TableEdit& edit, Direction direction)
        : m_table(std::move(table)), m_edit(edit), m_direction(direction) {}

    std::optional<TableDefinition> apply() {
        if (!m_edit.doubtful && !m_edit.changesDefinition()) {
            editRules();
            return std::move(m_table);
        }
        const bool forwards = m_direction == Direction::Forwards;
        const std::string& nameHere = forwards ? m_edit.nameBefore : m_edit.nameAfter;
        const std::string& nameThere = forwards ? m_edit.nameAfter : m_edit.nameBefore;
        if (m_edit.doubtful || (!nameHere.empty() && !m_table.name.empty() && nameHere != m_table.name)) {
            return std::nullopt;
        }
        m_table.name = nameThere.empty() ? m_table.name : nameThere;
        m_table.owner = m_table.owner.empty() ? m_edit.owner : m_table.owner;
        m_table.oracleMaintained = m_table.oracleMaintained || m_edit.oracleMaintained;
        if (const auto& row = m_edit.table ? turned(*m_edit.table, m_direction).to : std::nullopt;
            row && m_table.columns.empty()) {
            m_table.clusterKeyColumns = row->number<std::uint16_t>(tab::clusterKeyColumns).value_or(0);
            m_table.indexOrganized = Flags<CatalogRows::TableProperty>(row->bits(tab::properties).value_or(0))
                                         .has(CatalogRows::TableProperty::IndexOrganized);
        }
        editKeys(false);
        if (!editColumns()) {
            return std::nullopt;
        }
        editKeys(true);
        return std::move(m_table);
    }

private:
    enum class Match : std::uint8_t { Found, NotStored, Unplaced, Contradicted };

    /// An update of COL$ logs only the columns that it sets, so the row is known by whichever of them tells.
    std::pair<Match, const ColumnDefinition*> identify(const RowEdit& edit) const {
        const auto& [from, to] = turned(edit, m_direction);
        const auto name = from->text(layout.name);
        const auto stored = from->number<ColumnNumber>(layout.stored);
        const auto position = from->number<std::uint16_t>(layout.position);
        if (stored == 0) {
            return {Match::NotStored, nullptr};
        }
        const auto found = std::ranges::find_if(m_table.columns, [&](const ColumnDefinition& column) {
            if (stored || name) {
                return stored ? column.number == stored : column.name == name;
            }
            return position != 0 && column.position == position;
        });
        if (found == m_table.columns.end()) {
            // A virtual column has no definition here. But one that has its new name already is on the wrong side.
            const bool onOtherSide = to && m_table.columnNamed(to->text(layout.name).value_or("")) != nullptr;
            const bool maybeVirtual = !stored && (name || position.value_or(0) != 0) && !onOtherSide;
            if (maybeVirtual) {
                return {Match::NotStored, nullptr};
            }
            return {matters(edit) ? Match::Contradicted : Match::Unplaced, nullptr};
        }
        // System-generated columns have made-up names, and an XMLTYPE's goes by that of the visible column.
        const DataType type = found->type.dataType;
        const bool fits = found->type.xml ||
                          ((found->internal || name.value_or(found->name) == found->name) &&
                           (type == DataType::Unknown || from->number<DataType>(layout.type).value_or(type) == type));
        return {fits ? Match::Found : Match::Contradicted, &*found};
    }

    static ColumnDefinition edited(const ColumnDefinition& column, const CatalogImage& to) {
        const CatalogRows::Column row = overlaid(column, to);
        ColumnDefinition result = column;
        if (const auto defined = to.isLogged(layout.properties) && !column.type.xml ? defineColumns({row})
                                                                                    : std::vector<ColumnDefinition>{};
            !defined.empty()) {
            result = defined.front();
        } else if (!column.type.xml) {
            result.name = row.name;
            result.type = row.type;
            result.position = row.position;
            result.notNull = row.notNull;
            result.hasDefault = row.hasDefault;
        }
        result.number = row.stored;
        // Where COL$ has the length in characters differs between releases, so it is not read from the logs.
        const bool keepsLength = result.type.length == column.type.length && result.countsCharacters.value_or(false);
        result.characters = keepsLength ? column.characters : std::nullopt;
        return result;
    }

    /// For an edit that only updates rows of COL$, and leaves the names and types as they are.
    void editRules() {
        for (const RowEdit& edit : m_edit.columns) {
            const auto& [from, to] = turned(edit, m_direction);
            const auto [match, found] = identify(edit);
            for (ColumnDefinition& column : m_table.columns) {
                if (match == Match::Found && &column == found) {
                    const CatalogRows::Column row = overlaid(column, *to);
                    column.notNull = row.notNull;
                    column.hasDefault = row.hasDefault;
                } else if (match != Match::Found && !isVirtual(*from)) {
                    forgetWhatMayChange(column, *from, *to);
                }
            }
        }
    }

    static bool isVirtual(const CatalogImage& row) { return row.number<ColumnNumber>(layout.stored) == 0; }

    /// All rows are identified before any is changed, since dropping a column renumbers those behind it.
    bool editColumns() {
        std::map<ColumnNumber, ColumnDefinition> byOldNumber;
        for (const ColumnDefinition& column : m_table.columns) {
            byOldNumber[column.number] = column;
        }
        std::vector<CatalogRows::Column> added;
        for (const RowEdit& edit : m_edit.columns) {
            const auto& [from, to] = turned(edit, m_direction);
            if (!from) {
                readColumnRow(*to, layout, added.emplace_back());
                continue;
            }
            const auto [match, column] = identify(edit);
            if (match == Match::Contradicted) {
                return false;
            }
            if (match == Match::Found) {
                byOldNumber[column->number] = to ? edited(*column, *to) : ColumnDefinition{};
            } else if (match == Match::Unplaced) {
                for (auto& [number, candidate] : byOldNumber) {
                    forgetWhatMayChange(candidate, *from, *to);
                }
            }
        }

        m_table.columns = defineColumns(added);
        for (const auto& [number, column] : byOldNumber) {
            if (column.number != 0) {
                m_table.columns.push_back(column);
            }
        }
        std::ranges::sort(m_table.columns, {}, &ColumnDefinition::number);
        renumberKeys(byOldNumber);
        return !haveClash(m_table.columns);
    }

    void renumberKeys(std::map<ColumnNumber, ColumnDefinition>& byOldNumber) {
        const auto renumber = [&](ColumnNumbers& key) {
            std::ranges::transform(key, key.begin(), [&](ColumnNumber number) { return byOldNumber[number].number; });
        };
        const auto lostColumn = [](const ColumnNumbers& key) { return std::ranges::count(key, 0) > 0; };
        renumber(m_table.primaryKey);
        if (lostColumn(m_table.primaryKey)) {
            m_table.primaryKey.clear();
        }
        std::ranges::for_each(m_table.uniqueKeys, renumber);
        std::erase_if(m_table.uniqueKeys, lostColumn);
        std::ranges::for_each(m_table.foreignKeys, renumber, &ForeignKey::columns);
    }

    /// Empty unless all its columns are stored.
    ColumnNumbers keyOf(const RowEdit& key) const {
        ColumnNumbers numbers;
        for (const RowEdit& edit : m_edit.constraintColumns) {
            if (edit.either().number<std::uint32_t>(constraint::id) ==
                key.either().number<std::uint32_t>(constraint::id)) {
                const auto position = edit.either().number<std::uint16_t>(constraint::columnPosition).value_or(0);
                const auto column = std::ranges::find(m_table.columns, position, &ColumnDefinition::position);
                if (position == 0 || column == m_table.columns.end()) {
                    return {};
                }
                numbers.push_back(column->number);
            }
        }
        std::ranges::sort(numbers);
        return numbers;
    }

    void editKeys(bool adding) {
        for (const RowEdit& edit : m_edit.constraints) {
            if (!isKey(edit) || turned(edit, m_direction).to.has_value() != adding) {
                continue;
            }
            const ColumnNumbers key = keyOf(edit);
            if (edit.either().number<CatalogRows::ConstraintType>(constraint::type) ==
                CatalogRows::ConstraintType::PrimaryKey) {
                m_table.primaryKey = adding ? key : ColumnNumbers{};
                continue;
            }
            std::erase(m_table.uniqueKeys, key);
            if (adding && !key.empty()) {
                m_table.uniqueKeys.push_back(key);
            }
        }
    }

    TableDefinition m_table;
    const TableEdit& m_edit;
    Direction m_direction;
};

} // namespace

bool TableEdit::changesDefinition() const {
    const auto changesColumn = [](const RowEdit& edit) {
        return matters(edit) || differsIn(edit, {layout.position, layout.length, layout.precision, layout.scale});
    };
    return creates || drops || (!nameBefore.empty() && !nameAfter.empty() && nameBefore != nameAfter) ||
           std::ranges::any_of(columns, changesColumn) || std::ranges::any_of(constraints, isKey);
}

bool TableEdit::changesColumnRules() const {
    return std::ranges::any_of(columns, [](const RowEdit& edit) {
        if (!edit.before || !edit.after) {
            return false;
        }
        const CatalogRows::Column before = overlaid({}, *edit.before);
        const CatalogRows::Column after = overlaid({}, *edit.after);
        return contradict(before.notNull, after.notNull) || contradict(before.hasDefault, after.hasDefault);
    });
}

bool declareDifferently(const TableDefinition& left, const TableDefinition& right) {
    return std::ranges::any_of(left.columns, [&](const ColumnDefinition& one) {
        const ColumnDefinition* other = right.column(one.number);
        return other != nullptr &&
               (contradict(one.type.length, other->type.length) || contradict(one.type.scale, other->type.scale) ||
                contradict(one.type.precision, other->type.precision) || contradict(one.notNull, other->notNull) ||
                contradict(one.hasDefault, other->hasDefault));
    });
}

bool differOnlyInRules(const TableVersion& earlier, const TableVersion& later) {
    if (earlier.table == nullptr || later.table == nullptr || earlier.table->columns.empty()) {
        return false;
    }
    const TableDefinition& left = *earlier.table;
    const TableDefinition& right = *later.table;
    const auto facts = [](const ColumnDefinition& column) {
        const ColumnType& type = column.type;
        return std::tuple_cat(std::tie(column.number, column.name, column.position, column.internal,
                                       column.defaultNotStored, column.identity, column.identityAlways, type.dataType,
                                       type.characterSet, type.national, type.storedAsLob, type.encrypted),
                              sizesOf(type));
    };
    return left.name == right.name && left.primaryKey == right.primaryKey && left.uniqueKeys == right.uniqueKeys &&
           std::ranges::equal(left.columns, right.columns, {}, facts, facts);
}

std::optional<TableDefinition> applyEdit(TableDefinition table, const TableEdit& edit, Direction direction) {
    return Editor(std::move(table), edit, direction).apply();
}

} // namespace redoscope
