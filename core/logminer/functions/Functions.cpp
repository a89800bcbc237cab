#include "core/logminer/functions/Functions.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>

namespace redoscope::logminer {
namespace {

using Arguments = std::vector<Sql>;
using Rewrite = std::function<Sql(Arguments&)>;

constexpr std::size_t many = 255;

struct Function {
    std::size_t fewest = 1;
    std::size_t most = 1;
    Rewrite rewrite;
    FunctionKind kind = FunctionKind::Scalar;
};

/// A rewrite that converts each argument to its parameter's type, and calls a function of ours.
Rewrite calling(const char* name, SqlType result, const std::vector<SqlType>& parameters) {
    return [=](Arguments& arguments) {
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            // Our functions take an integer for a number as it is.
            if (parameters[i] != SqlType::Number || arguments[i].type != SqlType::Integer) {
                arguments[i] = convert(arguments[i], parameters[i]);
            }
        }
        return call(name, arguments, result);
    };
}

Function plain(const char* name, SqlType result, const std::vector<SqlType>& parameters, std::size_t optional = 0) {
    return {parameters.size() - optional, parameters.size(), calling(name, result, parameters)};
}

/// For a function whose result is one of its arguments.
Rewrite choosing(const char* name, SqlType (*align)(std::span<Sql>)) {
    return [=](Arguments& arguments) {
        const SqlType type = align(arguments);
        return arguments.size() == 1 ? arguments.front() : call(name, arguments, type);
    };
}

/// UPPER and LOWER of a CHAR give a CHAR.
Function changingCase(const char* name) {
    return {1, 1, [=](Arguments& arguments) {
                Sql result = calling(name, SqlType::Text, {SqlType::Text})(arguments);
                result.padded = arguments.front().padded;
                return result;
            }};
}

Function extreme(const char* name) {
    return {1, 1, [=](Arguments& arguments) { return call(name, arguments, arguments.front().type); },
            FunctionKind::Aggregate};
}

Function ranking(const char* name) {
    return {0, 0, calling(name, SqlType::Integer, {}), FunctionKind::Analytic};
}

Function neighbour(const char* name) {
    return {1, 3,
            [=](Arguments& arguments) {
                if (arguments.size() > 1 && arguments[1].text.find_first_not_of("0123456789") != std::string::npos) {
                    throw unsupported(msg("an offset that is not a whole number"), arguments[1].offset);
                }
                if (arguments.size() > 2) {
                    std::array values{arguments[0], arguments[2]};
                    convertToFirst(values);
                    arguments = {values[0], arguments[1], values[1]};
                }
                return call(name, arguments, arguments.front().type);
            },
            FunctionKind::Analytic};
}

Sql decode(Arguments& arguments) {
    Arguments searches;
    Arguments results;
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        (i % 2 == 1 && i + 1 < arguments.size() ? searches : results).push_back(arguments[i]);
    }
    for (Arguments* values : {&searches, &results}) {
        if (values->front().type == SqlType::Null && (values == &results || values->size() > 1)) {
            values->front().type = SqlType::Text; // So Oracle has it.
        }
        convertToFirst(*values);
    }
    const SqlType sought = searches.front().type;
    Sql subject = sought == SqlType::Text ? convert(arguments.front(), SqlType::Text) : arguments.front();
    subject.padded = false;
    std::string text = "CASE";
    for (std::size_t i = 0; i < searches.size(); ++i) {
        // IS, since here NULL equals NULL.
        text += " WHEN " + compare(subject, "IS", searches[i]).text + " THEN " + results[i].text;
    }
    return {text + (results.size() > searches.size() ? " ELSE " + results.back().text : "") + " END",
            results.front().type};
}

Sql nvl2(Arguments& arguments) {
    const SqlType type = convertToFirst(std::span(arguments).subspan(1));
    return {fmt::format("CASE WHEN {} IS NULL THEN {} ELSE {} END", arguments[0].text, arguments[2].text,
                        arguments[1].text),
            type};
}

Sql toChar(Arguments& arguments) {
    const SqlType type = arguments.front().type;
    if (arguments.size() == 1) {
        return {convert(arguments.front(), SqlType::Text).text, SqlType::Text};
    }
    return isDated(type) ? calling("ora_format_date", SqlType::Text, {type, SqlType::Text})(arguments)
                         : calling("ora_format_number", SqlType::Text, {SqlType::Number, SqlType::Text})(arguments);
}

Sql toNumberCall(Arguments& arguments) {
    return arguments.size() == 1 ? convert(arguments.front(), SqlType::Number)
                                 : calling("ora_to_number", SqlType::Number, {SqlType::Text, SqlType::Text})(arguments);
}

Sql cast(Arguments& arguments) {
    static const std::map<std::string, SqlType> types{{"'DATE'", SqlType::Date},
                                                      {"'TIMESTAMP'", SqlType::Timestamp},
                                                      {"'NUMBER'", SqlType::Number},
                                                      {"'VARCHAR2'", SqlType::Text}};
    const Sql value = convert(arguments[0], types.at(arguments[1].text));
    if (arguments.size() == 2) {
        return {value.text, value.type};
    }
    if (arguments[2].type != SqlType::Integer || arguments[2].text == "0") {
        throw QueryError(msg("the length of a VARCHAR2 has to be a whole number above 0"), arguments[2].offset);
    }
    return call(arguments[0].type == SqlType::Text ? "ora_cut_to_bytes" : "ora_fit_in_bytes",
                std::array{value, arguments[2]}, SqlType::Text);
}

Sql truncate(Arguments& arguments) {
    return isDated(arguments.front().type)
               ? calling("ora_trunc_date", SqlType::Date, {SqlType::Date, SqlType::Text})(arguments)
               : calling("ora_trunc", SqlType::Number, {SqlType::Number, SqlType::Number})(arguments);
}

Sql roundNumber(Arguments& arguments) {
    if (isDated(arguments.front().type)) {
        throw unsupported(msg("ROUND of a date"), arguments.front().offset, msg("TRUNC is"));
    }
    return calling("ora_round", SqlType::Number, {SqlType::Number, SqlType::Number})(arguments);
}

Sql extract(Arguments& arguments) {
    static const std::map<std::string, int> places{{"'YEAR'", 1},  {"'MONTH'", 6},   {"'DAY'", 9},
                                                   {"'HOUR'", 12}, {"'MINUTE'", 15}, {"'SECOND'", 18}};
    const auto place = places.find(arguments[0].text);
    if (place == places.end()) {
        throw unsupported(msg("EXTRACT of {0}", arguments[0].text), arguments[0].offset);
    }
    return {fmt::format("(0 + substr({}, {}, {}))", convert(arguments[1], SqlType::Date).text, place->second,
                        place->second == 1 ? 4 : 2),
            SqlType::Integer};
}

Sql rawToHex(Arguments& arguments) {
    if (arguments.front().type != SqlType::Raw && arguments.front().type != SqlType::Text &&
        arguments.front().type != SqlType::Null) {
        throw unsupported(msg("RAWTOHEX of a number or a date"), arguments.front().offset);
    }
    return call("ora_rawtohex", arguments, SqlType::Text);
}

Sql count(Arguments& arguments) {
    return arguments.empty() ? Sql{"count(*)", SqlType::Integer} : call("count", arguments, SqlType::Integer);
}

const std::map<std::string_view, Function>& functions() {
    static const std::map<std::string_view, Function> all{
        {"DBMS_LOGMNR.MINE_VALUE", plain("ora_mine_value", SqlType::Text, {SqlType::Number, SqlType::Text})},
        {"DBMS_LOGMNR.COLUMN_PRESENT", plain("ora_column_present", SqlType::Integer, {SqlType::Number, SqlType::Text})},
        {"SCN_TO_TIMESTAMP", plain("ora_scn_to_timestamp", SqlType::Timestamp, {SqlType::Number})},
        {"TIMESTAMP_TO_SCN", plain("ora_timestamp_to_scn", SqlType::Integer, {SqlType::Timestamp})},

        {"NVL", {2, 2, choosing("coalesce", convertToFirst)}},
        {"NVL2", {3, 3, nvl2}},
        {"COALESCE", {2, many, choosing("coalesce", unify)}},
        {"NULLIF", {2, 2, choosing("nullif", unify)}},
        {"DECODE", {3, many, decode}},
        {"GREATEST", {1, many, choosing("max", convertToFirst)}},
        {"LEAST", {1, many, choosing("min", convertToFirst)}},

        {"CAST", {2, 3, cast}},
        {"TO_CHAR", {1, 2, toChar}},
        {"TO_NUMBER", {1, 2, toNumberCall}},
        {"TO_DATE", plain("ora_to_date", SqlType::Date, {SqlType::Text, SqlType::Text}, 1)},
        {"TO_TIMESTAMP", plain("ora_to_date", SqlType::Timestamp, {SqlType::Text, SqlType::Text}, 1)},
        {"HEXTORAW", plain("ora_hextoraw", SqlType::Raw, {SqlType::Text})},
        {"RAWTOHEX", {1, 1, rawToHex}},
        {"EXTRACT", {2, 2, extract}},

        {"TRUNC", {1, 2, truncate}},
        {"ROUND", {1, 2, roundNumber}},
        {"FLOOR", plain("ora_floor", SqlType::Number, {SqlType::Number})},
        {"CEIL", plain("ora_ceil", SqlType::Number, {SqlType::Number})},
        {"ABS", plain("ora_abs", SqlType::Number, {SqlType::Number})},
        {"MOD", plain("ora_mod", SqlType::Number, {SqlType::Number, SqlType::Number})},

        {"UPPER", changingCase("ora_upper")},
        {"LOWER", changingCase("ora_lower")},
        {"LENGTH", plain("ora_length", SqlType::Integer, {SqlType::Text})},
        {"LENGTHB", plain("ora_lengthb", SqlType::Integer, {SqlType::Text})},
        {"SUBSTR", plain("ora_substr", SqlType::Text, {SqlType::Text, SqlType::Number, SqlType::Number}, 1)},
        {"INSTR",
         plain("ora_instr", SqlType::Integer, {SqlType::Text, SqlType::Text, SqlType::Number, SqlType::Number}, 2)},
        {"REPLACE", plain("ora_replace", SqlType::Text, {SqlType::Text, SqlType::Text, SqlType::Text}, 1)},
        {"TRIM", plain("ora_trim", SqlType::Text, {SqlType::Text})},
        {"LTRIM", plain("ora_ltrim", SqlType::Text, {SqlType::Text, SqlType::Text}, 1)},
        {"RTRIM", plain("ora_rtrim", SqlType::Text, {SqlType::Text, SqlType::Text}, 1)},
        {"LPAD", plain("ora_lpad", SqlType::Text, {SqlType::Text, SqlType::Number, SqlType::Text}, 1)},
        {"RPAD", plain("ora_rpad", SqlType::Text, {SqlType::Text, SqlType::Number, SqlType::Text}, 1)},
        {"CHR", plain("ora_chr", SqlType::Text, {SqlType::Number})},
        {"CONCAT", {2, 2, [](Arguments& arguments) { return concatenate(arguments); }}},

        {"COUNT", {0, 1, count, FunctionKind::Aggregate}},
        {"SUM", {1, 1, calling("ora_sum", SqlType::Number, {SqlType::Number}), FunctionKind::Aggregate}},
        {"AVG", {1, 1, calling("ora_avg", SqlType::Number, {SqlType::Number}), FunctionKind::Aggregate}},
        {"MIN", extreme("min")},
        {"MAX", extreme("max")},

        {"ROW_NUMBER", ranking("row_number")},
        {"RANK", ranking("rank")},
        {"DENSE_RANK", ranking("dense_rank")},
        {"LAG", neighbour("lag")},
        {"LEAD", neighbour("lead")}};
    return all;
}

} // namespace

std::vector<std::string_view> functionNames() {
    std::vector<std::string_view> names;
    names.reserve(functions().size());
    for (const auto& named : functions()) {
        names.push_back(named.first);
    }
    return names;
}

bool isFunction(std::string_view name) {
    return functions().contains(name);
}

FunctionKind kindOfFunction(std::string_view name) {
    return functions().at(name).kind;
}

Sql rewriteCall(std::string_view name, std::vector<Sql> arguments, std::size_t offset) {
    const Function& function = functions().at(name);
    if (arguments.size() < function.fewest || arguments.size() > function.most) {
        throw unsupported(msgN("{0} with {1} {1|argument|arguments}", name, arguments.size()), offset);
    }
    return function.rewrite(arguments);
}

} // namespace redoscope::logminer
