#pragma once

#include "core/base/Problem.h"

#include <cstdio>
#include <memory>

namespace redoscope {

/// Somewhere to write. The first error is kept, later writes are dropped, and finish() reports it.
class Output {
public:
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    virtual ~Output() = default;

    virtual void write(std::string_view text) = 0;
    /// Lets a long job stop early.
    virtual bool failed() const = 0;
    virtual Result<void> finish() = 0;
    /// If so, control characters have to be escaped.
    virtual bool isTerminal() const { return false; }
};

class StringOutput final : public Output {
public:
    void write(std::string_view text) override { m_text += text; }
    bool failed() const override { return false; }
    Result<void> finish() override { return {}; }

    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

/// Writes to a stream that stays open, such as stdout.
std::unique_ptr<Output> streamOutput(std::FILE* stream, std::string name);

/// Writes to a draft in the same folder and renames it in finish(), so that the name never holds half a file. Without
/// finish(), nothing is left. A device or pipe is written directly.
Result<std::unique_ptr<Output>> createFile(const std::string& path);

} // namespace redoscope
