#pragma once

#include "core/base/io/OutputFile.h"
#include "core/base/io/ScratchFile.h"

namespace redoscope {

/// Holds text back until it can be passed on: in memory while it is small, and then in a file that has no name.
class Spool final : public Output {
public:
    void write(std::string_view text) override;
    bool failed() const override { return !m_outcome; }
    Result<void> finish() override { return m_outcome; }

    /// Copies all the text. Call it after finish().
    Result<void> copyTo(Output& output);
    /// Copies a part of the text, after finish(). Several threads may do so at once.
    Result<void> copyTo(Output& output, std::uint64_t offset, std::uint64_t length) const;

private:
    void spill();

    std::string m_tail;
    std::shared_ptr<ScratchFile> m_file;
    std::uint64_t m_spilled = 0;
    Result<void> m_outcome;
};

} // namespace redoscope
