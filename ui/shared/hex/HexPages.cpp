#include "ui/shared/hex/HexPages.h"

#include "core/base/io/ByteSource.h"
#include "ui/shared/base/DisplayText.h"

#include <algorithm>
#include <utility>

namespace redoscope::ui {
namespace {

constexpr std::uint64_t pagesKeptAround = 8;

std::shared_ptr<HexPage> readPlainPage(const ByteSource& source, ByteRange range) {
    auto page = std::make_shared<HexPage>();
    ByteBuffer bytes(range.length);
    if (const auto count = source.read(range.offset, bytes)) {
        page->bytes = QByteArrayView(Bytes(bytes).first(*count)).toByteArray();
    } else {
        page->fault = problemText(count.error());
    }
    return page;
}

} // namespace

HexPages::HexPages() {
    hold({}, {});
    connect(&m_job, &JobSlot::failed, this, &HexPages::failed);
}

void HexPages::hold(QByteArray bytes, std::vector<ColoredRange> colors) {
    stream(nullptr, {});
    const auto page = std::make_shared<HexPage>();
    page->bytes = std::move(bytes);
    page->colors = std::move(colors);
    m_held = page;
}

void HexPages::stream(std::shared_ptr<const ByteSource> source, Reader reader) {
    m_job.cancel();
    m_coming.clear();
    m_pages.clear();
    m_held.reset();
    m_source = std::move(source);
    m_reader = std::move(reader);
}

std::uint64_t HexPages::size() const {
    return m_held ? static_cast<std::uint64_t>(m_held->bytes.size()) : m_source->size();
}

std::shared_ptr<const ByteSource> HexPages::source() const {
    return m_held ? memorySource({}, {m_held->bytes.begin(), m_held->bytes.end()}) : m_source;
}

std::shared_ptr<const HexPage> HexPages::pageAt(std::uint64_t offset) const {
    const auto found = m_pages.find(offset / pageSize);
    return found != m_pages.end() ? found->second : m_held;
}

void HexPages::want(ByteRange range) {
    if (m_held) {
        return;
    }
    const std::uint64_t first = range.offset / pageSize;
    const std::uint64_t last = range.end() / pageSize;
    std::erase_if(m_pages, [&](const auto& page) {
        return page.first + pagesKeptAround < first || page.first > last + pagesKeptAround;
    });
    std::vector<std::uint64_t> missing;
    const auto note = [&](std::uint64_t number) {
        if (number * pageSize < size() && !m_pages.contains(number)) {
            missing.push_back(number);
        }
    };
    for (std::uint64_t number = first; number <= last + 1; ++number) {
        note(number);
    }
    if (first > 0) {
        note(first - 1);
    }
    if (std::exchange(m_coming, missing) == missing) {
        return;
    }
    m_job.start([this, missing, source = m_source, reader = m_reader](const Job& job) {
        for (auto number = missing.begin(); number != missing.end() && !job.isCancelled(); ++number) {
            const ByteRange part{*number * pageSize, std::min(pageSize, source->size() - *number * pageSize)};
            const std::shared_ptr<HexPage> page = reader ? reader(part) : readPlainPage(*source, part);
            page->offset = part.offset;
            if (page->fault.isEmpty() && static_cast<std::uint64_t>(page->bytes.size()) < part.length) {
                page->fault = tr("The file has shrunk since it was opened.");
            }
            job.post([this, page] { take(page->offset / pageSize, page); });
        }
    });
}

void HexPages::take(std::uint64_t number, const std::shared_ptr<const HexPage>& page) {
    std::erase(m_coming, number);
    m_pages[number] = page;
    if (!page->fault.isEmpty()) {
        Q_EMIT failed(page->fault);
    }
    Q_EMIT arrived();
}

} // namespace redoscope::ui
