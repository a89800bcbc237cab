#pragma once

#include "core/base/os/File.h"
#include "core/model/index/CellBytes.h"
#include "core/model/index/ColumnStorage.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <stop_token>
#include <variant>

// The bytes of an index file. Writer and Reader have the same calls, so that one description of each structure serves
// both.
namespace redoscope::index_archive {

using Memory = std::span<const std::byte>;

/// Of columns, which are used where they lie in the file.
constexpr std::size_t alignment = 8;

inline Bytes bytesOf(Memory memory) {
    return {reinterpret_cast<const std::uint8_t*>(memory.data()), memory.size()};
}

class Writer {
public:
    Writer(os::FileView file, std::stop_token stop) : m_file(file), m_stop(std::move(stop)) {}

    template <typename Value>
    void value(const Value& item) {
        std::array<std::byte, sizeof item> bytes{};
        copyWithoutPadding(item, bytes.data());
        put(bytes);
    }

    template <typename List>
    void cells(const List& list) {
        static_assert(std::has_unique_object_representations_v<typename List::value_type>, "it has padding");
        value(list.size());
        put(std::as_bytes(std::span(list)));
    }

    template <typename List, typename Each>
    void each(List& list, Each describe) {
        value(list.size());
        std::ranges::for_each(list, describe);
    }

    template <typename Variant, typename Describe>
    void choice(Variant& variant, Describe describe) {
        value(static_cast<std::uint8_t>(variant.index()));
        std::visit(describe, variant);
    }

    void column(const ColumnStorage& storage) {
        value(storage.size() * storage.cellSize());
        put(Memory(zeros).first((alignment - m_size % alignment) % alignment));
        std::ranges::for_each(storage.pieces(), [this](Memory piece) { put(piece); });
    }

    void put(Memory bytes) {
        m_size += bytes.size();
        if (m_buffer.size() + bytes.size() > bufferSize) {
            flush();
            send(bytes);
        } else {
            m_buffer.insert(m_buffer.end(), bytes.begin(), bytes.end());
        }
    }

    bool flush() {
        send(m_buffer);
        m_buffer.clear();
        return !m_failed;
    }

    std::size_t size() const { return m_size; }

private:
    static constexpr std::size_t bufferSize = 64U << 10;
    static constexpr std::size_t mostPerCall = 16U << 20;
    static constexpr std::array<std::byte, alignment> zeros{};

    void send(Memory bytes) {
        while (!bytes.empty() && !m_failed) {
            const Memory part = bytes.first(std::min(bytes.size(), mostPerCall));
            m_failed = !m_file.writeAt(m_sent, bytesOf(part)) || m_stop.stop_requested();
            m_sent += part.size();
            bytes = bytes.subspan(part.size());
        }
    }

    os::FileView m_file;
    std::stop_token m_stop;
    std::vector<std::byte> m_buffer;
    std::size_t m_size = 0;
    std::size_t m_sent = 0;
    bool m_failed = false;
};

/// Throws where the bytes run out.
class Reader {
public:
    explicit Reader(Memory file) : m_file(file) {}

    template <typename Value>
    void value(Value& item) {
        std::memcpy(static_cast<void*>(&item), take(sizeof item).data(), sizeof item);
    }

    template <typename List>
    void cells(List& list) {
        list.resize(count());
        const Memory bytes = take(std::span(list).size_bytes());
        std::ranges::copy(bytes, std::as_writable_bytes(std::span(list)).begin());
    }

    template <typename List, typename Each>
    void each(List& list, Each describe) {
        list.resize(count());
        std::ranges::for_each(list, describe);
    }

    template <typename... Alternatives, typename Describe>
    void choice(std::variant<Alternatives...>& variant, Describe describe) {
        std::uint8_t index = 0;
        value(index);
        variant = std::array{std::variant<Alternatives...>(Alternatives{})...}.at(index);
        std::visit(describe, variant);
    }

    Memory column() {
        const std::size_t size = count();
        take((alignment - m_done % alignment) % alignment);
        return take(size);
    }

    Memory take(std::size_t size) {
        if (size > m_file.size() - m_done) {
            throw std::out_of_range("cut short");
        }
        m_done += size;
        return m_file.subspan(m_done - size, size);
    }

private:
    std::size_t count() {
        std::size_t number = 0;
        value(number);
        return number <= m_file.size() ? number : throw std::out_of_range("too many");
    }

    Memory m_file;
    std::size_t m_done = 0;
};

} // namespace redoscope::index_archive
