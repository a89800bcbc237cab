#pragma once

#include "core/model/changes/PiecedImage.h"
#include "core/model/mining/Piece.h"

namespace redoscope {

enum class Side : std::uint8_t { Undo, Redo };

/// What to add to the position of a column in its piece to get its number in the row. Nothing if the piece alone does
/// not tell. A clustered row does not store its key, so it needs the number of key columns.
std::optional<int> columnNumberShift(const Piece& piece, Side side, std::size_t row,
                                     std::optional<std::uint16_t> clusterKeyColumns);

/// The memory of row images that are no longer needed, for the next ones. That saves an allocation for each value.
class SpareImages {
public:
    /// Gives an empty image.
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

/// Puts the pieces of one change together: numbers their columns, joins values that were cut between pieces, and
/// finds the ROWID.
class RowAssembler {
public:
    /// Takes the pieces in log order. `row` picks one of an array operation.
    void add(const Piece& piece, std::size_t row, std::optional<std::uint16_t> clusterKeyColumns);

    /// Fills in the images and the ROWID, and the fault if it finds one. It leaves the assembler ready for reuse.
    void finish(Change& change);

    /// add() and finish() for a change of one piece, and quicker if that holds only whole values.
    void assemble(const Piece& piece, std::size_t row, std::optional<std::uint16_t> clusterKeyColumns, Change& change);

    /// Takes the change's images, to use their memory again.
    void recycle(Change& change);

private:
    /// The ways to learn the address of a row's head, best first.
    enum class HeadSource : std::uint8_t { Supplement, HeadPiece, OwnPiece, HeadPointer, Unknown };

    void addSide(const Piece& piece, Side side, std::size_t row, std::optional<std::uint16_t> clusterKeyColumns);
    void addSupplement(const Piece& piece, std::size_t row);
    void fill(RowImage& image, std::span<const ColumnBytes> columns, int shift);
    /// What is left to do when the images are filled.
    void conclude(Change& change);
    void findHead(const Piece& piece, std::size_t row);
    void offerHead(HeadSource source, RowAddress address);

    SpareImages m_spare;
    PiecedImage m_before;
    PiecedImage m_after;
    PiecedImage m_supplemental;
    DataObjectId m_dataObject{};
    RowAddress m_head;
    HeadSource m_headSource = HeadSource::Unknown;
    bool m_compressed = false;
    bool m_indexOrganized = false;
};

} // namespace redoscope
