#include "core/output/bugreport/RecordRedactor.h"

#include "core/dictionary/Dictionary.h"
#include "core/output/bugreport/RowRedactor.h"
#include "core/output/bugreport/VectorRedaction.h"
#include "core/redo/vectors/DirectLoadVectors.h"
#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/LobVectors.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/Pairing.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <algorithm>
#include <deque>
#include <map>

namespace redoscope {
namespace {

/// The body of an undo record that was logged in parts, joined so that it can be redacted as one.
class SplitUndo {
public:
    struct Part {
        /// The redaction of the record that holds this part.
        Redaction* out = nullptr;
        Fields body;
        Flags<UndoFlag> flags;
    };

    /// The first of the parts is the head.
    explicit SplitUndo(std::vector<Part> parts);
    SplitUndo(const SplitUndo&) = delete;
    SplitUndo& operator=(const SplitUndo&) = delete;

    Fields fields() const { return m_fields; }
    Redaction& redaction() { return m_redaction; }

    /// Carries the result over to the records of the parts.
    void handBack() const;

private:
    std::vector<Part> m_parts;
    ByteBuffer m_bytes;
    Redaction m_redaction;
    std::vector<Bytes> m_fields;
};

/// Stands for the record's header: a redactor may look a few bytes back from a value.
constexpr std::size_t roomBeforeFields = 4;

ByteBuffer joinBodies(const std::vector<SplitUndo::Part>& parts) {
    ByteBuffer bytes(roomBeforeFields);
    for (const SplitUndo::Part& part : parts) {
        for (const Bytes field : part.body) {
            bytes.insert(bytes.end(), field.begin(), field.end());
        }
    }
    return bytes;
}

SplitUndo::SplitUndo(std::vector<Part> parts)
    : m_parts(std::move(parts)), m_bytes(joinBodies(m_parts)), m_redaction(m_bytes, m_parts.front().out->layout()) {
    const std::uint8_t* next = m_bytes.data() + roomBeforeFields;
    bool continuesField = false;
    for (const Part& part : m_parts) {
        for (const Bytes field : part.body) {
            if (continuesField) {
                m_fields.back() = Bytes(m_fields.back().data(), m_fields.back().size() + field.size());
            } else {
                m_fields.emplace_back(next, field.size());
            }
            continuesField = false;
            next += field.size();
        }
        continuesField = part.flags.has(UndoFlag::LastFieldCut) && !m_fields.empty();
    }
}

void SplitUndo::handBack() const {
    Bytes rest = Bytes(m_bytes).subspan(roomBeforeFields);
    for (const Part& part : m_parts) {
        for (const Bytes field : part.body) {
            part.out->adopt(field, m_redaction, rest.first(field.size()));
            rest = rest.subspan(field.size());
        }
    }
}

bool staysBlank(const Vector& vector) {
    return vector.encrypted || vectorTraits(vector.opcode).inBugReports == InBugReports::Blank;
}

class RecordRedactor {
public:
    explicit RecordRedactor(const Dictionary& dictionary) : m_dictionary(dictionary) {}

    void add(const Record& record) {
        m_record = &record;
        Redaction& out = m_redactions.emplace_back(record.bytes(), record.layout());
        redactFraming(out, record);
        for (const Vector& vector : record.vectors()) {
            if (!takesPartInPairs(vector)) {
                m_piece = {};
                redactData(vector, nullptr);
            }
        }
        for (const VectorPair pair : m_pairer.pair(record)) {
            redactPair(pair);
        }
    }

    std::vector<LabelledBytes> finish() {
        // An index-organized table can have keys of just that shape, so the LOB has to be known from elsewhere.
        for (const LobIndexFields& entry : m_lobEntries) {
            if (m_lobs.contains(entry.lob)) {
                keepLobIndexEntry(entry);
            }
        }
        std::vector<LabelledBytes> results;
        results.reserve(m_redactions.size());
        for (const Redaction& redaction : m_redactions) {
            results.push_back(redaction.result());
        }
        return results;
    }

private:
    struct LobIndexFields {
        Redaction* out;
        LobId lob;
        Bytes key;
        Bytes data;
        bool isFirst;
    };

    static void keepLobIndexEntry(const LobIndexFields& entry) {
        Redaction& out = *entry.out;
        out.fill(entry.key, 0, ByteContent::Unknown);
        out.fill(entry.data, 0, ByteContent::Unknown);
        out.keep(entry.key);
        if (entry.isFirst) { // Its length, and then block addresses.
            out.keep(entry.data.subspan(4, 6), ByteContent::Lengths);
        }
        out.keep(entry.data.subspan(entry.isFirst ? 16 : 0));
    }

    Redaction& current() { return m_redactions.back(); }

    void redactPair(VectorPair pair) {
        const Vector* data = pair.data != noVector ? &m_record->vectors()[pair.data] : nullptr;
        const Vector* undoVector = pair.undo != noVector ? &m_record->vectors()[pair.undo] : nullptr;
        const auto undo = undoVector != nullptr ? redactUndoHeader(*undoVector) : std::nullopt;
        m_piece = {};
        const TableDefinition* table = nullptr;
        std::optional<SplitUndo> joined; // m_piece points into it, so it has to outlive the data vector's turn.
        if (undo) {
            m_piece.subject = undo->subject;
            const ContainerId container = (data != nullptr ? data : undoVector)->container;
            table = m_dictionary.table(container, undo->subject.object, m_record->scn());
            if (!undo->subject.isSplit()) {
                redactUndoBody(current(), undo->body, table);
            } else if (const auto parts = gatherSplitUndo(*undoVector, *undo); !parts.empty()) {
                joined.emplace(parts);
                redactUndoBody(joined->redaction(), joined->fields(), table);
                joined->handBack();
            }
        }
        if (data != nullptr) {
            redactData(*data, table);
            noteLobIndexEntry(*data, undo && !undo->subject.isSplit() ? undo->body : Fields{});
        }
    }

    std::optional<UndoRecord> redactUndoHeader(const Vector& vector) {
        if (staysBlank(vector)) {
            return std::nullopt;
        }
        std::optional<UndoRecord> undo;
        const DecodedItems items(m_record->layout(), [&](const DecodeContext& context) {
            undo = vector.opcode == opcodes::undoRecord ? decodeUndoRecord(context, vector)
                                                        : UndoRecord{.subject = decodeUndoApplied(context, vector)};
        });
        items.keep(current(), {"Undo block header", "Undo subject"});
        current().fill(items.itemNamed("User id"), standInLetter, ByteContent::Login);
        return undo;
    }

    /// Nothing until the head arrives, which is last; then the parts from the head on.
    std::vector<SplitUndo::Part> gatherSplitUndo(const Vector& vector, const UndoRecord& undo) {
        if (vector.opcode != opcodes::undoRecord) {
            return {};
        }
        auto& parts = m_splitUndo[{vector.container, undo.xid}];
        const Flags<UndoFlag> flags = undo.subject.flags;
        if (flags.has(UndoFlag::SplitTail)) {
            parts.clear();
        }
        parts.insert(parts.begin(), {&current(), undo.body, flags});
        if (flags.hasAny({UndoFlag::SplitTail, UndoFlag::SplitMiddle})) {
            return {};
        }
        // The fields at fixed places must not come from a later part, as one in between may be missing.
        const std::size_t fixedFields = flags.has(UndoFlag::LastFieldCut) ? 3 : 2;
        const bool whole = parts.back().flags.has(UndoFlag::SplitTail) && undo.body.size() >= fixedFields;
        parts.resize(whole ? parts.size() : 1);
        return std::exchange(parts, {});
    }

    void redactUndoBody(Redaction& out, Fields body, const TableDefinition* table) {
        if (body.empty()) {
            return;
        }
        RowRedactor rows(out, m_piece, Side::Undo, table, m_lobs);
        if (m_piece.subject.opcode == opcodes::rowUndo) {
            rows.redactTableRows(body);
        } else if (m_piece.subject.opcode == opcodes::indexUndo) {
            m_piece.indexOrganized = isIndexOrganized(body);
            if (m_piece.indexOrganized) {
                rows.redactIndexOrganizedUndo(body);
            } else {
                redactIndexUndo(out, body);
            }
        }
    }

    void redactData(const Vector& vector, const TableDefinition* table) {
        if (staysBlank(vector)) {
            return;
        }
        const VectorKind kind = vectorKind(vector.opcode);
        const bool loadsRows = kind == VectorKind::LoadedBlock && !isLobPage(vector);
        RowRedactor rows(current(), m_piece, Side::Redo, loadsRows ? tableOfLoad(vector) : table, m_lobs);
        if (kind == VectorKind::Row) {
            rows.redactTableRows(vector.fields);
        } else if (kind == VectorKind::Index && m_piece.indexOrganized) {
            rows.redactIndexOrganizedRedo(vector);
        } else {
            redactLoneVector(current(), vector, m_lobs);
        }
        if (loadsRows) {
            rows.redactLoadedBlock(vector);
        }
    }

    const TableDefinition* tableOfLoad(const Vector& vector) const try {
        RowOperation rows;
        const DataObjectId segment = decodeLoadedBlock({m_record->layout()}, vector, rows).dataObject;
        const auto object = m_dictionary.objectOfSegment(vector.container, segment, m_record->scn());
        return object ? m_dictionary.table(vector.container, *object, m_record->scn()) : nullptr;
    } catch (const DecodeError&) {
        return nullptr;
    }

    void noteLobIndexEntry(const Vector& vector, Fields undoBody) {
        constexpr std::size_t keySize = 16;
        constexpr std::size_t dataSize = 32;
        const bool ordinary =
            !vector.encrypted && vectorKind(vector.opcode) == VectorKind::Index && !m_piece.indexOrganized;
        const auto entry = ordinary ? findLobIndexEntry(vector, undoBody) : std::nullopt;
        if (!entry) {
            return;
        }
        // An insert has the key and then the data; an update has only the data; a new leaf has both in one row.
        const Bytes third = optionalField(vector.fields, 3);
        const Bytes fourth = optionalField(vector.fields, 4);
        LobIndexFields fields{&current(), entry->lob, third, fourth, entry->firstPage == 0};
        if (vector.opcode.code == 18) {
            fields.key = indexKeyOf(undoBody);
            fields.data = third;
        } else if (vector.opcode.code == 8) {
            fields.key = fourth.last(keySize);
            fields.data = fourth.subspan(2, dataSize);
        }
        m_lobEntries.push_back(fields);
    }

    const Dictionary& m_dictionary;
    const Record* m_record = nullptr;
    std::deque<Redaction> m_redactions;
    VectorPairer m_pairer;
    Piece m_piece;
    std::map<std::pair<ContainerId, Xid>, std::vector<SplitUndo::Part>> m_splitUndo;
    LobIds m_lobs;
    std::vector<LobIndexFields> m_lobEntries;
};

} // namespace

std::vector<LabelledBytes> redactRecords(const std::vector<const Record*>& records, const Dictionary& dictionary) {
    RecordRedactor redactor(dictionary);
    for (const Record* record : records) {
        redactor.add(*record);
    }
    return redactor.finish();
}

} // namespace redoscope
