#pragma once

#include <cstddef>
#include <vector>

// Memory for what grows with the size of the logs. Up to a budget for the whole program it comes from the heap. Beyond
// that it is backed by temporary files, so that the logs can be larger than the machine's memory allows.

namespace redoscope {

constexpr std::size_t defaultBulkHeapBudget = std::size_t{128} << 20;

/// The budget applies to later allocations only.
void setBulkHeapBudget(std::size_t bytes);
/// The number of bytes that are backed by files at present.
std::size_t spilledBulkBytes();

/// Falls back on the heap if no temporary file can be made. Throws std::bad_alloc.
void* allocateBulk(std::size_t bytes);
void releaseBulk(void* memory, std::size_t bytes) noexcept;

template <typename Value>
struct BulkAllocator {
    using value_type = Value;

    BulkAllocator() = default;
    template <typename Other>
    explicit BulkAllocator(const BulkAllocator<Other>&) {}

    Value* allocate(std::size_t count) { return static_cast<Value*>(allocateBulk(count * sizeof(Value))); }
    void deallocate(Value* memory, std::size_t count) { releaseBulk(memory, count * sizeof(Value)); }

    bool operator==(const BulkAllocator&) const = default;
};

template <typename Value>
using BulkVector = std::vector<Value, BulkAllocator<Value>>;

} // namespace redoscope
