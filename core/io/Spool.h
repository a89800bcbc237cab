#pragma once

#include "core/io/OutputFile.h"

namespace redoscope {

/// Holds text back until it can be passed on: in memory while it is small, and then in a file that has no name.
class Spool final : public Output {
public:
    Spool() = default;
    ~Spool() override;

    void write(std::string_view text) override;
    bool failed() const override { return m_error != 0; }
    Result<void> finish() override;

    /// After finish().
    Result<void> copyTo(Output& output);
    /// A part of it, after finish(). Several threads may do so at once.
    Result<void> copyTo(Output& output, std::uint64_t offset, std::uint64_t length) const;

private:
    void spill();

    std::string m_tail;
    std::FILE* m_file = nullptr;
    std::uint64_t m_spilled = 0;
    int m_error = 0;
};

} // namespace redoscope
