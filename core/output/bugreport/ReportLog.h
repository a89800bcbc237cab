#pragma once

#include "core/base/RedoTime.h"
#include "core/output/bugreport/Redaction.h"

namespace redoscope {

/// Lays redacted records out as an archived log. It sees nothing of the original but what its arguments say.
class ReportLog {
public:
    ReportLog(const LogLayout& layout, std::uint16_t thread, std::uint32_t sequence);

    /// Returns where the record begins.
    RecordPosition add(const LabelledBytes& record, RedoTime time);
    LabelledBytes finish();

private:
    struct ScnSpan {
        Scn first = infiniteScn;
        Scn next{};

        void include(Scn scn);
    };

    std::uint32_t blockCount() const;
    std::size_t room() const { return m_file.bytes.size() - m_end; }
    void put16(std::size_t offset, std::uint64_t value);
    void put32(std::size_t offset, std::uint64_t value);
    void putScn(std::size_t offset, Scn scn);
    void putBlockHeader(std::uint32_t number);
    void openBlock();
    void markRecordStart();
    RecordPosition append(const LabelledBytes& record);
    void endLwn();
    void putFileHeaders();
    void seal(std::uint32_t number, std::size_t checksumOffset);

    LogLayout m_layout;
    std::uint16_t m_thread;
    std::uint32_t m_sequence;
    /// Whole blocks; the redo ends at m_end.
    LabelledBytes m_file;
    std::size_t m_end;
    bool m_blockHasRecordStart = false;

    /// The first block of the LWN that is open; 0 if none is.
    std::uint32_t m_lwnBlock = 0;
    RedoTime m_time{};
    ScnSpan m_lwnScns;
    ScnSpan m_logScns;
    RedoTime m_firstTime{0xFFFFFFFF};
    RedoTime m_lastTime{};
};

} // namespace redoscope
