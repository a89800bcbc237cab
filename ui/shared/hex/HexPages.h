#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/theme/ColorRole.h"

#include <QByteArray>

#include <map>
#include <memory>
#include <vector>

namespace redoscope {
class ByteSource;
}

namespace redoscope::ui {

struct ByteRange {
    std::uint64_t offset = 0;
    std::uint64_t length = 0;

    std::uint64_t end() const { return offset + length; }
    bool contains(std::uint64_t byte) const { return byte >= offset && byte < end(); }
    bool operator==(const ByteRange&) const = default;
};

struct ColoredRange {
    ByteRange range;
    ColorRole color = ColorRole::Text;
    /// The strength that tint() is given.
    float strength = 0.2F;
    /// These two marks tell ranges apart without relying on colour.
    bool underlined = false;
    bool ruledAtStart = false;
};

/// A run of bytes, ready to be painted. Whoever reads it can derive from it, to keep what the bytes mean.
struct HexPage {
    virtual ~HexPage() = default;

    std::uint64_t offset = 0;
    /// The bytes end early where the rest cannot be read; `fault` then says why.
    QByteArray bytes;
    /// They are ascending and do not overlap.
    std::vector<ColoredRange> colors;
    QString fault;
};

/// The bytes of a hex view: all in memory, or else read on a worker as they come into sight.
class HexPages : public QObject {
    Q_OBJECT

public:
    /// This is a multiple of every block size, so no block spans two pages.
    static constexpr std::uint64_t pageSize = 16U << 10;
    /// It runs on a worker, so it has to own what it reads.
    using Reader = std::function<std::shared_ptr<HexPage>(ByteRange)>;

    HexPages();

    void hold(QByteArray bytes, std::vector<ColoredRange> colors);
    /// Without a reader, the pages have no colours.
    void stream(std::shared_ptr<const ByteSource> source, Reader reader);

    std::uint64_t size() const;
    /// All bytes, if they are held in memory; empty if they are streamed.
    QByteArray held() const { return m_held ? m_held->bytes : QByteArray(); }
    /// A source of all the bytes, for searching or saving them.
    std::shared_ptr<const ByteSource> source() const;
    /// Null until the page has been read.
    std::shared_ptr<const HexPage> pageAt(std::uint64_t offset) const;
    /// Has these bytes read, and a page to either side of them; forgets pages that are far from them.
    void want(ByteRange range);

Q_SIGNALS:
    void arrived();
    void failed(const QString& cause);

private:
    void take(std::uint64_t number, const std::shared_ptr<const HexPage>& page);

    std::shared_ptr<const HexPage> m_held;
    std::shared_ptr<const ByteSource> m_source;
    Reader m_reader;
    std::map<std::uint64_t, std::shared_ptr<const HexPage>> m_pages;
    /// The numbers of the pages that the job has yet to deliver.
    std::vector<std::uint64_t> m_coming;
    JobSlot m_job;
};

} // namespace redoscope::ui
