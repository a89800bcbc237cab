#include "core/analysis/filter/TimeFit.h"

#include "core/analysis/filter/FilterEvaluator.h"
#include "core/model/index/ChangeSource.h"
#include "core/redo/log/Catalogue.h"

namespace redoscope {
namespace {

/// `border` is a RedoTime's number: the first second on the later side of a bound.
std::optional<Message> faultOfBorder(std::uint64_t border, const ChangeSource& source) {
    const CoarseTimes* times = source.coarseTimes();
    if (times == nullptr || border % times->seconds == 0) {
        return std::nullopt;
    }
    return msg("the export has no time of day that is exact enough to select by, since its times lack {0}; "
               "export TIMESTAMP with HH24:MI:SS, or select by SCN",
               times->lack);
}

} // namespace

std::optional<Message> checkTimeBounds(const RedoRange& range, const ChangeSource& source) {
    const auto fault = faultOfBorder(toNumber(range.firstTime), source);
    return fault || range.lastTime == RedoRange{}.lastTime
               ? fault
               : faultOfBorder(std::uint64_t{toNumber(range.lastTime)} + 1, source);
}

std::optional<FilterError> checkTimeTests(const Filter& filter, const ChangeSource& source) {
    for (const SignedTest& signedTest : testsOf(filter)) {
        const FilterNode& test = *signedTest.test;
        const Comparison how = test.comparison;
        if (test.field != FilterField::Time || how == Comparison::IsNull) {
            continue;
        }
        const bool usesFirst = how != Comparison::Greater && how != Comparison::LessOrEqual;
        const bool usesLast = how != Comparison::Less && how != Comparison::GreaterOrEqual;
        auto fault = usesFirst ? faultOfBorder(test.operand.low, source) : std::nullopt;
        if (!fault && usesLast) {
            fault = faultOfBorder(test.operand.high + 1, source);
        }
        if (fault) {
            return FilterError{std::move(*fault), test.operand.offset};
        }
    }
    return std::nullopt;
}

} // namespace redoscope
