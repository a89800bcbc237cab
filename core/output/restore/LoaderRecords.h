#pragma once

#include "core/model/changes/ChangeReader.h"
#include "core/output/restore/LoaderField.h"
#include "core/output/restore/LoaderFolder.h"
#include "core/output/rows/PastRows.h"

#include <atomic>
#include <mutex>

namespace redoscope {

/// Makes the records of SQL*Loader's data file, and a file for each LOB. Each record begins with its length, so that no
/// value can end it.
class LoaderRecords {
public:
    static constexpr std::size_t lengthDigits = 8;
    static constexpr std::string_view lobFolder = "lobs";

    /// The three have to outlive it.
    LoaderRecords(const PastRows& rows, const std::vector<LoaderField>& fields, const LoaderFolder& folder);

    /// Any worker may call it. It throws Refusal, and then leaves no file of that row.
    void append(unsigned worker, const PastRow& row, std::string& text);
    /// Whether a LOB's file could not be written. No record may be used then.
    bool failed() const { return m_failed; }

    // These are for when all workers are done.
    Result<void> outcome() const { return m_outcome; }
    /// In bytes of the data file.
    std::size_t longestField(std::size_t place) const;
    std::uint64_t lobFiles() const;

private:
    struct alignas(64) Worker {
        std::vector<std::size_t> longest;
        std::uint64_t lobFiles = 0;
        /// The files of the row at hand.
        std::vector<std::string> drafts;
        /// For LOBs that are too large for a cell.
        std::unique_ptr<ChangeReader> reader;
    };

    void appendFields(Worker& worker, const PastRow& row, std::string& text);
    /// Returns the path of the file, from the folder.
    std::string saveLob(Worker& worker, const PastCell& cell, const LoaderField& field);
    void fail(const Problem& problem);

    const PastRows& m_rows;
    const std::vector<LoaderField>& m_fields;
    const LoaderFolder& m_folder;
    std::vector<Worker> m_workers;
    std::atomic<std::uint64_t> m_nextLob = 0;
    std::atomic<bool> m_failed = false;
    std::mutex m_mutex;
    Result<void> m_outcome;
};

} // namespace redoscope
