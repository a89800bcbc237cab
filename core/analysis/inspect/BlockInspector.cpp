#include "core/analysis/inspect/BlockInspector.h"

#include "core/base/Text.h"
#include "core/redo/log/Block.h"
#include "core/redo/log/Damage.h"
#include "core/redo/log/LogProblems.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {
namespace {

/// Files each item under the part of the block that was begun last.
class BlockFields final : public FieldSink {
public:
    explicit BlockFields(Bytes block) : m_block(block) {}

    void begin(const char* label, std::size_t offset, std::size_t end, FieldRole role, std::string value = {}) {
        m_nodes.push_back({label, std::move(value), role, static_cast<std::uint32_t>(offset),
                           static_cast<std::uint32_t>(end - offset)});
    }

    void structure(const char* /*label*/, Bytes /*bytes*/) override {}
    void item(const char* label, Bytes bytes, std::string value) override { field(label, bytes, std::move(value)); }
    void field(const char* label, Bytes bytes, std::string value) override {
        FieldNode& part = m_nodes.back();
        part.children.push_back({label, std::move(value), part.role,
                                 static_cast<std::uint32_t>(bytes.data() - m_block.data()),
                                 static_cast<std::uint32_t>(bytes.size())});
    }

    std::vector<FieldNode> finish() { return std::move(m_nodes); }

private:
    Bytes m_block;
    std::vector<FieldNode> m_nodes;
};

void describeFileHeader(const DecodeContext& context, Bytes block) {
    const Structure header(context, "File header", block);
    if (context.layout.legacy) {
        header.show(4, As::U32, "Block size");
        header.show(8, As::U32, "Blocks after this one");
        return;
    }
    header.show(1, As::Hex8, "File type");
    header.show(16, As::Hex16, "Checksum");
    header.show(20, As::U32, "Block size");
    header.show(24, As::U32, "Blocks after this one");
    context.sink->item("Byte order", block.subspan(28, 4),
                       context.layout.byteOrder == ByteOrder::Little ? "little-endian" : "big-endian");
}

void describeBlockHeader(const DecodeContext& context, Bytes block) {
    const Structure header(context, "Block header", block);
    const bool legacy = context.layout.legacy;
    if (legacy) {
        header.show(0, As::U32, "Log sequence");
    } else {
        header.show(1, As::Hex8, "File type");
    }
    header.show(4, As::U32, "Block number");
    header.show(8, legacy ? As::Time : As::U32, legacy ? "Time" : "Log sequence");
    const std::uint16_t first = readBlockHeader(block, context.layout).firstRecord;
    context.sink->item("First record at", block.subspan(12, 2), first != 0 ? std::to_string(first) : "none");
    header.show(14, As::Hex16, "Checksum");
}

void describeLogHeader(const DecodeContext& context, Bytes block) {
    const Structure header(context, "Log header", block);
    const auto showText = [&](std::size_t offset, std::size_t size, const char* label) {
        const std::string_view text = asText(block.subspan(offset, size));
        context.sink->item(label, asBytes(text), printable(text.substr(0, text.find('\0'))));
    };
    context.sink->item("Compatibility", block.subspan(20, 4), toString(context.layout.version));
    header.show(24, As::U32, "Database id (DBID)");
    showText(28, 8, "Database name");
    header.show(36, As::U32, "Control file sequence");
    header.show(40, As::U32, "Blocks in the online log");
    header.show(44, As::U32, "Block size");
    header.show(48, As::U16, "Log group");
    header.show(50, As::U16, "File type (2: log)");
    header.show(52, As::U32, "Activation id");
    showText(92, 64, "Description");
    header.show(156, As::U32, "First block past the redo (NAB)");
    header.show(160, As::U32, "Resetlogs id");
    header.show(164, As::Scn, "Resetlogs SCN");
    header.show(176, As::U16, "Thread");
    header.show(180, As::Scn, "First SCN");
    header.show(188, As::Time, "First time");
    header.show(192, As::Scn, "Next SCN");
    if (context.layout.scn(block, 192) != infiniteScn) {
        header.show(200, As::Time, "Next time");
    }
    if (!context.layout.legacy) {
        header.show(284, As::Scn, "Previous resetlogs SCN");
        header.show(292, As::U32, "Previous resetlogs id");
    }
}

void describeRedoBlock(const LogFile& log, std::uint32_t number, Bytes block, BlockFields& fields) {
    const ProblemKind* fault = findBlockFault(block, log.layout, number, log.header.sequence);
    const bool unwritten = fault == &problems::zeroedBlock || fault == &problems::staleBlock;
    if (number >= log.endBlock || (log.state == LogState::Open && unwritten)) {
        fields.begin("Unused space", blockHeaderSize, block.size(), FieldRole::Opaque, "holds no redo of this log");
    } else if (fault != nullptr) {
        fields.begin("Damaged block", blockHeaderSize, block.size(), FieldRole::Damaged,
                     Damage{fault, log.id, number}.toProblem(log).cause().english());
    } else {
        fields.begin("Content of the block", blockHeaderSize, block.size(), FieldRole::Opaque);
    }
}

} // namespace

FieldTree inspectBlock(const LogFile& log, std::uint32_t number, Bytes bytes) {
    BlockFields fields(bytes);
    const DecodeContext context{log.layout, &fields};
    if (bytes.size() < log.layout.blockSize) {
        fields.begin("Damaged block", 0, bytes.size(), FieldRole::Damaged, "the file ends before this block does");
    } else if (number == 0) {
        fields.begin("File header", 0, bytes.size(), FieldRole::Structure);
        describeFileHeader(context, bytes);
    } else {
        fields.begin("Block header", 0, blockHeaderSize, FieldRole::BlockHeader, "block " + std::to_string(number));
        describeBlockHeader(context, bytes);
        if (number < firstRedoBlock) {
            fields.begin("Log header", blockHeaderSize, bytes.size(), FieldRole::Structure);
            describeLogHeader(context, bytes);
        } else {
            describeRedoBlock(log, number, bytes, fields);
        }
    }
    const RecordPosition position{log.id, number, 0};
    return {position, log.rba(position), log.layout, toBuffer(bytes), fields.finish()};
}

Result<FieldTree> inspectBlock(const LogFile& log, std::uint32_t number) {
    ByteBuffer block(log.layout.blockSize);
    return log.source->read(std::uint64_t{number} * block.size(), block).map([&](std::size_t count) {
        return inspectBlock(log, number, Bytes(block).first(count));
    });
}

} // namespace redoscope
