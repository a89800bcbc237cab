#include "app/cli/Commands.h"
#include "core/analysis/filter/RecordWalk.h"
#include "core/analysis/inspect/RecordInspector.h"
#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/model/changes/ChangeReader.h"
#include "core/output/tables/Json.h"
#include "core/output/tables/RowPrinter.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {
namespace {

/// A filter is about changes, so with one only the records of the selected changes are visited.
void forEachRecord(Job& job, const RecordCallback& visit) {
    const Selection& selection = job.arguments().selection;
    if (selection.filter.isEmpty() && !selection.committedOnly) {
        for (Problem& problem : walkRecords(job.catalogue(), selection.range, visit)) {
            if (!job.isIndexed()) { // The index has them already.
                job.addProblem(std::move(problem));
            }
        }
        return;
    }
    ChangeReader reader(job.index(), job.dictionary());
    const std::vector<RecordPosition> wanted = recordsOfSelection(selection, reader);
    walkRecords(job.catalogue(), {}, [&](const LogFile& log, const Record& record, RedoTime time) {
        return !std::ranges::binary_search(wanted, record.position()) || visit(log, record, time);
    });
}

void writeNodes(JsonWriter& json, const std::vector<FieldNode>& nodes) {
    json.StartArray();
    for (const FieldNode& node : nodes) {
        json.StartObject();
        json.member("label").string(node.label.english());
        json.member("value").string(node.value.english());
        json.member("role").string(toString(node.role));
        json.member("offset").Uint64(node.offset);
        json.member("length").Uint64(node.length);
        if (node.column != 0) {
            json.member("column").Uint64(node.column);
        }
        if (!node.children.empty()) {
            writeNodes(json.member("fields"), node.children);
        }
        json.EndObject();
    }
    json.EndArray();
}

void appendAligned(std::string& text, std::string_view number, std::size_t width) {
    text.append(width - std::min(width, number.size()), ' ').append(number);
}

void appendNodes(std::string& text, const std::vector<FieldNode>& nodes, std::size_t depth) {
    for (const FieldNode& node : nodes) {
        appendAligned(text, Digits(node.offset), 6);
        appendAligned(text.append(" "), Digits(node.length), 5);
        text.append(2 + 2 * depth, ' ');
        appendTexts(text, node.label.english(), node.value.empty() ? "" : ": ", node.value.english(), "\n");
        appendNodes(text, node.children, depth + 1);
    }
}

void appendHex(std::string& text, Bytes bytes) {
    constexpr std::size_t perLine = 16;
    for (std::size_t offset = 0; offset < bytes.size(); offset += perLine) {
        std::string digits;
        std::string characters;
        for (const std::uint8_t byte : bytes.subspan(offset, std::min(perLine, bytes.size() - offset))) {
            digits += fmt::format(" {:02x}", byte);
            characters += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '.';
        }
        text += fmt::format("{:6} {:48}  {}\n", offset, digits, characters);
    }
}

void addRecord(RowPrinter& rows, const LogFile& log, const Record& record, RedoTime time) {
    std::vector<std::string> names;
    names.reserve(record.vectors().size());
    for (const Vector& vector : record.vectors()) {
        names.push_back(toString(vector.opcode));
    }
    rows.add("rba", toString(log.rba(record.position())))
        .add("length", record.bytes().size())
        .add("vld", record.validity(), Shown::InData)
        .add("vld", fmt::format("0x{:02x}", record.validity()), Shown::InTable)
        .add("scn", record.scn())
        .add("subscn", record.subScn())
        .add("opcodes", Datum::array(names), Shown::InData)
        .add("time", time)
        .add("thread", log.header.thread, Shown::InData)
        .add("file", log.name(), Shown::InData)
        .add("opcodes", join(names, ","), Shown::InTable);
}

ExitStatus listRecords(Job& job) {
    RowPrinter rows = printerOf(job);
    forEachRecord(job, [&](const LogFile& log, const Record& record, RedoTime time) {
        addRecord(rows, log, record, time);
        return rows.endRow();
    });
    rows.finish();
    return job.finish();
}

ExitStatus dumpRecords(Job& job, std::optional<Rba> rba, bool hex) {
    const Arguments& arguments = job.arguments();
    RowPrinter rows = printerOf(job);
    job.index(); // Columns are named as of each record's SCN, which takes the DDL in all the logs.
    bool found = false;
    forEachRecord(job, [&](const LogFile& log, const Record& record, RedoTime time) {
        if (rba && *rba != log.rba(record.position())) {
            return true;
        }
        const FieldTree tree = inspectRecord(record, log, job.dictionary());
        if (arguments.format == Format::Table) {
            std::string text = fmt::format("{}Record {} of thread {}, SCN {}, {}, in {}\noffset  size\n",
                                           found ? "\n" : "", toString(tree.rba), log.header.thread,
                                           toString(record.scn()), toString(time, ' '), printable(log.name()));
            appendNodes(text, tree.nodes, 0);
            appendHex(text, hex ? Bytes(tree.bytes) : Bytes{});
            job.output().write(text);
        } else {
            addRecord(rows, log, record, time);
            JsonWriter fields;
            writeNodes(fields, tree.nodes);
            rows.add("fields", Datum::json(fields.text()));
            if (hex) {
                rows.add("hex", toHex(tree.bytes));
            }
            rows.endRow();
        }
        found = true;
        return !job.output().failed();
    });
    if (rba && !found) {
        return job.fail("no record begins at " + toString(*rba));
    }
    rows.finish();
    return job.finish();
}

class RecordsCommand final : public Command {
public:
    RecordsCommand() : Command("records", "List every record, in file order") {}

    void declare(Options& options) override {
        options.addLogs();
        options.addSelection();
        options.addTableOutput();
    }

    void check(const Arguments& arguments) const override {
        if (!arguments.has("--filter") && !arguments.selection.committedOnly) {
            refuseGiven(arguments, dictionaryOptions, "without --filter, records need no names; 'dump' shows them");
        }
    }

    /// Only a filter needs names.
    void insist(Arguments& arguments) const override { arguments.wantsNames = !arguments.selection.filter.isEmpty(); }
    ExitStatus run(Job& job) override {
        return job.source().has(Capability::Records) ? listRecords(job) : job.failWithoutBytes("redo records");
    }
};

class DumpCommand final : public Command {
public:
    DumpCommand() : Command("dump", "Show records field by field") {}

    void declare(Options& options) override {
        options.addLogs();
        options.addSelection();
        options.addTableOutput();
        options.rba("Only the record at this address", m_rba);
        options.flag("--hex", "Also their bytes", m_hex);
    }

    ExitStatus run(Job& job) override {
        return job.source().has(Capability::Records) ? dumpRecords(job, m_rba, m_hex)
                                                     : job.failWithoutBytes("redo records");
    }

private:
    std::optional<Rba> m_rba;
    bool m_hex = false;
};

} // namespace

void addRecordCommands(Commands& commands) {
    commands.push_back(std::make_unique<RecordsCommand>());
    commands.push_back(std::make_unique<DumpCommand>());
}

} // namespace redoscope::cli
