#include "core/output/tables/ChangeListing.h"

#include "core/analysis/filter/Selector.h"
#include "core/base/io/Pipeline.h"
#include "core/model/changes/ChangeReader.h"

#include <deque>
#include <map>
#include <utility>

namespace redoscope {
namespace {

struct Batch {
    std::vector<ChangeId> items;
    /// The rows of the changes before `printed`.
    std::string text;
    std::size_t printed = 0;
    Problems unreadable;
};

/// Appends to a text whose memory is used again.
class TextOutput final : public Output {
public:
    explicit TextOutput(std::string& text) : m_text(text) {}

    void write(std::string_view text) override { m_text += text; }
    bool failed() const override { return false; }
    Result<void> finish() override { return {}; }

private:
    std::string& m_text;
};

struct ListingWorker {
    ListingWorker(const Index& index, const Dictionary& dictionary, const Selection& selection)
        : reader(index, dictionary), selector(selection, reader) {}

    ChangeReader reader;
    Selector selector;
};

class Lister {
public:
    Lister(const Index& index, const Dictionary& dictionary, const Selection& selection, ValueForm form, Format format,
           Output& output, CsvGuard guard)
        : m_selection(selection), m_form(form), m_format(format), m_output(output), m_rows(format, output, guard) {
        while (m_workers.size() < workerCount()) {
            m_workers.emplace_back(index, dictionary, selection);
        }
    }

    ChangeListing run() {
        Pipeline<Batch> pipeline([this](unsigned worker, Batch& batch) { prepare(batch, m_workers[worker]); },
                                 [this](Batch& batch) { return write(batch); });
        forEachInOrder(m_selection, m_workers.front().reader.index(), [&](ChangeId id) { return pipeline.add(id); });
        pipeline.finish();
        m_rows.finish();
        for (auto& entry : m_unreadable) {
            m_listing.unreadable.push_back(std::move(entry.second));
        }
        return std::move(m_listing);
    }

private:
    /// Workers print the rows of a format that has no header. Those of any other go through the one printer in write().
    void prepare(Batch& batch, ListingWorker& worker) const {
        worker.selector.narrow(batch.items);
        TextOutput text(batch.text);
        RowPrinter rows(m_format, text);
        const std::size_t count = rows.traits().hasHeader ? 0 : batch.items.size();
        for (batch.printed = 0; batch.printed < count && batch.text.size() < mostTextPerBatch; ++batch.printed) {
            print(batch, rows, worker.reader);
        }
    }

    /// Runs on the calling thread. That is also the first worker, whose reader is therefore not in use.
    bool write(Batch& batch) {
        m_output.write(batch.text);
        for (; batch.printed < batch.items.size() && !m_output.failed(); ++batch.printed) {
            print(batch, m_rows, m_workers.front().reader);
        }
        m_listing.rows += batch.printed;
        for (const Problem& problem : std::exchange(batch.unreadable, {})) {
            m_unreadable.emplace(problem.file, problem);
        }
        return !m_output.failed();
    }

    void print(Batch& batch, RowPrinter& rows, ChangeReader& reader) const {
        NamedChange change = readNamed(reader, batch.items[batch.printed]);
        if (change.raw.readError) {
            batch.unreadable.push_back(*change.raw.readError);
        }
        addChange(rows, change, reader.index(), reader.dictionary(), m_form);
        rows.endRow();
        reader.recycle(std::move(change));
    }

    const Selection& m_selection;
    ValueForm m_form;
    Format m_format;
    Output& m_output;
    RowPrinter m_rows;
    std::deque<ListingWorker> m_workers;
    std::map<std::string, Problem> m_unreadable;
    ChangeListing m_listing;
};

} // namespace

ChangeListing printChanges(const Index& index, const Dictionary& dictionary, const Selection& selection, ValueForm form,
                           Format format, Output& output, CsvGuard guard) {
    return Lister(index, dictionary, selection, form, format, output, guard).run();
}

} // namespace redoscope
