#include "core/redo/vectors/NotDecoded.h"

#include <array>

namespace redoscope {
namespace {

struct DecodingCause {
    ProblemKind kind;
    MessageId text;
};

constexpr DecodingCause causeOf(std::string_view code, MessageId text) {
    return {{code, Severity::Warning, msg("vector {0} of object {1} is not decoded: {2}")}, text};
}

// In the order of the enum.
constexpr std::array decodingCauses{
    causeOf("not_decoded", msg("")),
    causeOf("encrypted", msg("it is encrypted")),
    causeOf("nologging", msg("the data was written NOLOGGING and is not in the log")),
    causeOf("compressed_block", msg("the loaded block is compressed")),
    causeOf("compressed_row", msg("the row is compressed, and its values were not supplementally logged")),
    causeOf("unknown_opcode", msg("the layout of this opcode is not known")),
    causeOf("short_field", msg("a field is missing or too short")),
    causeOf("inconsistent_vector", msg("its fields contradict each other")),
    causeOf("missing_undo", msg("its undo, or a part of it, is not in the logs")),
    causeOf("missing_piece", msg("a part of the change is not in the logs")),
    causeOf("unknown_columns", msg("its supplemental header is absent or of the short form, so the redo does "
                                   "not tell which columns this row piece holds")),
    causeOf("chained_load", msg("the loaded block holds rows whose layout is not known")),
    causeOf("load_partly_undone", msg("a partial rollback followed this direct-path load, and may have cancelled it")),
    causeOf("index_organized", msg("this kind of change to an index-organized table cannot be read")),
    causeOf("xml_document", msg("it carries a piece of an XML document")),
};

static_assert(decodingCauses.size() == toNumber(NotDecoded::XmlDocument) + 1U);

} // namespace

const ProblemKind& problemKind(NotDecoded cause) {
    return decodingCauses.at(toNumber(cause)).kind;
}

MessageId describe(NotDecoded cause) {
    return decodingCauses.at(toNumber(cause)).text;
}

} // namespace redoscope
