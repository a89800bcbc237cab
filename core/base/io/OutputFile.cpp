#include "core/base/io/OutputFile.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/File.h"
#include "core/base/os/Process.h"

#include <fmt/core.h>

#include <atomic>
#include <cerrno>
#include <filesystem>

namespace redoscope {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Problem> writeError(const std::string& name, std::error_code error) {
    return failure(problems::unwritable, name, {os::describe(error)});
}

/// A name such as undo.sql does not show which disk is full.
Problem withFolder(Problem problem, std::error_code error, const std::string& path) {
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large || error.value() == EDQUOT) {
        std::error_code ignored;
        problem.arguments.front() = msg("{0}; make room in {1}", problem.arguments.front(),
                                        fs::absolute(path, ignored).lexically_normal().parent_path().string());
    }
    return problem;
}

class StreamOutput : public Output {
public:
    StreamOutput(std::FILE* stream, std::string name)
        : m_stream(stream), m_name(std::move(name)), m_onTerminal(os::FileView(stream).isTerminal()) {}

    void write(std::string_view text) override {
        if (!failed() && !text.empty()) {
            check(std::fwrite(text.data(), 1, text.size(), m_stream) == text.size());
        }
    }

    bool failed() const override { return static_cast<bool>(m_error); }
    bool isTerminal() const override { return m_onTerminal; }

    Result<void> finish() override {
        check(std::fflush(m_stream) == 0);
        return outcome();
    }

protected:
    void check(bool succeeded) {
        if (!succeeded) {
            keep({errno != 0 ? errno : EIO, std::generic_category()});
        }
    }

    void keep(std::error_code error) { m_error = m_error ? m_error : error; }

    Result<void> outcome() const { return m_error ? Result<void>(writeError(m_name, m_error)) : Result<void>(); }
    std::FILE* stream() const { return m_stream; }
    std::error_code firstError() const { return m_error; }

private:
    std::FILE* m_stream;
    std::string m_name;
    bool m_onTerminal;
    std::error_code m_error;
};

class FileOutput final : public StreamOutput {
public:
    /// With an empty draft, the stream is the target itself.
    FileOutput(std::FILE* stream, std::string name, std::string draft, std::string target)
        : StreamOutput(stream, std::move(name)), m_draft(std::move(draft)), m_target(std::move(target)) {}

    ~FileOutput() override {
        std::fclose(stream());
        if (!m_draft.empty()) {
            std::remove(m_draft.c_str());
        }
    }

    Result<void> finish() override {
        if (StreamOutput::finish() && !m_draft.empty()) {
            std::error_code error;
            if (const auto synced = os::FileView(stream()).sync(); !synced) {
                error = synced.error();
            } else {
                fs::rename(m_draft, m_target, error);
            }
            keep(error);
        }
        return outcome().map_error([&](const Problem& problem) {
            return m_draft.empty() ? problem : withFolder(problem, firstError(), m_target);
        });
    }

private:
    std::string m_draft;
    std::string m_target;
};

} // namespace

std::unique_ptr<Output> streamOutput(std::FILE* stream, std::string name) {
    return std::make_unique<StreamOutput>(stream, std::move(name));
}

Result<std::unique_ptr<Output>> createFile(const std::string& path) {
    static std::atomic<unsigned> drafts;
    std::error_code ignored;
    const fs::file_status existing = fs::status(path, ignored);
    const bool replaces = fs::is_regular_file(existing);
    const bool direct = fs::exists(existing) && !replaces;
    // Follow a link, so that the file behind it is replaced and the link stays.
    const std::string target = replaces ? fs::canonical(path, ignored).string() : path;
    const std::string draft = direct ? "" : fmt::format("{}.{}-{}.part", target, os::processId(), drafts++);

    const auto stream =
        direct ? os::openStream(path, os::StreamMode::Overwrite) : os::openStream(draft, os::StreamMode::CreateNew);
    if (!stream) {
        return tl::unexpected(withFolder(writeError(path, stream.error()).value(), stream.error(), target));
    }
    if (replaces) {
        fs::permissions(draft, existing.permissions(), ignored);
    }
    return std::make_unique<FileOutput>(*stream, path, draft, target);
}

} // namespace redoscope
