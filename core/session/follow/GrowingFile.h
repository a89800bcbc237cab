#pragma once

#include "core/base/io/OutputFile.h"
#include "core/session/follow/ResumeFile.h"

namespace redoscope {

/// An output file that others read while it grows, and that a later run can take up at a mark.
class GrowingFile final : public Output {
public:
    /// Cuts the file back to the mark, after checking that it is the file that the mark was made of. It goes on from
    /// there without the first line that is written, which repeats the titles, if `hasTitles`.
    static Result<std::unique_ptr<GrowingFile>> open(const std::string& path, const OutputMark& mark, bool hasTitles);
    GrowingFile(std::FILE* stream, std::string path);
    ~GrowingFile() override;

    void write(std::string_view text) override;
    bool failed() const override { return m_output->failed(); }
    /// It can be written to afterwards.
    Result<void> finish() override { return m_output->finish(); }

    /// Waits until all that was written is on the disk.
    Result<OutputMark> mark();

private:
    std::optional<std::uint32_t> checksumBefore(std::uint64_t end) const;

    std::FILE* m_stream;
    std::string m_path;
    std::unique_ptr<Output> m_output;
    std::uint64_t m_bytes = 0;
    bool m_skipsLine = false;
};

} // namespace redoscope
