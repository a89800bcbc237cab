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

    void begin(MessageId label, std::size_t offset, std::size_t end, FieldRole role, Message value = {}) {
        m_nodes.push_back({label, std::move(value), role, static_cast<std::uint32_t>(offset),
                           static_cast<std::uint32_t>(end - offset)});
    }

    void structure(MessageId /*label*/, Bytes /*bytes*/) override {}
    void item(MessageId label, Bytes bytes, Message value) override { field(label, bytes, std::move(value)); }
    void field(MessageId label, Bytes bytes, Message value) override {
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
    const Structure header(context, msg("File header"), block);
    if (context.layout.legacy) {
        header.show(4, As::U32, msg("Block size"));
        header.show(8, As::U32, msg("Blocks after this one"));
        return;
    }
    header.show(1, As::Hex8, msg("File type"));
    header.show(16, As::Hex16, msg("Checksum"));
    header.show(20, As::U32, msg("Block size"));
    header.show(24, As::U32, msg("Blocks after this one"));
    context.sink->item(msg("Byte order"), block.subspan(28, 4),
                       context.layout.byteOrder == ByteOrder::Little ? msg("little-endian") : msg("big-endian"));
}

void describeBlockHeader(const DecodeContext& context, Bytes block) {
    const Structure header(context, msg("Block header"), block);
    const bool legacy = context.layout.legacy;
    if (legacy) {
        header.show(0, As::U32, msg("Log sequence"));
    } else {
        header.show(1, As::Hex8, msg("File type"));
    }
    header.show(4, As::U32, msg("Block number"));
    header.show(8, legacy ? As::Time : As::U32, legacy ? msg("Time") : msg("Log sequence"));
    const std::uint16_t first = readBlockHeader(block, context.layout).firstRecord;
    context.sink->item(msg("First record at"), block.subspan(12, 2), first != 0 ? Message(first) : msg("none"));
    header.show(14, As::Hex16, msg("Checksum"));
}

void describeLogHeader(const DecodeContext& context, Bytes block) {
    const Structure header(context, msg("Log header"), block);
    const auto showText = [&](std::size_t offset, std::size_t size, MessageId label) {
        const std::string_view text = asText(block.subspan(offset, size));
        context.sink->item(label, asBytes(text), printable(text.substr(0, text.find('\0'))));
    };
    context.sink->item(msg("Compatibility"), block.subspan(20, 4), toString(context.layout.version));
    header.show(24, As::U32, msg("Database id (DBID)"));
    showText(28, 8, msg("Database name"));
    header.show(36, As::U32, msg("Control file sequence"));
    header.show(40, As::U32, msg("Blocks in the online log"));
    header.show(44, As::U32, msg("Block size"));
    header.show(48, As::U16, msg("Log group"));
    header.show(50, As::U16, msg("File type (2: log)"));
    header.show(52, As::U32, msg("Activation id"));
    showText(92, 64, msg("Description"));
    header.show(156, As::U32, msg("First block past the redo (NAB)"));
    header.show(160, As::U32, msg("Resetlogs id"));
    header.show(164, As::Scn, msg("Resetlogs SCN"));
    header.show(176, As::U16, msg("Thread"));
    header.show(180, As::Scn, msg("First SCN"));
    header.show(188, As::Time, msg("First time"));
    header.show(192, As::Scn, msg("Next SCN"));
    if (context.layout.scn(block, 192) != infiniteScn) {
        header.show(200, As::Time, msg("Next time"));
    }
    if (!context.layout.legacy) {
        header.show(284, As::Scn, msg("Previous resetlogs SCN"));
        header.show(292, As::U32, msg("Previous resetlogs id"));
    }
}

void describeRedoBlock(const LogFile& log, std::uint32_t number, Bytes block, BlockFields& fields) {
    const ProblemKind* fault = findBlockFault(block, log.layout, number, log.header.sequence);
    const bool unwritten = fault == &problems::zeroedBlock || fault == &problems::staleBlock;
    if (number >= log.endBlock || (log.state == LogState::Open && unwritten)) {
        fields.begin(msg("Unused space"), blockHeaderSize, block.size(), FieldRole::Opaque,
                     msg("holds no redo of this log"));
    } else if (fault != nullptr) {
        fields.begin(msg("Damaged block"), blockHeaderSize, block.size(), FieldRole::Damaged,
                     Damage{fault, log.id, number}.toProblem(log).cause());
    } else {
        fields.begin(msg("Content of the block"), blockHeaderSize, block.size(), FieldRole::Opaque);
    }
}

} // namespace

FieldTree inspectBlock(const LogFile& log, std::uint32_t number, Bytes bytes) {
    BlockFields fields(bytes);
    const DecodeContext context{log.layout, &fields};
    if (bytes.size() < log.layout.blockSize) {
        fields.begin(msg("Damaged block"), 0, bytes.size(), FieldRole::Damaged,
                     msg("the file ends before this block does"));
    } else if (number == 0) {
        fields.begin(msg("File header"), 0, bytes.size(), FieldRole::Structure);
        describeFileHeader(context, bytes);
    } else {
        fields.begin(msg("Block header"), 0, blockHeaderSize, FieldRole::BlockHeader, msg("block {0}", number));
        describeBlockHeader(context, bytes);
        if (number < firstRedoBlock) {
            fields.begin(msg("Log header"), blockHeaderSize, bytes.size(), FieldRole::Structure);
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
