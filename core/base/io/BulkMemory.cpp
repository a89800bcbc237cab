#include "core/base/io/BulkMemory.h"

#include "core/base/os/File.h"

#include <cstdlib>
#include <mutex>
#include <new>
#include <set>

namespace redoscope {
namespace {

/// Smaller blocks are not counted: an array that doubles has few bytes in them.
constexpr std::size_t smallestBulk = std::size_t{256} << 10;

struct BulkAccounts {
    std::mutex mutex;
    std::size_t budget = defaultBulkHeapBudget;
    std::size_t onHeap = 0;
    std::size_t spilled = 0;
    std::set<void*> mapped;
};

BulkAccounts& bulkAccounts() {
    static auto* const accounts = new BulkAccounts; // It has to outlive every static that holds bulk memory.
    return *accounts;
}

void* fromHeap(std::size_t bytes) {
    void* memory = std::malloc(bytes);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

} // namespace

void setBulkHeapBudget(std::size_t bytes) {
    const std::scoped_lock lock(bulkAccounts().mutex);
    bulkAccounts().budget = bytes;
}

std::size_t spilledBulkBytes() {
    const std::scoped_lock lock(bulkAccounts().mutex);
    return bulkAccounts().spilled;
}

void* allocateBulk(std::size_t bytes) {
    if (bytes < smallestBulk) {
        return fromHeap(bytes);
    }
    BulkAccounts& accounts = bulkAccounts();
    const std::scoped_lock lock(accounts.mutex);
    if (void* memory = accounts.onHeap + bytes > accounts.budget ? os::mapScratch(bytes) : nullptr) {
        accounts.mapped.insert(memory);
        accounts.spilled += bytes;
        return memory;
    }
    void* memory = fromHeap(bytes);
    accounts.onHeap += bytes;
    return memory;
}

void releaseBulk(void* memory, std::size_t bytes) noexcept {
    bool wasMapped = false;
    if (bytes >= smallestBulk) {
        BulkAccounts& accounts = bulkAccounts();
        const std::scoped_lock lock(accounts.mutex);
        wasMapped = accounts.mapped.erase(memory) > 0;
        (wasMapped ? accounts.spilled : accounts.onHeap) -= bytes;
    }
    wasMapped ? os::unmapScratch(memory, bytes) : std::free(memory);
}

} // namespace redoscope
