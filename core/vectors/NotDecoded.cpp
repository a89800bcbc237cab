#include "core/vectors/NotDecoded.h"

#include <array>

namespace redoscope {
namespace {

constexpr std::string_view preamble = "vector {0} of object {1} is not decoded: ";

#define REDOSCOPE_NOT_DECODED(code, cause)                                                                             \
    ProblemKind {                                                                                                      \
        code, Severity::Warning, "vector {0} of object {1} is not decoded: " cause                                     \
    }

// In the order of the enum.
constexpr std::array problemKinds{
    REDOSCOPE_NOT_DECODED("not_decoded", ""),
    REDOSCOPE_NOT_DECODED("encrypted", "it is encrypted"),
    REDOSCOPE_NOT_DECODED("nologging", "the data was written NOLOGGING and is not in the log"),
    REDOSCOPE_NOT_DECODED("compressed_block", "the loaded block is compressed"),
    REDOSCOPE_NOT_DECODED("compressed_row", "the row is compressed, and its values were not supplementally logged"),
    REDOSCOPE_NOT_DECODED("unknown_opcode", "the layout of this opcode is not known"),
    REDOSCOPE_NOT_DECODED("short_field", "a field is missing or too short"),
    REDOSCOPE_NOT_DECODED("inconsistent_vector", "its fields contradict each other"),
    REDOSCOPE_NOT_DECODED("missing_undo", "its undo, or a part of it, is not in the logs"),
    REDOSCOPE_NOT_DECODED("missing_piece", "a part of the change is not in the logs"),
    REDOSCOPE_NOT_DECODED("unknown_columns", "its supplemental header is absent or of the short form, so the redo does "
                                             "not tell which columns this row piece holds"),
    REDOSCOPE_NOT_DECODED("chained_load", "the loaded block holds rows whose layout is not known"),
    REDOSCOPE_NOT_DECODED("load_partly_undone",
                          "a partial rollback followed this direct-path load, and may have cancelled it"),
    REDOSCOPE_NOT_DECODED("index_organized", "this kind of change to an index-organized table cannot be read"),
    REDOSCOPE_NOT_DECODED("xml_document", "it carries a piece of an XML document"),
};

static_assert(problemKinds.size() == toNumber(NotDecoded::XmlDocument) + 1U &&
              problemKinds.front().pattern == preamble);

} // namespace

const ProblemKind& problemKind(NotDecoded cause) {
    return problemKinds.at(toNumber(cause));
}

std::string_view describe(NotDecoded cause) {
    return problemKind(cause).pattern.substr(preamble.size());
}

} // namespace redoscope
