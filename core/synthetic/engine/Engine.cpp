#include "core/synthetic/engine/Engine.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t longestDatabaseName = 8;
constexpr std::size_t smallestUndoBlock = 256;
/// Undo records keep the slot in one byte.
constexpr std::size_t mostUndoSlots = 256;
constexpr std::uint16_t firstPluggableId = 3;

void require(bool condition, const char* rule) {
    if (!condition) {
        throw std::invalid_argument(rule);
    }
}

DatabaseOptions checked(DatabaseOptions options) {
    Layout& layout = options.layout;
    const int scnBits = layout.release >= Release::Oracle12R2 ? 48 : 47;
    require(layout.blockSize == 512 || layout.blockSize == 1024 || layout.blockSize == 4096,
            "blocks have 512, 1024 or 4096 bytes");
    require(layout.strands > 0 && options.threads > 0 && options.groups > 0 && options.firstSequence > 0,
            "strands, threads, groups and sequences count from 1");
    require(options.name.size() <= longestDatabaseName, "a database name has at most 8 characters");
    require(options.pluggableDatabases.empty() || layout.release >= Release::Oracle12R1,
            "pluggable databases need 12.1");
    require(toNumber(options.firstScn) >> scnBits == 0, "the first SCN is too high for the release");
    require(toRedoTime(options.startTime).has_value(), "redo cannot hold the start time");
    require(options.undoBlockBytes >= smallestUndoBlock, "undo blocks have at least 256 bytes");
    require(options.slotsPerUndoSegment <= mostUndoSlots, "undo segments have at most 256 slots");
    require(!options.inMemoryUndo ||
                (options.supplementalLogging == SupplementalLogging::Off && layout.release >= Release::Oracle10),
            "in-memory undo needs 10g, and supplemental logging off");
    if (layout.release < Release::Oracle10) {
        layout.strands = 1;
    }
    return options;
}

} // namespace

Engine::Engine(DatabaseOptions databaseOptions, LogFolder* folder)
    : options(checked(std::move(databaseOptions))), encoder(options.layout, ~options.seed), random(options.seed),
      clock{options.firstScn, *toRedoTime(options.startTime)},
      incarnation{options.name, options.dbid, firstActivationId(options), options.resetlogsId, options.resetlogsScn},
      store(encoder, options, folder) {
    for (std::uint16_t number = 1; number <= options.threads; ++number) {
        threads.emplace_back(number, options, encoder, clock, store).open(incarnation, options.firstSequence);
    }

    if (options.pluggableDatabases.empty()) {
        containers.emplace_back(ContainerSchema{}, options);
        return;
    }
    containers.emplace_back(ContainerSchema{ContainerId{1}, 1, "CDB$ROOT"}, options);
    std::uint16_t id = firstPluggableId;
    for (const std::string& name : options.pluggableDatabases) {
        containers.emplace_back(ContainerSchema{ContainerId{id}, options.dbid + 1000003U * id, name}, options);
        ++id;
    }
}

Container& Engine::container(std::optional<ContainerId> id) {
    if (!id) {
        return containers[containers.size() > 1 ? 1 : 0];
    }
    const auto found = std::ranges::find(containers, *id, &Container::id);
    require(found != containers.end(), "there is no such container");
    return *found;
}

} // namespace redoscope::synthetic
