#include "core/output/script/StagedLob.h"

#include "core/base/Text.h"
#include "core/output/script/Literals.h"
#include "core/output/script/TextExpression.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t longestHexLiteral = 4000;
/// Up to this size, TO_CLOB() calls that are joined with || will do.
constexpr std::size_t longestClobSum = 32'000;
constexpr std::size_t hexDigitsPerLine = 1800;
/// Keeps each block small, whatever the size of the LOB.
constexpr int piecesPerBlock = 50;

std::string takePiece(std::string_view& text, const ColumnType& type, bool isStored) {
    if (isStored) {
        Bytes rest = asBytes(text);
        std::string term = takeStoredClobTerm(rest, type.characterSet);
        text = asText(rest);
        return term;
    }
    if (type.dataType == DataType::Blob) {
        const std::string_view digits = text.substr(0, hexDigitsPerLine);
        text.remove_prefix(digits.size());
        return fmt::format("TO_BLOB(HEXTORAW('{}'))", digits);
    }
    return takeClobTerm(text, type.national ? CharacterForm::National : CharacterForm::Database);
}

} // namespace

bool isWorthStaging(const Value& value, const ColumnType& type) {
    const std::string& text = value.text;
    if (!value.decoded() || type.xml) {
        return false;
    }
    if (type.dataType == DataType::Blob) {
        return text.size() > longestHexLiteral && consistsOf(text, "0123456789abcdefABCDEF");
    }
    return type.dataType == DataType::Clob && text.size() > longestClobSum && isValidUtf8(text);
}

StagedLob stageLob(const Value& value, const ColumnType& type, ColumnNumber column) {
    const std::string_view textType = type.national ? "nclob" : "clob";
    const std::string_view typeName = type.dataType == DataType::Blob ? "blob" : textType;
    StagedLob lob{fmt::format(":{}_{}", typeName, column)};
    lob.fill = fmt::format("variable {} {}\nbegin\n  dbms_lob.createtemporary({}, true);\n", lob.variable.substr(1),
                           typeName, lob.variable);
    const bool isStored = goesBackAsBytes(value, type);
    std::string_view rest = isStored ? asText(value.image) : std::string_view(value.text);
    for (int pieces = 1; !rest.empty(); ++pieces) {
        lob.fill += fmt::format("  dbms_lob.append({}, {});\n", lob.variable, takePiece(rest, type, isStored));
        if (pieces % piecesPerBlock == 0 && !rest.empty()) {
            lob.fill += "end;\n/\nbegin\n";
        }
    }
    lob.fill += "end;\n/\n";
    lob.release = fmt::format("begin\n  dbms_lob.freetemporary({});\nend;\n/\n", lob.variable);
    return lob;
}

} // namespace redoscope
