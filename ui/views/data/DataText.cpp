#include "ui/views/data/DataText.h"

#include "core/base/Text.h"
#include "core/output/rows/RowsListing.h"
#include "core/types/TypeNames.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/lists/RowListView.h"
#include "ui/views/data/CellFilter.h"

namespace redoscope::ui {
namespace {

/// A clipboard holds all its text in memory, and a spreadsheet is slow to take more than this.
constexpr std::uint64_t mostRowsForSpreadsheet = 100'000;
constexpr std::size_t mostBytesForSpreadsheet = 32U << 20;

std::string spreadsheetField(std::string text) {
    if (csvLine({text}, CsvGuard::Apostrophe) != csvLine({text}, CsvGuard::None)) {
        text.insert(0, 1, '\'');
    }
    return text.find_first_of("\t\"\r\n") != std::string::npos ? enquote(text, '"') : text;
}

std::string spreadsheetText(const DataCell& cell, const ColumnType& type) {
    if (cell.isAbsent) {
        return "(no such column)";
    }
    if (!cell.replaced) {
        return datumOf(cell.cell, type).text;
    }
    const auto spelt = [&](const Cell& side) {
        return side.state == Cell::State::Null ? std::string("NULL") : datumOf(side, type).text;
    };
    return concat(spelt(*cell.replaced), " → ", spelt(cell.cell));
}

template <typename TextOf>
void addSpreadsheetLine(std::string& text, const std::vector<int>& columns, const TextOf& textOf) {
    std::string_view separator;
    for (const int column : columns) {
        text += std::exchange(separator, "\t");
        text += spreadsheetField(textOf(column));
    }
    text += '\n';
}

} // namespace

StyledText DataText::value(const Cell& cell) {
    if (cell.state == Cell::State::Value) {
        return cell.value.decoded() ? StyledText{oneLine(cell.value.text)}
                                    : StyledText{"0x" + oneLine(cell.value.text), ColorRole::Text, {TextStyle::Italic}};
    }
    if (cell.isLogged()) {
        return {"NULL", ColorRole::Muted, {TextStyle::Italic}};
    }
    return {cell.tooLarge ? tr("large LOB") : tr("not logged"), ColorRole::Muted, {TextStyle::Italic}};
}

QString DataText::details(const DataColumn& column, const DataCell& cell, const Snapshot& snapshot) {
    if (cell.isAbsent) {
        return tr("The table did not have this column at that time.");
    }
    const Cell& own = cell.cell;
    QStringList lines{
        column.type.dataType != DataType::Unknown ? column.title() + u' ' + fromUtf8(typeName(column.type))
                                                  : column.title(),
        cell.replaced ? value(*cell.replaced).text + QStringLiteral(" → ") + value(own).text : value(own).text};
    if (!own.remark.empty()) {
        lines << translated(own.remark);
    }
    if (own.isLogged() && !own.value.decoded()) {
        lines << tr("Shown in hex: %1.").arg(translated(describe(own.value.fault)));
    }
    if (const auto* id = std::get_if<ChangeId>(&cell.source); id != nullptr && cell.value && own.isLogged()) {
        const ChangeEntry change = snapshot.index->changes()[*id];
        lines << (cell.value->isAfterImage ? tr("Written by the %1 at SCN %2, %3.")
                                           : tr("Logged as the old value by the %1 at SCN %2, %3."))
                     .arg(fromUtf8(toString(change.operation)), scnText(change.scn), timeText(change.time));
    }
    return lines.join(u'\n');
}

QString DataText::label(const CellFilter& filter) {
    constexpr qsizetype longest = 24;
    const QString text = value(filter.value).text;
    return QStringLiteral("%1 %2 %3")
        .arg(filter.column.title(), filter.excludes ? QStringLiteral("≠") : QStringLiteral("="),
             text.size() > longest ? text.left(longest) + u'…' : text);
}

QString DataText::forSpreadsheet(const OrderedRows& rows, const std::vector<std::pair<int, int>>& ranges,
                                 const std::vector<int>& columns, bool withTitles, const std::stop_token& stop) {
    const std::vector<DataColumn>& all = rows.rows->columns();
    std::string text;
    if (withTitles) {
        addSpreadsheetLine(text, columns, [&](int column) { return all[column].title().toStdString(); });
    }
    const auto reader = rows.rows->reader();
    DataRow row;
    std::uint64_t wanted = 0;
    std::uint64_t copied = 0;
    const auto goesOn = [&] {
        return copied < mostRowsForSpreadsheet && text.size() < mostBytesForSpreadsheet && !stop.stop_requested();
    };
    for (const auto& [first, last] : ranges) {
        wanted += last - first + 1;
        for (int at = first; at <= last && goesOn(); ++at, ++copied) {
            reader->read(rows.placeAt(at), row);
            addSpreadsheetLine(text, columns,
                               [&](int column) { return spreadsheetText(row.cells[column], all[column].type); });
        }
    }
    if (copied < wanted) {
        return fromUtf8(text) + RowListView::tr("(%1 more rows were not copied; export the table to get them all.)",
                                                nullptr, plural(wanted - copied))
                                    .arg(wanted - copied);
    }
    return fromUtf8(text).chopped(1);
}

} // namespace redoscope::ui
