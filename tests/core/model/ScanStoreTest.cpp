#include "core/model/mining/ScanStore.h"

#include "core/synthetic/RandomWorkload.h"
#include "tests/support/IndexText.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

namespace redoscope::test {
namespace {

class CountedSource final : public ByteSource {
public:
    explicit CountedSource(const synthetic::LogFile& file)
        : ByteSource(file.name), m_bytes(memorySource(file.name, file.bytes)) {}

    std::uint64_t size() const override { return m_bytes->size(); }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        count += buffer.size();
        return m_bytes->read(offset, buffer);
    }

    mutable std::atomic<std::uint64_t> count = 0;

private:
    std::shared_ptr<const ByteSource> m_bytes;
};

TEST(ScanStore, LogsComeAndGoWithoutAByteReadFromTheOthers) {
    Pets zoo;
    for (int log = 0; log < 3; ++log) {
        zoo.insertRows(10 * log, 10 * log + 9);
        zoo.db.switchLog();
    }
    auto logs = zoo.db.finish();
    logs.files[1].bytes[5 * 512 + 100] ^= 1;
    std::vector<std::shared_ptr<CountedSource>> sources(3);
    std::ranges::transform(std::span(logs.files).first(3), sources.begin(),
                           [](const auto& file) { return std::make_shared<CountedSource>(file); });

    const IndexOptions options{.scans = std::make_shared<ScanStore>()};
    const auto readsFor = [&](const std::vector<std::size_t>& places) {
        std::vector<std::shared_ptr<const ByteSource>> chosen(places.size());
        std::ranges::transform(places, chosen.begin(), [&](std::size_t place) { return sources[place]; });
        Index index(Catalogue::open(chosen));
        std::ranges::for_each(sources, [](const auto& source) { source->count = 0; });
        buildIndex(index, options);
        const std::vector read{sources[0]->count > 0, sources[1]->count > 0, sources[2]->count > 0};

        const Mined expected(index.catalogue());
        EXPECT_EQ(textOf(index, {}), textOf(expected.index(), {}));
        EXPECT_EQ(index.problems().at(0).message(), expected.index().problems().at(0).message());
        return read;
    };
    EXPECT_EQ(readsFor({1, 2}), std::vector({false, true, true}));
    EXPECT_EQ(readsFor({0, 1, 2}), std::vector({true, false, false}));
    EXPECT_EQ(readsFor({0, 2}), std::vector({false, false, false}));
}

TEST(ScanStore, NeverChangesAnIndex) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        const auto logs = synthetic::runRandomWorkload({.seed = seed, .steps = 100});
        const Mined expected(logs);
        const IndexOptions options{.stretchSize = 8192, .scans = std::make_shared<ScanStore>()};
        // Under other log ids, and without the index-organized tables.
        const Mined some(catalogueOf({logs.files.begin() + std::ssize(logs.files) / 2, logs.files.end()}),
                         expected.dictionary(), options);
        const Mined unnamed(catalogueOf(logs.files), {}, options);
        const Mined all(catalogueOf(logs.files), expected.dictionary(), options);
        EXPECT_EQ(textOf(all.index(), all.dictionary()), textOf(expected.index(), expected.dictionary()));
        EXPECT_EQ(all.problemCodes(), expected.problemCodes());
    }
}

} // namespace
} // namespace redoscope::test
