#pragma once

#include "core/redo/log/Damage.h"
#include "core/redo/log/LogFile.h"
#include "core/redo/log/Record.h"

namespace redoscope {

/// Some consecutive blocks of a log. Each record belongs to the stretch in which it begins, so stretches can be
/// scanned apart from each other.
struct Stretch {
    const LogFile* log = nullptr;
    std::uint32_t firstBlock = 0;
    std::uint32_t endBlock = 0;
    std::uint32_t endOfRedo = 0;

    std::uint64_t size() const { return std::uint64_t{endBlock - firstBlock} * log->layout.blockSize; }
};

/// Small enough to stay in a core's cache while it is checked and framed.
constexpr std::uint32_t defaultStretchSize = 512U << 10;

/// Covers all the redo of a log.
std::vector<Stretch> cutIntoStretches(const LogFile& log, std::uint32_t stretchSize = defaultStretchSize);
/// Covers the blocks from `first` up to `end`, where the redo is taken to end.
std::vector<Stretch> cutIntoStretches(const LogFile& log, std::uint32_t first, std::uint32_t end,
                                      std::uint32_t stretchSize);

/// Is told of records and of the holes between them, in file order.
class RecordVisitor {
public:
    virtual ~RecordVisitor() = default;

    /// The record is valid during the call only. `blockTime` is set only before 10g.
    virtual void onRecord(const Record& record, RedoTime blockTime) = 0;
    virtual void onDamage(const Damage& damage) = 0;
};

/// Checks blocks and cuts them into records. After a bad block it goes on with the next record that begins in a good
/// one. One scanner serves one thread, and keeps its buffers from stretch to stretch.
class RecordScanner {
public:
    void scan(const Stretch& stretch, RecordVisitor& visitor);

private:
    /// Empty if the block is not usable.
    Bytes soundBlock(std::uint32_t number);
    void checkPacking();
    void fillBuffer(std::uint32_t number);
    void continueRecord(Bytes block, std::uint32_t number, std::uint16_t firstRecord);
    void beginRecords(Bytes block, std::uint32_t number, std::size_t offset);
    void deliver(Bytes bytes);
    void loseTrack(const ProblemKind& kind, std::uint32_t block, Messages details = {});
    void note(Damage damage);
    void flushDamage();

    Stretch m_stretch;
    RecordVisitor* m_visitor = nullptr;

    ByteBuffer m_buffer;
    std::uint32_t m_bufferFirst = 0;
    std::uint32_t m_bufferEnd = 0;
    /// The blocks in the buffer before this one were read without an error.
    std::uint32_t m_bufferFilled = 0;
    std::optional<Message> m_readError;

    Record m_record;
    RecordPosition m_position;
    RedoTime m_blockTime{};
    ByteBuffer m_gathered;
    std::size_t m_missing = 0;
    /// Whether we know where the previous record ended.
    bool m_inStep = false;
    /// Whether the record being gathered may be junk at the end of a block.
    bool m_doubtful = false;
    /// The run that the next bad block may extend; it has no kind while there is none.
    Damage m_damage;
};

} // namespace redoscope
