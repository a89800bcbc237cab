#include "core/logminer/functions/Builtins.h"
#include "core/logminer/functions/QueryError.h"
#include "core/types/NumberFormat.h"

#include <sqlite3.h>

#include <algorithm>

namespace redoscope::logminer {
namespace {

using enum Decimal::Rounding;

template <typename Operator>
SqlValue binary(Values arguments) {
    return Operator()(arguments[0].number(), arguments[1].number());
}

Connection::Function rounding(Decimal::Rounding way) {
    return [way](Values arguments) {
        const int places = arguments.size() > 1 ? std::clamp(arguments[1].count(), -200, 200) : 0;
        return SqlValue(arguments[0].number().rounded(places, way).fitted());
    };
}

/// For comparing with an integer: one itself, or else a double that lies on the right side of them all.
SqlValue asInteger(const Decimal& number) {
    constexpr double beyondAll = 1e30;
    const auto whole = number.toInteger();
    return whole ? SqlValue(*whole) : SqlValue(number.negative ? -beyondAll : beyondAll);
}

struct Total {
    Decimal sum;
    std::int64_t count = 0;
};

Total** totalIn(sqlite3_context* context) {
    return static_cast<Total**>(sqlite3_aggregate_context(context, sizeof(Total*)));
}

template <int Sign>
void accumulate(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
    try {
        const SqlValue value = readValue(arguments[0]);
        Total** const total = totalIn(context);
        if (total == nullptr) {
            sqlite3_result_error_nomem(context);
        } else if (!value.isNull()) {
            *total = *total != nullptr ? *total : new Total;
            (*total)->sum = (*total)->sum + (Sign < 0 ? -value.number() : value.number());
            (*total)->count += Sign;
        }
    } catch (const std::exception& error) {
        sqlite3_result_error(context, passToSqlite(error), -1);
    }
}

template <bool Average>
void currentTotal(sqlite3_context* context) {
    setResult(context, [&]() -> SqlValue {
        Total** const total = totalIn(context);
        if (total == nullptr || *total == nullptr || (*total)->count == 0) {
            return {};
        }
        return Average ? (*total)->sum / Decimal((*total)->count) : (*total)->sum;
    });
}

template <bool Average>
void finalTotal(sqlite3_context* context) {
    currentTotal<Average>(context);
    if (Total** const total = totalIn(context)) {
        delete *total;
    }
}

template <bool Average>
void addTotal(const Connection& connection, const char* name) {
    if (sqlite3_create_window_function(connection.handle(), name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr,
                                       accumulate<1>, finalTotal<Average>, currentTotal<Average>, accumulate<-1>,
                                       nullptr) != SQLITE_OK) {
        connection.fail();
    }
}

} // namespace

void addNumberFunctions(const Connection& connection) {
    connection.addFunction("ora_add", binary<std::plus<>>);
    connection.addFunction("ora_subtract", binary<std::minus<>>);
    connection.addFunction("ora_multiply", binary<std::multiplies<>>);
    connection.addFunction("ora_divide", binary<std::divides<>>);
    connection.addFunction("ora_mod", binary<std::modulus<>>);
    connection.addFunction("ora_round", rounding(HalfUp));
    connection.addFunction("ora_trunc", rounding(TowardZero));
    connection.addFunction("ora_floor", rounding(Floor));
    connection.addFunction("ora_ceil", rounding(Ceiling));
    connection.addFunction("ora_abs", [](Values arguments) {
        const Decimal number = arguments[0].number();
        return number.negative ? -number : number;
    });
    connection.addFunction("ora_to_number", [](Values arguments) {
        return arguments.size() > 1 ? parseNumber(arguments[0].text(), arguments[1].text()) : arguments[0].number();
    });
    connection.addFunction("ora_format_number", [](Values arguments) {
        const Decimal number = arguments[0].number();
        return arguments.size() > 1 ? formatNumber(number, arguments[1].text()) : formatNumber(number);
    });
    connection.addFunction("ora_whole", [](Values arguments) { return asInteger(arguments[0].number()); });
    connection.addFunction("ora_whole_below",
                           [](Values arguments) { return asInteger(arguments[0].number().rounded(0, Floor)); });
    connection.addFunction("ora_whole_above",
                           [](Values arguments) { return asInteger(arguments[0].number().rounded(0, Ceiling)); });
    connection.addFunction(
        "ora_only",
        [](Values arguments) {
            if (arguments[0].count() > 1) {
                throw QueryError(msg("a subquery that stands for one value gives more than one row"));
            }
            return arguments[1];
        },
        Connection::Nulls::ArePassed);
    addTotal<false>(connection, "ora_sum");
    addTotal<true>(connection, "ora_avg");
}

} // namespace redoscope::logminer
