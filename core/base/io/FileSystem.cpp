#include "core/base/io/FileSystem.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/File.h"

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <set>

namespace redoscope {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Problem> readError(const std::string& path, std::error_code error) {
    return failure(problems::unreadable, path, {os::describe(error)});
}

/// Keeps the most recently used files open. A folder can hold more logs than a process may have descriptors.
class DescriptorPool {
public:
    static DescriptorPool& instance() {
        static DescriptorPool pool;
        return pool;
    }

    Result<std::shared_ptr<os::File>> acquire(const ByteSource& file) {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_recentFirst, &file, &Entry::file);
        if (found != m_recentFirst.end()) {
            std::rotate(m_recentFirst.begin(), found, found + 1);
            return m_recentFirst.front().descriptor;
        }
        auto opened = os::File::openToRead(file.name());
        if (!opened) {
            return readError(file.name(), opened.error());
        }
        auto descriptor = std::make_shared<os::File>(std::move(*opened));
        if (m_recentFirst.size() == capacity) {
            m_recentFirst.pop_back();
        }
        m_recentFirst.insert(m_recentFirst.begin(), {&file, descriptor});
        return descriptor;
    }

    void forget(const ByteSource& file) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_recentFirst, [&](const Entry& entry) { return entry.file == &file; });
    }

private:
    static constexpr std::size_t capacity = 64;

    struct Entry {
        const ByteSource* file;
        std::shared_ptr<os::File> descriptor;
    };

    std::mutex m_mutex;
    std::vector<Entry> m_recentFirst;
};

class FileSource final : public ByteSource {
public:
    FileSource(const std::string& path, std::uint64_t size)
        : ByteSource(path), m_size(size), m_pool(DescriptorPool::instance()) {}
    ~FileSource() override { m_pool.forget(*this); }

    std::uint64_t size() const override { return m_size; }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        const auto descriptor = m_pool.acquire(*this);
        if (!descriptor) {
            return tl::unexpected(descriptor.error());
        }
        const auto count = (*descriptor)->readAt(offset, buffer);
        return count ? Result<std::size_t>(*count) : readError(name(), count.error());
    }

private:
    std::uint64_t m_size;
    DescriptorPool& m_pool;
};

void listFolder(const fs::path& folder, std::vector<fs::path>& files, Problems& problems) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        entries.push_back(*next);
    }
    if (error) {
        problems.push_back({&problems::unreadable, folder.string(), {os::describe(error)}});
    }
    std::ranges::sort(entries);
    for (const auto& entry : entries) {
        if (!entry.is_directory(error)) {
            files.push_back(entry.path());
        } else if (!entry.is_symlink(error)) { // A link to a folder could lead in a circle.
            listFolder(entry.path(), files, problems);
        }
    }
}

} // namespace

Result<std::shared_ptr<const ByteSource>> openFile(const std::string& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) {
        return error ? readError(path, error) : failure(problems::unreadable, path, {msg("not a regular file")});
    }
    const auto size = os::File::openToRead(path).and_then([](const os::File& file) { return file.size(); });
    if (!size) {
        return readError(path, size.error());
    }
    return std::make_shared<const FileSource>(path, *size);
}

std::vector<FoundFile> findFiles(const std::vector<std::string>& paths, Problems& problems) {
    std::vector<FoundFile> found;
    std::set<fs::path> seen;
    for (const auto& path : paths) {
        std::error_code error;
        const bool isFolder = fs::is_directory(path, error);
        std::vector<fs::path> files;
        if (isFolder) {
            listFolder(path, files, problems);
        } else {
            files.emplace_back(path);
        }
        for (const auto& file : files) {
            const fs::path canonical = fs::canonical(file, error);
            if (seen.insert(error ? file : canonical).second) {
                found.push_back({file.string(), isFolder});
            }
        }
    }
    return found;
}

std::string_view fileName(std::string_view path) {
    return path.substr(path.find_last_of('/') + 1);
}

bool isSameFile(const std::string& left, const std::string& right) {
    std::error_code error;
    return fs::equivalent(left, right, error);
}

} // namespace redoscope
