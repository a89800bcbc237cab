#pragma once

#include "core/base/io/ScratchFile.h"
#include "core/model/mining/Events.h"
#include "core/model/mining/Indexer.h"

#include <mutex>
#include <unordered_map>

namespace redoscope {

/// Keeps what the scan made of each stretch, so that another set with some of the same logs only has to be assembled.
/// It lies compressed in a file without a name, which vanishes with the store. Any thread may call it. Whatever it
/// cannot keep is simply scanned again.
class ScanStore {
public:
    /// All that a scan depends on.
    struct Key {
        Key(const Stretch& stretch, const ObjectSet& indexOrganized);

        /// Empty for a log that is still being written.
        std::string text;
    };

    /// The file is made in that folder, or else in the one for temporary files.
    explicit ScanStore(std::string folder = {}) : m_folder(std::move(folder)) {}

    /// The result's sessions are added to `sessions`; its positions still name the log by its old id.
    bool load(const Key& key, Sessions& sessions, ScannedStretch& into) const;
    void save(const Key& key, std::shared_ptr<const Sessions> sessions, const ScannedStretch& scanned);

private:
    struct Extent {
        std::uint64_t offset = 0;
        std::size_t bytes = 0;
        std::size_t items = 0;
    };

    struct Entry {
        Extent records;
        Extent events;
        /// The stretch without its records and events.
        ScannedStretch rest;
        /// What its session ids refer to.
        std::shared_ptr<const Sessions> sessions;
    };

    template <typename Item>
    std::optional<Extent> write(const std::vector<Item>& items);
    template <typename Item>
    bool read(const Extent& extent, std::vector<Item>& items) const;
    /// Nothing if there is no file, or no room for it to grow.
    std::optional<std::uint64_t> append(Bytes bytes);

    std::string m_folder;
    mutable std::mutex m_mutex;
    std::shared_ptr<ScratchFile> m_file;
    std::unordered_map<std::string, Entry> m_entries;
};

} // namespace redoscope
