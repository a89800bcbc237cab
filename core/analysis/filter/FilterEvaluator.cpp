#include "core/analysis/filter/FilterEvaluator.h"

#include "core/analysis/filter/ColumnComparison.h"
#include "core/analysis/filter/TextMatching.h"
#include "core/analysis/filter/UpdatedColumns.h"
#include "core/base/Text.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"

#include <algorithm>

namespace redoscope {
namespace {

bool satisfies(std::strong_ordering order, Comparison comparison) {
    switch (comparison) {
    case Comparison::Less:
        return std::is_lt(order);
    case Comparison::LessOrEqual:
        return std::is_lteq(order);
    case Comparison::Greater:
        return std::is_gt(order);
    case Comparison::GreaterOrEqual:
        return std::is_gteq(order);
    default:
        return std::is_eq(order);
    }
}

/// An empty text is NULL.
Truth compareText(std::string_view value, std::string_view operand, Comparison comparison) {
    if (comparison == Comparison::IsNull || value.empty()) {
        return comparison == Comparison::IsNull ? truthOf(value.empty()) : Truth::Unknown;
    }
    return truthOf(comparison == Comparison::Like ? isLike(value, operand) : satisfies(value <=> operand, comparison));
}

Truth compareName(std::string_view name, const FilterNode& node) {
    return compareText(toUpper(name), toUpper(node.operand.text), node.comparison);
}

Truth compareTable(const TableName& table, const FilterNode& node) {
    if (node.field == FilterField::Owner) {
        return compareName(table.owner, node);
    }
    const bool qualified =
        node.operand.text.find('.') != std::string::npos && table.name.find('.') == std::string::npos;
    return compareName(qualified ? table.display() : table.name, node);
}

/// Joins what `ofLeaf` gives for the comparisons and searches in a condition.
template <typename OfLeaf>
Truth combinedTruth(const FilterNode& node, const OfLeaf& ofLeaf) {
    if (node.kind == FilterNode::Kind::Compare || node.kind == FilterNode::Kind::Search) {
        return ofLeaf(node);
    }
    if (node.kind == FilterNode::Kind::Not) {
        const Truth inner = combinedTruth(node.children.front(), ofLeaf);
        return inner == Truth::Unknown ? inner : truthOf(inner == Truth::False);
    }
    const Truth decisive = truthOf(node.kind == FilterNode::Kind::Any);
    Truth otherwise = truthOf(node.kind == FilterNode::Kind::All);
    for (const FilterNode& child : node.children) {
        const Truth truth = combinedTruth(child, ofLeaf);
        if (truth == decisive) {
            return truth;
        }
        otherwise = truth == Truth::Unknown ? truth : otherwise;
    }
    return otherwise;
}

class Evaluator {
public:
    Evaluator(ChangeId id, ChangeReader& reader)
        : m_id(id), m_reader(reader), m_index(reader.index()), m_changes(m_index.changes()) {}

    Truth evaluate(const FilterNode& node) {
        return combinedTruth(node, [this](const FilterNode& leaf) {
            return leaf.kind == FilterNode::Kind::Search ? truthOf(search(leaf.operand.text)) : compare(leaf);
        });
    }

private:
    Truth compare(const FilterNode& node) {
        switch (node.field) {
        case FilterField::User:
            return compareName(userOf(transaction(), m_index, m_reader.dictionary()), node);
        case FilterField::Host:
            return compareName(session().host, node);
        case FilterField::Program:
            return compareName(session().program, node);
        case FilterField::Owner:
        case FilterField::Table:
            return compareTable(table(), node);
        case FilterField::RowId:
            return compareRowId(node);
        case FilterField::OldValue:
        case FilterField::NewValue:
            return compareColumn(node);
        case FilterField::Opcode:
            return compareOpcodes(node);
        case FilterField::Changed:
            return compareName(changedColumns(), node);
        default:
            return compareNumber(number(node.field), node);
        }
    }

    Truth compareRowId(const FilterNode& node) {
        const auto& rowId = named().raw.rowId;
        const std::string text = rowId ? toString(*rowId) : "";
        const TypedValue* constant = node.operand.as(ValueKind::RowId);
        return constant != nullptr ? truthOf(constant->placeOf(text, {}), node.comparison)
                                   : compareText(text, node.operand.text, node.comparison);
    }

    /// True if it holds for any vector in the records of the change.
    Truth compareOpcodes(const FilterNode& node) {
        if (!m_index.has(Capability::Records)) {
            return compareText("", node.operand.text, node.comparison);
        }
        for (const ChangePart& part : m_changes.parts(m_id)) {
            const Record* record = part.kind != ChangePart::Kind::Amendment ? m_reader.record(part.position) : nullptr;
            const auto fits = [&](const Vector& vector) {
                return compareText(toString(vector.opcode), node.operand.text, node.comparison) == Truth::True;
            };
            if (record != nullptr && std::ranges::any_of(record->vectors(), fits)) {
                return Truth::True;
            }
        }
        return Truth::False;
    }

    std::string changedColumns() {
        if (m_changes.operation(m_id) != Operation::Update) {
            return {};
        }
        return columnList(readUpdatedColumns(m_reader, m_id).written, tableOf(m_changes[m_id], m_reader.dictionary()));
    }

    std::optional<std::uint64_t> number(FilterField field) const {
        switch (field) {
        case FilterField::Scn:
            return toNumber(m_changes.scn(m_id));
        case FilterField::Time:
            return toNumber(m_changes.time(m_id));
        case FilterField::Xid:
            return m_changes.transaction(m_id) != TransactionId::None ? std::optional(orderOf(transaction().xid))
                                                                      : std::nullopt;
        case FilterField::Container:
            return toNumber(m_changes.container(m_id));
        case FilterField::Outcome:
            return toNumber(transaction().outcome);
        case FilterField::Object:
            return toNumber(m_changes.object(m_id));
        case FilterField::Operation:
            return toNumber(m_changes.operation(m_id));
        case FilterField::Rollback:
            return m_changes.flags(m_id).has(ChangeFlag::Rollback);
        case FilterField::Undone:
            return m_changes.flags(m_id).has(ChangeFlag::Undone);
        case FilterField::Thread:
            return m_index.catalogue().log(m_changes[m_id].position.log).header.thread;
        case FilterField::Sequence:
            return m_index.catalogue().log(m_changes[m_id].position.log).header.sequence;
        default:
            return m_changes[m_id].position.block;
        }
    }

    Truth compareColumn(const FilterNode& node) {
        const bool old = node.field == FilterField::OldValue;
        if (m_changes.operation(m_id) == (old ? Operation::Insert : Operation::Delete)) {
            return Truth::Unknown;
        }
        const NamedColumn* column = testedColumn(named(), node.column);
        return column == nullptr ? Truth::Unknown
                                 : compareCell(old ? column->oldValue() : column->newValue(), column->definition, node);
    }

    bool search(const std::string& upperWord) {
        const auto holds = [&](std::string_view text) { return toUpper(text).find(upperWord) != std::string::npos; };
        const NamedChange& change = named();
        const auto inColumn = [&](const NamedColumn& column) {
            return std::ranges::any_of(
                std::array{&column.before, &column.after, &column.supplemental},
                [&](const Cell* cell) { return cell->value.decoded() && holds(cell->value.text); });
        };
        // Without a dictionary the bytes are all there is, and text shows in them.
        const auto inBytes = [&](const RowImage* image) {
            return std::ranges::any_of(*image, [&](const ColumnData& column) { return holds(asText(column.bytes)); });
        };
        const Change& raw = change.raw;
        return holds(change.statement) || std::ranges::any_of(change.columns, inColumn) ||
               ((change.definition == nullptr || change.mismatch) &&
                std::ranges::any_of(std::array{&raw.before, &raw.after, &raw.supplemental}, inBytes));
    }

    TransactionEntry transaction() const { return m_index.transactions()[m_changes.transaction(m_id)]; }
    OracleSession session() const { return sessionOf(transaction(), m_index, m_reader.dictionary()); }

    TableName table() {
        const ChangeEntry entry = m_changes[m_id];
        // DDL names its object itself.
        return entry.operation == Operation::Ddl ? named().table
                                                 : tableName(entry, tableOf(entry, m_reader.dictionary()));
    }

    const NamedChange& named() {
        if (!m_named) {
            m_named = readNamed(m_reader, m_id);
        }
        return *m_named;
    }

    ChangeId m_id;
    ChangeReader& m_reader;
    const Index& m_index;
    const ChangeTable& m_changes;
    std::optional<NamedChange> m_named;
};

void gatherTests(const FilterNode& node, bool isNegated, std::vector<SignedTest>& tests) {
    if (node.kind == FilterNode::Kind::Compare) {
        tests.push_back({&node, isNegated});
    }
    for (const FilterNode& child : node.children) {
        gatherTests(child, isNegated != (node.kind == FilterNode::Kind::Not), tests);
    }
}

} // namespace

std::vector<SignedTest> testsOf(const Filter& filter) {
    std::vector<SignedTest> tests;
    if (!filter.isEmpty()) {
        gatherTests(*filter.root(), false, tests);
    }
    return tests;
}

const NamedColumn* testedColumn(const NamedChange& change, const std::string& name) {
    const auto& columns = change.columns;
    auto column = std::ranges::find(columns, name, &NamedColumn::name);
    if (column == columns.end()) {
        // Where two names differ only in case, the one must not stand in for the other when that is not logged.
        const ColumnDefinition* meant = change.definition != nullptr ? change.definition->columnNamed(name) : nullptr;
        column = std::ranges::find_if(columns, [&](const NamedColumn& other) {
            return meant != nullptr ? other.name == meant->name : equalsIgnoringCase(other.name, name);
        });
    }
    return column != columns.end() ? &*column : nullptr;
}

Truth truthOf(std::optional<std::strong_ordering> place, Comparison comparison) {
    return place ? truthOf(satisfies(*place, comparison)) : Truth::Unknown;
}

Truth evaluateForTable(const FilterNode& node, const TableName& table) {
    return combinedTruth(node, [&](const FilterNode& leaf) { return compareTable(table, leaf); });
}

Truth compareNumber(std::optional<std::uint64_t> value, const FilterNode& node) {
    if (node.comparison == Comparison::IsNull || !value) {
        return node.comparison == Comparison::IsNull ? truthOf(!value) : Truth::Unknown;
    }
    return truthOf(satisfies(*value <=> std::clamp(*value, node.operand.low, node.operand.high), node.comparison));
}

Truth evaluate(const FilterNode& node, ChangeId change, ChangeReader& reader) {
    return Evaluator(change, reader).evaluate(node);
}

} // namespace redoscope
