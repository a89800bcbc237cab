#include "core/report/ChangeListing.h"

#include "core/base/Parallel.h"
#include "core/changes/ChangeReader.h"

#include <deque>
#include <map>
#include <utility>

namespace redoscope {
namespace {

constexpr std::size_t changesPerBatch = 512;
constexpr std::size_t batchesPerWorker = 16;
/// A batch is cut short at this size, so that rows with large LOBs do not pile up in memory.
constexpr std::size_t mostTextPerBatch = std::size_t{1} << 20;

struct Batch {
    std::vector<ChangeId> changes;
    /// The rows of the changes before `printed`.
    std::string text;
    std::size_t printed = 0;
    Problems unreadable;
};

/// Appends to a text whose memory is used again.
class TextOutput final : public Output {
public:
    explicit TextOutput(std::string& text) : m_text(text) { text.clear(); }

    void write(std::string_view text) override { m_text += text; }
    bool failed() const override { return false; }
    Result<void> finish() override { return {}; }

private:
    std::string& m_text;
};

class Lister {
public:
    Lister(const Index& index, const Dictionary& dictionary, const Selection& selection, ValueForm form, Format format,
           Output& output)
        : m_selection(selection), m_form(form), m_output(output), m_rows(format, output),
          m_batches(workerCount() * batchesPerWorker) {
        for (unsigned worker = 0; worker < workerCount(); ++worker) {
            m_readers.emplace_back(index, dictionary);
        }
    }

    Problems run() {
        // This pass reads no log: it only gives the order.
        Selection candidates = m_selection;
        candidates.filter = {};
        forEachSelected(candidates, m_readers.front(), [this](ChangeId id) {
            m_batches[m_filling].changes.push_back(id);
            m_filling += m_batches[m_filling].changes.size() == changesPerBatch ? 1 : 0;
            return m_filling < m_batches.size() || flush();
        });
        flush();
        m_rows.finish();
        Problems problems;
        for (auto& entry : m_unreadable) {
            problems.push_back(std::move(entry.second));
        }
        return problems;
    }

private:
    bool flush() {
        runInParallel(m_batches.size(),
                      [this](unsigned worker, std::size_t task) { prepare(m_batches[task], m_readers[worker]); });
        for (Batch& batch : m_batches) {
            m_output.write(batch.text);
            for (; batch.printed < batch.changes.size() && !m_output.failed(); ++batch.printed) {
                print(batch, m_rows, m_readers.front());
            }
            for (const Problem& problem : std::exchange(batch.unreadable, {})) {
                m_unreadable.emplace(problem.file, problem);
            }
            batch.changes.clear();
        }
        m_filling = 0;
        return !m_output.failed();
    }

    /// Lines of JSON stand alone. A table and CSV have headings, so their rows go through the one printer.
    void prepare(Batch& batch, ChangeReader& reader) const {
        std::erase_if(batch.changes, [&](ChangeId id) { return !m_selection.filter.matches(id, reader); });
        TextOutput text(batch.text);
        RowPrinter rows(Format::JsonLines, text);
        const std::size_t count = m_rows.format() == Format::JsonLines ? batch.changes.size() : 0;
        for (batch.printed = 0; batch.printed < count && batch.text.size() < mostTextPerBatch; ++batch.printed) {
            print(batch, rows, reader);
        }
    }

    void print(Batch& batch, RowPrinter& rows, ChangeReader& reader) const {
        const NamedChange change = readNamed(reader, batch.changes[batch.printed]);
        if (change.raw.readError) {
            batch.unreadable.push_back(*change.raw.readError);
        }
        addChange(rows, change, reader.index(), reader.dictionary(), m_form);
        rows.endRow();
    }

    const Selection& m_selection;
    ValueForm m_form;
    Output& m_output;
    RowPrinter m_rows;
    std::deque<ChangeReader> m_readers;
    std::vector<Batch> m_batches;
    std::size_t m_filling = 0;
    std::map<std::string, Problem> m_unreadable;
};

} // namespace

Problems printChanges(const Index& index, const Dictionary& dictionary, const Selection& selection, ValueForm form,
                      Format format, Output& output) {
    return Lister(index, dictionary, selection, form, format, output).run();
}

} // namespace redoscope
