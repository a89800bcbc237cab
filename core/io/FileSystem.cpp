#include "core/io/FileSystem.h"

#include "core/io/IoProblems.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <set>

namespace redoscope {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Problem> lastError(const std::string& path) {
    return failure(problems::unreadable, path, {std::generic_category().message(errno)});
}

class Descriptor {
public:
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    explicit Descriptor(const std::string& path) : m_number(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (m_number >= 0) {
            ::close(m_number);
        }
    }

    int number() const { return m_number; }

private:
    int m_number;
};

/// Keeps the most recently used files open. A folder can hold more logs than a process may have descriptors.
class DescriptorPool {
public:
    static DescriptorPool& instance() {
        static DescriptorPool pool;
        return pool;
    }

    Result<std::shared_ptr<Descriptor>> acquire(const ByteSource& file) {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_recentFirst, &file, &Entry::file);
        if (found != m_recentFirst.end()) {
            std::rotate(m_recentFirst.begin(), found, found + 1);
            return m_recentFirst.front().descriptor;
        }
        auto descriptor = std::make_shared<Descriptor>(file.name());
        if (descriptor->number() < 0) {
            return lastError(file.name());
        }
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
        std::shared_ptr<Descriptor> descriptor;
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
        std::size_t done = 0;
        while (done < buffer.size()) {
            const ssize_t count = ::pread((*descriptor)->number(), buffer.data() + done, buffer.size() - done,
                                          static_cast<off_t>(offset + done));
            if (count == 0) {
                break;
            }
            if (count > 0) {
                done += static_cast<std::size_t>(count);
            } else if (errno != EINTR) {
                return lastError(name());
            }
        }
        return done;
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
        problems.push_back({&problems::unreadable, folder.string(), {error.message()}});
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
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return lastError(path);
    }
    if (!S_ISREG(status.st_mode)) {
        return failure(problems::unreadable, path, {"not a regular file"});
    }
    if (const Descriptor probe(path); probe.number() < 0) {
        return lastError(path);
    }
    return std::make_shared<const FileSource>(path, static_cast<std::uint64_t>(status.st_size));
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
