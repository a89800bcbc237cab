#include "ui/views/record/LogPage.h"

#include "core/model/index/Index.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/views/record/FieldColors.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

void addColors(const FieldTree& tree, ByteRange page, std::vector<ColoredRange>& colors) {
    for (ColoredRange colored : colorsOf(tree)) {
        for (const FileRange& part : tree.fileRanges(static_cast<std::uint32_t>(colored.range.offset),
                                                     static_cast<std::uint32_t>(colored.range.length))) {
            colored.range = {part.offset, part.length};
            if (page.contains(part.offset)) {
                colors.push_back(colored);
            }
            colored.ruledAtStart = false;
        }
    }
}

} // namespace

HexPages::Reader logPageReader(const Snapshot& snapshot, LogId log) {
    return [snapshot, log](ByteRange range) {
        const LogFile& file = snapshot.index->catalogue().log(log);
        const std::uint32_t blockSize = file.layout.blockSize;
        auto excerpt =
            readExcerpt(file, static_cast<std::uint32_t>(range.offset / blockSize),
                        static_cast<std::uint32_t>((range.length + blockSize - 1) / blockSize), *snapshot.dictionary);
        auto page = std::make_shared<LogPage>();
        if (!excerpt) {
            page->fault = problemText(excerpt.error());
            return page;
        }
        page->excerpt = std::move(*excerpt);
        for (const FieldTree& block : page->excerpt.blocks) {
            page->bytes.append(QByteArrayView(block.bytes));
            addColors(block, range, page->colors);
        }
        for (const FieldTree& record : page->excerpt.records) {
            addColors(record, range, page->colors);
        }
        std::ranges::sort(page->colors, {}, [](const ColoredRange& colored) { return colored.range.offset; });
        return page;
    };
}

} // namespace redoscope::ui
