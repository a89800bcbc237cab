#include "tests/fuzz/FuzzTargets.h"

#include "core/base/Text.h"

#include <array>
#include <stdexcept>

namespace redoscope::fuzz {

std::span<const Target* const> allTargets() {
    static constexpr std::array targets{&container, &vectors, &values, &lobs, &dictionaries, &imports, &filters};
    return targets;
}

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("broken promise: ") + promise);
    }
}

std::size_t takeChoice(std::string_view& input, std::size_t count) {
    if (input.empty()) {
        return 0;
    }
    const auto byte = static_cast<std::uint8_t>(input.front());
    input.remove_prefix(1);
    return byte % count;
}

std::string withChoice(std::size_t choice, std::string_view rest) {
    return std::string(1, static_cast<char>(choice)).append(rest);
}

std::vector<std::string_view> partsOf(std::string_view input) {
    std::vector<std::string_view> parts;
    for (auto mark = input.find(partMark); mark != std::string_view::npos; mark = input.find(partMark)) {
        parts.push_back(input.substr(0, mark));
        input.remove_prefix(mark + partMark.size());
    }
    parts.push_back(input);
    return parts;
}

std::string joinParts(const std::vector<std::string>& parts) {
    return join(parts, partMark);
}

} // namespace redoscope::fuzz
