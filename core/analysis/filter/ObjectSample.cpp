#include "core/analysis/filter/ObjectSample.h"

#include "core/analysis/filter/TypeGuesser.h"
#include "core/analysis/filter/UnnamedObjects.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"

#include <algorithm>

namespace redoscope {
namespace {

/// Keeps every change, then every second, every fourth and so on, so that it need not know their number.
class EvenChoice {
public:
    void offer(ChangeId id) {
        if (m_offered++ % m_stride != 0) {
            return;
        }
        if (m_chosen.size() == mostSampledChanges) {
            for (std::size_t place = 0; place < mostSampledChanges / 2; ++place) {
                m_chosen[place] = m_chosen[place * 2];
            }
            m_chosen.resize(mostSampledChanges / 2);
            m_stride *= 2;
        }
        m_chosen.push_back(id);
    }

    std::uint32_t offered() const { return m_offered; }
    const std::vector<ChangeId>& chosen() const { return m_chosen; }

private:
    std::vector<ChangeId> m_chosen;
    std::uint32_t m_offered = 0;
    std::uint32_t m_stride = 1;
};

class ColumnSampler {
public:
    explicit ColumnSampler(CharacterSetId characterSet) : m_guesser(characterSet) {}

    void see(const ByteBuffer& stored) {
        constexpr std::size_t mostExamples = 100;
        constexpr std::size_t mostBytes = 16U << 10;
        if (stored.empty() || std::ranges::find(m_examples, stored) != m_examples.end()) {
            return;
        }
        m_guesser.see(stored);
        if (m_examples.size() < mostExamples && m_bytes < mostBytes) {
            m_examples.push_back(stored);
            m_bytes += stored.size();
        }
    }

    ColumnSample finish() { return {m_guesser.guess(), std::move(m_examples)}; }

private:
    TypeGuesser m_guesser;
    std::vector<ByteBuffer> m_examples;
    std::size_t m_bytes = 0;
};

EvenChoice chooseChanges(const ChangeTable& changes, ObjectKey key, const std::stop_token& stop) {
    EvenChoice choice;
    const std::uint32_t count = changes.size();
    for (std::uint32_t place = 0; place < count && !stop.stop_requested(); ++place) {
        const ChangeId id{place};
        if (changes.object(id) == key.object && changes.container(id) == key.container && needsTableName(changes[id])) {
            choice.offer(id);
        }
    }
    return choice;
}

} // namespace

std::size_t ColumnSample::misfits(const ColumnType& type) const {
    return static_cast<std::size_t>(std::ranges::count_if(examples, [&](const ByteBuffer& stored) {
        const ValueFault fault = decodeValue(stored, type).fault;
        return fault == ValueFault::Malformed || fault == ValueFault::InvalidText;
    }));
}

TableDefinition ObjectSample::guessedTable() const {
    TableDefinition table;
    for (const ColumnSample& column : columns) {
        const auto number = static_cast<ColumnNumber>(table.columns.size() + 1);
        table.columns.push_back({.number = number,
                                 .name = placeholderName(number),
                                 .type = column.guess,
                                 .position = number,
                                 .guessed = true});
    }
    return table;
}

ObjectSample sampleObject(ChangeReader& reader, ObjectKey key, const std::stop_token& stop) {
    const EvenChoice choice = chooseChanges(reader.index().changes(), key, stop);
    const ColumnSampler fresh(reader.dictionary().characterSet(key.container));
    ObjectSample sample{choice.offered()};
    std::vector<ColumnSampler> samplers;
    for (const ChangeId id : choice.chosen()) {
        if (stop.stop_requested()) {
            break;
        }
        const Change change = reader.read(id);
        if (!change.isWhole() || !isRowOperation(change.entry.operation)) {
            continue;
        }
        sample.changes.push_back(id);
        for (const RowImage* image : {&change.before, &change.after, &change.supplemental}) {
            for (const ColumnData& column : *image) {
                if (column.number > 0) {
                    samplers.resize(std::max<std::size_t>(samplers.size(), column.number), fresh);
                    samplers[column.number - 1].see(column.bytes);
                }
            }
        }
    }
    sample.columns.reserve(samplers.size());
    for (ColumnSampler& sampler : samplers) {
        sample.columns.push_back(sampler.finish());
    }
    return sample;
}

} // namespace redoscope
