#pragma once

#include "core/model/changes/Change.h"

namespace redoscope {

/// The memory of row images that are no longer needed, for the next ones. That saves an allocation for each value.
class SpareImages {
public:
    /// Empty.
    RowImage takeImage() { return take(m_images); }

    ByteBuffer copyOf(Bytes bytes) {
        ByteBuffer buffer = take(m_buffers);
        buffer.assign(bytes.begin(), bytes.end());
        return buffer;
    }

    /// Leaves the image empty.
    void keep(RowImage& image) {
        for (ColumnData& column : image) {
            if (m_buffers.size() < mostBuffers && column.bytes.capacity() <= largestBuffer) {
                m_buffers.push_back(std::move(column.bytes));
            }
        }
        image.clear();
        if (m_images.size() < mostImages && image.capacity() > 0) {
            m_images.push_back(std::move(image));
        }
    }

private:
    static constexpr std::size_t mostImages = 3;
    static constexpr std::size_t mostBuffers = 512;
    static constexpr std::size_t largestBuffer = 1024;

    template <typename Memory>
    static Memory take(std::vector<Memory>& spare) {
        if (spare.empty()) {
            return {};
        }
        Memory last = std::move(spare.back());
        spare.pop_back();
        return last;
    }

    std::vector<RowImage> m_images;
    std::vector<ByteBuffer> m_buffers;
};

} // namespace redoscope
