#include "core/logminer/sql/DdlOrigin.h"

#include "core/base/Text.h"
#include "core/logminer/functions/QueryError.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

using Kind = Expression::Kind;

bool usesInfo(const Expression& expression) {
    return (expression.kind == Kind::Column && expression.text == "INFO") ||
           std::ranges::any_of(expression.operands, usesInfo);
}

bool namesOrigin(const Expression& expression) {
    if (expression.kind != Kind::String) {
        return std::ranges::any_of(expression.operands, namesOrigin);
    }
    std::string letters = toUpper(expression.text);
    std::erase_if(letters, [](char character) { return character == ' ' || character == '%' || character == '_'; });
    return letters.find("USERDDL") != std::string::npos || letters.find("INTERNALDDL") != std::string::npos;
}

bool compares(const Expression& expression) {
    switch (expression.kind) {
    case Kind::Comparison:
    case Kind::Like:
    case Kind::Between:
    case Kind::In:
        return true;
    case Kind::Case:
        return expression.operands.size() % 2 == 0 && usesInfo(expression.operands.front());
    case Kind::Call:
        return expression.text == "INSTR" || expression.text == "DECODE" || expression.text == "NULLIF";
    default:
        return false;
    }
}

} // namespace

void refuseTestOfDdlOrigin(const Expression& expression) {
    if (compares(expression) && usesInfo(expression) && namesOrigin(expression)) {
        throw unsupported("comparing INFO with USER DDL or INTERNAL DDL", expression.offset,
                          "INFO does not tell them apart here, so narrow by SEG_OWNER or USERNAME");
    }
}

} // namespace redoscope::logminer
