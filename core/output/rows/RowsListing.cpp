#include "core/output/rows/RowsListing.h"

#include "core/base/os/Parallel.h"
#include "core/output/tables/ColumnDatum.h"
#include "core/output/tables/Json.h"

#include <algorithm>
#include <deque>

namespace redoscope {

namespace {

constexpr std::string_view notLoggedMark = "(not logged)";

/// A column without a type has its stored bytes in hex for a value. In any other, hex would pass for the value.
bool isShown(const Cell& cell, const ColumnType& type) {
    return cell.isLogged() && (cell.value.decoded() || type.dataType == DataType::Unknown);
}

std::string noteOn(const Cell& cell, const ColumnDefinition& column) {
    if (cell.isLogged() && !cell.value.decoded()) {
        return isShown(cell, column.type) ? ""
                                          : concat(column.name, ": ", Message(describe(cell.value.fault)).english(),
                                                   "; stored as ", cell.value.text);
    }
    return cell.remark.empty() ? "" : concat(column.name, ": ", cell.remark.english());
}

std::vector<std::string> notesOn(const PastRow& row, const std::vector<ColumnDefinition>& columns) {
    std::vector<std::string> notes;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        const Cell& cell = row.cells[place].cell;
        if (!cell.value.decoded() || !cell.remark.empty()) {
            if (std::string note = noteOn(cell, columns[place]); !note.empty()) {
                notes.push_back(std::move(note));
            }
        }
    }
    return notes;
}

/// A LOB that is too large for a cell is in the logs, but not in the output.
bool isWholeAsPrinted(const PastRow& row) {
    return row.isWhole && std::ranges::none_of(row.cells, [](const PastCell& cell) { return cell.cell.tooLarge; });
}

/// Writes rows as JSON Lines. It escapes the names of the columns only once.
class JsonRows {
public:
    explicit JsonRows(const std::vector<ColumnDefinition>& columns) : m_columns(columns) {
        m_keys.reserve(columns.size());
        for (const ColumnDefinition& column : columns) {
            TextBuffer key;
            appendJsonString(key, column.name);
            m_keys.push_back(key.text() + ':');
        }
    }

    void appendValues(TextBuffer& json, const PastRow& row) const {
        std::string_view separator;
        json.append("{");
        for (std::size_t place = 0; place < m_columns.size(); ++place) {
            if (const Cell& cell = row.cells[place].cell; isShown(cell, m_columns[place].type)) {
                json.append(std::exchange(separator, ","), m_keys[place]);
                if (cell.state == Cell::State::Null) {
                    json.append("null");
                } else {
                    appendJsonString(json, cell.value.text);
                }
            }
        }
        json.append("}");
    }

    bool print(RowPrinter& printer, const PastRow& row, TextBuffer& json) const {
        json.clear();
        appendValues(json, row);
        printer.add("row_id", row.rowId ? Datum(toString(*row.rowId)) : Datum());
        printer.addView("values", Datum::Kind::Json, json.view());
        printer.addView("whole", Datum::Kind::Json, isWholeAsPrinted(row) ? "true" : "false");
        const std::vector<std::string> notes = notesOn(row, m_columns);
        return printer.add("notes", notes.empty() ? Datum::json("[]") : Datum::array(notes)).endRow();
    }

private:
    const std::vector<ColumnDefinition>& m_columns;
    std::vector<std::string> m_keys;
};

/// What a worker needs to print rows into the text of its batch.
class JsonRowsWorker final : public Output {
public:
    explicit JsonRowsWorker(Format format) : m_printer(format, *this) {}

    void print(const JsonRows& rows, const PastRow& row, std::string& text) {
        m_text = &text;
        rows.print(m_printer, row, m_values);
        tooLarge += row.isWhole && !isWholeAsPrinted(row) ? 1 : 0;
    }

    void write(std::string_view text) override { *m_text += text; }
    bool failed() const override { return false; }
    Result<void> finish() override { return {}; }

    std::uint64_t tooLarge = 0;

private:
    RowPrinter m_printer;
    TextBuffer m_values;
    std::string* m_text = nullptr;
};

} // namespace

Datum datumOf(const Cell& cell, const ColumnType& type) {
    if (!isShown(cell, type)) {
        return cell.isLogged() ? std::string_view("(not decoded)") : notLoggedMark;
    }
    if (cell.state == Cell::State::Null) {
        return {};
    }
    const std::optional<ValueKind> kind = certainKindOf(cell.value, type);
    if (kind == ValueKind::Number) {
        return {Datum::Kind::Number, cell.value.text};
    }
    return {kind == ValueKind::WallClock ? Datum::Kind::Time : Datum::Kind::Text, cell.value.text};
}

bool printRow(RowPrinter& printer, const PastRows& rows, const PastRow& row) {
    const std::vector<ColumnDefinition>& columns = rows.columns();
    if (printer.traits().nests) {
        TextBuffer values;
        return JsonRows(columns).print(printer, row, values);
    }
    printer.add("row_id", row.rowId ? Datum(toString(*row.rowId)) : Datum());
    for (std::size_t place = 0; place < columns.size(); ++place) {
        const Cell& cell = row.cells[place].cell;
        const ColumnType& type = columns[place].type;
        if (printer.traits().isForPeople && cell.state == Cell::State::Null) {
            printer.add(columns[place].name, "NULL");
        } else if (printer.traits().isWorkbook && cell.state == Cell::State::Value && cell.value.decoded()) {
            printer.add(columns[place].name, columnDatum(printer, cell.value.text, certainKindOf(cell.value, type)));
        } else {
            printer.add(columns[place].name, datumOf(cell, type));
        }
    }
    const std::vector<std::string> notes =
        printer.prints(Shown::InData) ? notesOn(row, columns) : std::vector<std::string>();
    return printer.add("whole", isWholeAsPrinted(row), Shown::InData)
        .add("notes", notes.empty() ? Datum() : Datum::array(notes), Shown::InData)
        .endRow();
}

RowCounts printRows(const PastRows& rows, Format format, Output& output, CsvGuard guard, const std::stop_token& stop) {
    RowCounts counts;
    std::uint64_t tooLarge = 0;
    if (outputFormat(format).traits.nests) {
        const JsonRows json(rows.columns());
        std::deque<JsonRowsWorker> workers;
        while (workers.size() < workerCount()) {
            workers.emplace_back(format);
        }
        counts = rows.render(
            [&](unsigned worker, const PastRow& row, std::string& text) { workers[worker].print(json, row, text); },
            [&](std::string_view text, std::size_t /*done*/) {
                output.write(text);
                return !output.failed() && !stop.stop_requested();
            });
        std::ranges::for_each(workers, [&](const JsonRowsWorker& worker) { tooLarge += worker.tooLarge; });
    } else {
        RowPrinter printer(format, output, guard);
        counts = rows.forEach([&](const PastRow& row) {
            tooLarge += row.isWhole && !isWholeAsPrinted(row) ? 1 : 0;
            return printRow(printer, rows, row) && !stop.stop_requested();
        });
        printer.finish();
    }
    tooLarge = std::min(tooLarge, counts.whole);
    counts.whole -= tooLarge;
    counts.partial += tooLarge;
    return counts;
}

} // namespace redoscope
