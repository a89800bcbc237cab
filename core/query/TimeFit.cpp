#include "core/query/TimeFit.h"

#include "core/index/ImportedRows.h"
#include "core/log/Catalogue.h"
#include "core/query/FilterEvaluator.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

/// `border` is a RedoTime's number: the first second on the later side of a bound.
std::optional<std::string> faultOfBorder(std::uint64_t border, const Catalogue& catalogue) {
    const CoarseTimes* times = catalogue.imported() ? catalogue.imported()->coarseTimes() : nullptr;
    if (times == nullptr || border % times->seconds == 0) {
        return std::nullopt;
    }
    return fmt::format("the export has no time of day that is exact enough to select by, since its times lack {}; "
                       "export TIMESTAMP with HH24:MI:SS, or select by SCN",
                       times->lack);
}

} // namespace

std::optional<std::string> checkTimeBounds(const RedoRange& range, const Catalogue& catalogue) {
    const auto fault = faultOfBorder(toNumber(range.firstTime), catalogue);
    return fault || range.lastTime == RedoRange{}.lastTime
               ? fault
               : faultOfBorder(std::uint64_t{toNumber(range.lastTime)} + 1, catalogue);
}

std::optional<FilterError> checkTimeTests(const Filter& filter, const Catalogue& catalogue) {
    for (const SignedTest& signedTest : testsOf(filter)) {
        const FilterNode& test = *signedTest.test;
        const Comparison how = test.comparison;
        if (test.field != FilterField::Time || how == Comparison::IsNull) {
            continue;
        }
        const bool usesFirst = how != Comparison::Greater && how != Comparison::LessOrEqual;
        const bool usesLast = how != Comparison::Less && how != Comparison::GreaterOrEqual;
        auto fault = usesFirst ? faultOfBorder(test.operand.low, catalogue) : std::nullopt;
        if (!fault && usesLast) {
            fault = faultOfBorder(test.operand.high + 1, catalogue);
        }
        if (fault) {
            return FilterError{std::move(*fault), test.operand.offset};
        }
    }
    return std::nullopt;
}

} // namespace redoscope
