#include "core/mining/Indexer.h"

#include "core/index/ImportedRows.h"
#include "core/mining/Stitcher.h"

#include <algorithm>

namespace redoscope {
namespace {

class Indexer {
public:
    Indexer(Index& index, const IndexOptions& options)
        : m_index(index), m_options(options), m_problems(index), m_stitcher(index, m_problems, options.indexOrganized),
          m_progress(index.progress()) {}

    void run(const std::stop_token& stop) {
        std::optional<Problem> interruption;
        try {
            if (!mergeThreads(stop)) {
                interruption = {&problems::indexingStopped, "", {toString(m_lastScn)}};
            }
        } catch (const std::exception& error) { // Out of memory, or of threads.
            interruption = {&problems::indexingFailed, "", {toString(m_lastScn), error.what()}};
        }
        // What is open where we stopped may well end further on.
        m_stitcher.finish(interruption ? Outcome::Unknown : Outcome::Open);
        m_problems.flush();
        m_progress.state = interruption ? IndexState::Stopped : IndexState::Complete;
        if (interruption) {
            m_progress.continuousUntil = std::min(m_progress.continuousUntil, m_lastScn);
            m_problems.add(std::move(*interruption));
        }
        publish();
    }

private:
    struct Head {
        RedoStream* stream;
        const OrderedRecord* record;
        std::optional<ClockTick> lastTick;
    };

    void tick(Head& head) {
        const OrderedRecord& record = *head.record;
        if (record.loss == Loss::None &&
            (!head.lastTick || head.lastTick->time != record.time || head.lastTick->log != record.position.log)) {
            head.lastTick = {record.scn, record.time, record.position.log, record.position.block};
            m_index.clock().append(*head.lastTick);
        }
    }

    /// All instances share one SCN clock. Sub-SCNs mean nothing across threads, so ties go by thread number.
    bool mergeThreads(const std::stop_token& stop) {
        const unsigned threads = m_options.threads != 0 ? m_options.threads : std::thread::hardware_concurrency();
        ScanPool pool(std::max(threads, 1U), m_index.sessions(), m_options.indexOrganized);
        std::deque<RedoStream> streams;
        std::vector<Head> heads;
        for (const ThreadLogs& logs : m_index.catalogue().threads()) {
            RedoStream& stream =
                streams.emplace_back(m_index.catalogue(), logs, m_options.stretchSize, pool, m_problems);
            heads.push_back({&stream, stream.next()});
        }
        std::erase_if(heads, [](const Head& head) { return head.record == nullptr; });

        while (!heads.empty() && !stop.stop_requested()) {
            const auto head = std::ranges::min_element(heads, {}, [](const Head& other) { return other.record->scn; });
            m_lastScn = head->record->scn;
            if (head->record->loss == Loss::Damage) { // The catalogue has allowed for missing logs.
                m_progress.continuousUntil = std::min(m_progress.continuousUntil, m_lastScn);
            }
            tick(*head);
            m_stitcher.take(*head->record);

            const std::uint64_t bytesBefore = head->stream->bytesDone();
            head->record = head->stream->next();
            if (head->stream->bytesDone() != bytesBefore) {
                measure(streams);
                publish();
            }
            if (head->record == nullptr) {
                heads.erase(head);
            }
        }
        measure(streams);
        return heads.empty();
    }

    void measure(const std::deque<RedoStream>& streams) {
        m_progress.bytesDone = m_progress.bytesTotal = m_progress.records = 0;
        for (const RedoStream& stream : streams) {
            m_progress.bytesDone += stream.bytesDone();
            m_progress.bytesTotal += stream.bytesTotal();
            m_progress.records += stream.recordsDone();
        }
    }

    void publish() {
        m_index.setProgress(m_progress);
        if (m_options.onProgress) {
            m_options.onProgress(m_progress);
        }
    }

    Index& m_index;
    const IndexOptions& m_options;
    ProblemLog m_problems;
    Stitcher m_stitcher;
    IndexProgress m_progress;
    Scn m_lastScn{};
};

} // namespace

ObjectSet indexOrganizedTables(const Dictionary& dictionary) {
    ObjectSet objects;
    for (const auto& source : dictionary.sources()) {
        for (const auto& [object, table] : source->tables) {
            if (table->indexOrganized) {
                objects.emplace(object, source->origin.container);
            }
        }
        for (const auto& [object, versions] : source->versions) {
            if (!versions.empty() && versions.back().table->indexOrganized) {
                objects.emplace(object, source->origin.container);
            }
        }
    }
    return objects;
}

void buildIndex(Index& index, const IndexOptions& options, const std::stop_token& stop) {
    if (const auto& imported = index.catalogue().imported()) {
        imported->fill(index, options.onProgress, stop);
    } else {
        Indexer(index, options).run(stop);
    }
}

} // namespace redoscope
