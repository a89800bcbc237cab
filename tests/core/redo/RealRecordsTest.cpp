// Records that Oracle 11.2 and 19 wrote, against what their publishers state of them.

#include "core/analysis/inspect/RecordInspector.h"
#include "core/base/Text.h"
#include "core/output/script/LogMinerText.h"
#include "core/redo/vectors/Opcodes.h"
#include "tests/core/logminer/Answers.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <set>

namespace redoscope::test {
namespace {

using nlohmann::json;
using Columns = std::map<int, std::string>;

std::string lettersOf(std::uint8_t flags) {
    std::string letters = "KCHDFLPN";
    for (std::size_t i = 0; i < letters.size(); ++i) {
        letters[i] = (flags & 0x80 >> i) != 0 ? letters[i] : '-';
    }
    return letters;
}

std::string hexOf(const Cell& cell) {
    return cell.state == Cell::State::Null ? "" : cell.value.text;
}

/// NULL is the empty text.
Columns columnsOf(const json& map) {
    Columns columns;
    for (const auto& [number, value] : map.items()) {
        columns[std::stoi(number)] = value.is_null() ? "" : value.get<std::string>();
    }
    return columns;
}

Columns columnsOf(const RowImage& image) {
    Columns columns;
    for (const ColumnData& column : image) {
        columns[column.number] = toHex(column.bytes);
    }
    return columns;
}

/// The columns and values in one clause of LogMiner's text.
Columns columnsOfClause(std::string_view clause) {
    Columns columns;
    for (auto at = clause.find("\"COL "); at != std::string_view::npos; at = clause.find("\"COL ")) {
        clause.remove_prefix(at + 5);
        const int number = std::stoi(std::string(clause.substr(0, clause.find('"'))));
        clause.remove_prefix(clause.find('"') + 1);
        columns[number] = clause.starts_with(" = HEXTORAW") ? split(clause, '\'')[1] : "";
    }
    return columns;
}

class RealCase {
public:
    explicit RealCase(const std::filesystem::path& file)
        : m_case(json::parse(readFile(file))),
          m_mined(Catalogue::open({std::filesystem::path(file).replace_extension(".arc").string()})) {}

    void check() {
        EXPECT_EQ(m_mined.problemCodes(), "");
        const json& expected = m_case["expect"];
        if (expected.contains("xid")) {
            ASSERT_EQ(m_mined.transactions().size(), 1U);
            EXPECT_EQ(m_mined.transactions().front().xid, parseXid(expected["xid"]["value"].get<std::string>()));
            EXPECT_EQ(m_mined.transactions().front().outcome, Outcome::Open);
        }
        for (std::size_t i = 0; i < expected["records"].size(); ++i) {
            SCOPED_TRACE("record " + std::to_string(i));
            checkRecord(i, expected["records"][i]);
        }
        if (expected.contains("changes")) {
            const auto changes = m_mined.where("not rollback and not undone");
            ASSERT_EQ(changes.size(), expected["changes"].size());
            for (std::size_t i = 0; i < changes.size(); ++i) {
                SCOPED_TRACE("change " + std::to_string(i));
                checkChange(changes[i], expected["changes"][i]);
            }
        }
    }

private:
    RecordPosition positionOf(std::size_t record) const {
        const Rba rba = parseRba(m_case["arc"]["record_rbas"][record].get<std::string>()).value();
        return {LogId{}, rba.block, rba.offset};
    }

    /// Each fact that the case states must be among those that we found, unless it is listed as someone's convention.
    static void compare(const json& expected, const json& found, const std::set<std::string>& checkedElsewhere) {
        for (const auto& [key, fact] : expected.items()) {
            if (!checkedElsewhere.contains(key)) {
                EXPECT_EQ(found.value(key, json()), fact["value"]) << key;
            }
        }
    }

    void checkRecord(std::size_t number, const json& expected) {
        StoredRecord stored;
        ASSERT_TRUE(RecordFetcher().fetch(m_mined.index().catalogue().log({}), positionOf(number), stored));
        const Record& record = stored.record;
        json found{{"vld", record.validity()}, {"rollback", false}, {"has_undo", false}};
        found["time"] = record.lwn() ? toString(record.lwn()->time) : "";
        for (const Vector& vector : record.vectors()) {
            found["opcodes"].push_back(toString(vector.opcode));
            describeVector(vector, record.layout(), found);
        }
        VectorPairer pairer;
        for (const VectorPair pair : pairer.pair(record)) {
            describePair(record, pair, found);
        }
        if (expected.contains("rowid")) {
            found["rowid"] = toString(compensationUpTo(record).raw.rowId.value());
        }
        if (expected.contains("row_count")) {
            found["row_count"] = m_mined.changes().size();
        }
        compare(expected, found,
                {"logminer_operation", "original_length", "original_opcodes", "vectors", "supplemental_flags"});
        if (expected.contains("supplemental_flags") && found.contains("supplemental_flags")) {
            EXPECT_EQ(found["supplemental_flags"], expected["supplemental_flags"]["value"]);
        }
        for (std::size_t i = 0; expected.contains("vectors") && i < expected["vectors"].size(); ++i) {
            checkDump(record, static_cast<VectorIndex>(i), expected["vectors"][i]["value"]);
        }
    }

    static void describeVector(const Vector& vector, const LogLayout& layout, json& found) {
        const VectorKind kind = vectorKind(vector.opcode);
        if (vector.opcode.layer != 5) {
            found["main_opcode"] = toString(vector.opcode);
            found["con_id"] = toNumber(vector.container);
            found["obj"] = toNumber(vector.dataObject(layout));
        }
        found["rollback"] = found["rollback"] || kind == VectorKind::UndoApplied;
        found["has_undo"] = found["has_undo"] || kind == VectorKind::UndoRecord;
        if (kind == VectorKind::LobMarker) {
            const LobMarker marker = decodeLobMarker({layout}, vector);
            found.update({{"obj", toNumber(marker.object)},
                          {"lob_marker_type", toNumber(marker.type)},
                          {"lob_column", marker.column},
                          {"lob_id", toHex(marker.lob)},
                          {"lob_operation", marker.action == LobAction::Write ? "write" : "other"}});
        }
    }

    void describePair(const Record& record, VectorPair pair, json& found) const {
        found["has_supplemental_header"] = false;
        found["supplemental_columns"] = json::object();
        PieceReader reader(m_mined.index().catalogue());
        const ChangePart part{.position = record.position(), .vectors = pair};
        const Piece* piece = pair.data != noVector ? reader.readPiece({&part, 1}) : nullptr;
        if (piece == nullptr) {
            return;
        }
        for (const auto& [name, side] : {std::pair{"undo", &piece->undo}, {"redo", &piece->redo}}) {
            const RowPiece row = side->pieces.empty() ? RowPiece{} : side->pieces.front();
            found[fmt::format("{}_row_flags", name)] = lettersOf(row.flags.bits());
            found[fmt::format("{}_row_compressed", name)] = row.compressed;
        }
        if (const auto& supplement = piece->supplemented().supplement) {
            found["has_supplemental_header"] = true;
            found["supplemental_flags"] = lettersOf(supplement->flags.bits());
        }
        for (const ColumnBytes& column : piece->supplemented().supplementalColumns) {
            found["supplemental_columns"][std::to_string(column.position)] =
                column.value.empty() ? json() : json(toHex(column.value));
        }
    }

    /// Oracle's own dump of the vector, against our field tree.
    void checkDump(const Record& record, VectorIndex vector, const json& dump) const {
        static const std::map<std::string, std::pair<std::string, std::string>> places{
            {"cls", {"Vector header", "Block class (CLS)"}},
            {"afn", {"Vector header", "Absolute file (AFN)"}},
            {"scn", {"Vector header", "Version of the block before (SCN)"}},
            {"seq", {"Vector header", "Sequence within that SCN (SEQ)"}},
            {"ktudb.siz", {"Undo block header (ktudb)", "Record size"}},
            {"ktudb.spc", {"Undo block header (ktudb)", "Free space"}},
            {"ktudb.seq", {"Undo block header (ktudb)", "Block sequence"}},
            {"ktudb.rec", {"Undo block header (ktudb)", "Record number"}},
            {"ktudh.sqn", {"Undo segment header (ktudh)", "Transaction sequence (sqn)"}},
            {"ktubl.objn", {"Undo subject (ktubu)", "Object (objn)"}},
            {"ktubl.tsn", {"Undo subject (ktubu)", "Tablespace (tsn)"}},
            {"ktubl.slt", {"Undo subject (ktubu)", "Transaction slot"}},
            {"ktubl.logon_user", {"Undo subject (ktubu)", "User id"}},
            {"ktubl.prev_tx_cmt_scn", {"Undo subject (ktubu)", "Previous commit SCN"}},
            {"kdo.maxfr", {"Row header (KDO)", "Most free space (maxfr)"}},
            {"kdo.slot", {"Row header (KDO)", "Slot"}},
            {"kdo.ncol", {"Row header (KDO)", "Columns (ncol)"}},
            {"kdo.size", {"Row header (KDO)", "Change in size"}}};
        const FieldTree tree = inspectRecord(record, m_mined.index().catalogue().log({}), {});
        std::map<std::pair<std::string, std::string>, std::string> shown;
        std::set<std::string> columnValues;
        for (const FieldNode& structure : tree.vectorNode(vector)->children) {
            columnValues.insert(structure.column == 2 ? structure.value.english() : "");
            for (const FieldNode& item : structure.children) {
                shown[{structure.label.english(), item.label.english()}] = item.value.english();
            }
        }
        for (const auto& [key, place] : places) {
            if (dump.contains(key)) {
                EXPECT_EQ(shown[place], dump[key].dump()) << key;
            }
        }
        if (dump.contains("kdo.col.1")) {
            EXPECT_THAT(columnValues, testing::Contains(dump["kdo.col.1"].get<std::string>()));
        }
    }

    NamedChange compensationUpTo(const Record& record) {
        auto compensations = m_mined.where("rollback");
        std::erase_if(compensations,
                      [&](const NamedChange& change) { return change.raw.entry.position > record.position(); });
        return compensations.at(compensations.size() - 1);
    }

    void checkChange(const NamedChange& change, const json& expected) const {
        const Change& raw = change.raw;
        EXPECT_TRUE(raw.isWhole());
        std::string operation(toString(raw.entry.operation));
        std::ranges::transform(operation, operation.begin(),
                               [](char letter) { return static_cast<char>(letter - 'A' + 'a'); });
        json found{{"op", operation},
                   {"rollback", raw.entry.isRollback()},
                   {"obj", toNumber(raw.entry.object)},
                   {"scn", toNumber(raw.entry.scn)}};
        if (raw.rowId) {
            found.update({{"rowid", toString(*raw.rowId)}, {"data_obj", toNumber(raw.rowId->dataObject)}});
        } else { // An index-organized table.
            found["data_obj"] = found["obj"];
        }
        for (const ChangePart& part : m_mined.index().changes().parts(raw.id)) {
            std::size_t record = 0;
            while (positionOf(record) != part.position) {
                ++record;
            }
            found["records"].push_back(record);
        }
        compare(expected, found,
                {"reported_at_record", "before", "after", "supplemental", "set", "where", "set_text", "where_text"});

        for (const auto& [key, image] :
             {std::pair{"before", &raw.before}, {"after", &raw.after}, {"supplemental", &raw.supplemental}}) {
            if (expected.contains(key)) {
                EXPECT_EQ(columnsOf(*image), columnsOf(expected[key]["value"])) << key;
            }
        }
        checkClauses(change, expected);
        checkTypedValues(change, expected);
    }

    /// By way of V$LOGMNR_CONTENTS, as a user would compare them.
    void checkClauses(const NamedChange& change, const json& expected) const {
        const std::string sql = answerOf(m_mined, "SELECT SQL_REDO FROM V$LOGMNR_CONTENTS WHERE REDO_VALUE = 2 * " +
                                                      std::to_string(toNumber(change.raw.id)));
        EXPECT_EQ(sql, redoSql(change));
        const auto where = sql.find(" where ");
        if (expected.contains("set")) {
            EXPECT_EQ(columnsOfClause(std::string_view(sql).substr(0, where)), columnsOf(expected["set"]["value"]));
        }
        if (expected.contains("where")) {
            Columns found = columnsOfClause(std::string_view(sql).substr(where));
            const Columns wanted = columnsOf(expected["where"]["value"]);
            if (change.raw.entry.operation == Operation::Delete) { // Without a dictionary, unstored NULLs have no name.
                for (auto column = wanted.upper_bound(found.rbegin()->first); column != wanted.end(); ++column) {
                    found[column->first] = "";
                }
            }
            EXPECT_EQ(found, wanted);
        }
    }

    static void checkTypedValues(const NamedChange& change, const json& expected) {
        for (const auto& [key, isNew] : {std::pair{"set_text", true}, {"where_text", false}}) {
            std::set<std::string> texts;
            for (const NamedColumn& column : change.columns) {
                const ByteBuffer bytes = hex(hexOf(isNew ? column.after : column.oldValue()));
                texts.insert({std::string(asText(bytes)), decodeValue(bytes, {DataType::Number}).text});
            }
            for (const json& text : expected.contains(key) ? expected[key]["value"] : json::object()) {
                EXPECT_THAT(texts, testing::Contains(text.get<std::string>()));
            }
        }
    }

    json m_case;
    Mined m_mined;
};

TEST(RealRecords, EveryCaseGivesWhatItsPublisherStates) {
    SKIP_WITHOUT_SHARED_FILES();
    int cases = 0;
    for (const auto& entry : std::filesystem::directory_iterator(sharedPath("real/records"))) {
        if (entry.path().extension() == ".json" && entry.path().stem() != "values") {
            SCOPED_TRACE(entry.path().stem().string());
            RealCase(entry.path()).check();
            ++cases;
        }
    }
    EXPECT_GE(cases, 38);
}

TEST(RealRecords, LongRollbackCancelsEveryChangeAsOneRun) {
    SKIP_WITHOUT_SHARED_FILES();
    Mined mined(Catalogue::open({sharedPath("real/records/rollback-long-with-lone-5-6.arc")}));
    const TransactionEntry transaction = mined.transactions().at(0);
    EXPECT_EQ(transaction.changes, 33U);
    EXPECT_EQ(transaction.undone, 33U);
    ASSERT_EQ(mined.index().transactions().partialRollbacks(transaction), 1U);
    EXPECT_EQ(mined.index().transactions().rollback(transaction, 0).compensations.count, 33U);
    for (const NamedChange& change : mined.where("rollback")) {
        EXPECT_EQ(mined.index().changes().partner(change.raw.entry.partner), change.raw.id);
    }
}

TEST(RealRecords, SupplementalKeyHasItsOwnNodeAndBytes) {
    SKIP_WITHOUT_SHARED_FILES();
    const Catalogue catalogue = Catalogue::open({sharedPath("real/records/supplemental-pk.arc")});
    const FieldTree tree = inspectRecord(catalogue, {LogId{}, 2, 16}, {}).value();
    const auto& fields = tree.vectorNode(0)->children;
    const auto node = std::ranges::find(fields, FieldRole::Supplemental, &FieldNode::role);
    ASSERT_NE(node, fields.end());
    EXPECT_EQ(node->column, 1);
    EXPECT_EQ(toHex(Bytes(tree.bytes).subspan(node->offset, node->length)), "c40d23394f");
}

TEST(RealRecords, LoadedBlockGivesItsRows) {
    SKIP_WITHOUT_SHARED_FILES();
    Mined mined(Catalogue::open({sharedPath("real/records/direct-load-table-block.arc")}));
    const Change first = mined.changes().at(0).raw;
    ASSERT_EQ(first.after.size(), 3U);
    EXPECT_EQ(toHex(first.after[0].bytes), "c102");
    EXPECT_EQ(first.after[1].bytes.size(), 99U);
    EXPECT_EQ(first.after[2].bytes.size(), 150U);
    EXPECT_EQ(first.rowId, (RowId{DataObjectId{75656}, {Dba{0x00020671}, 0}}));
    EXPECT_EQ(first.entry.transaction, TransactionId::None);
    EXPECT_TRUE(Mined(Catalogue::open({sharedPath("real/records/direct-load-index-block.arc")})).changes().empty());
}

} // namespace
} // namespace redoscope::test
