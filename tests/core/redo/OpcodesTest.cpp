#include "core/redo/vectors/Opcodes.h"

#include <gtest/gtest.h>

namespace redoscope {
namespace {

TEST(Opcodes, OneWithoutTraitsHasThoseOfItsLayer) {
    EXPECT_EQ(vectorKind({10, 2}), VectorKind::Index);
    EXPECT_EQ(vectorKind({13, 5}), VectorKind::NoRowData);
    EXPECT_EQ(vectorKind({11, 7}), VectorKind::Unknown);
    EXPECT_TRUE(needsUndo({11, 200}));
    EXPECT_EQ(vectorKind({7, 1}), VectorKind::Unknown);
    EXPECT_STREQ(opcodeName({200, 1}).english(), "unknown layer");
}

TEST(Opcodes, TheIndexersTableAgreesWithTheTraitsAndWhatIsUnknownStaysBlank) {
    for (unsigned number = 0; number <= 0xFFFF; ++number) {
        const Opcode opcode{static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)};
        const VectorTraits& traits = vectorTraits(opcode);
        ASSERT_EQ(vectorKind(opcode), traits.kind) << toString(opcode);
        ASSERT_EQ(needsUndo(opcode), traits.needsUndo) << toString(opcode);
        ASSERT_TRUE(traits.kind != VectorKind::Unknown || traits.inBugReports == InBugReports::Blank)
            << toString(opcode);
        ASSERT_TRUE(traits.inBugReports != InBugReports::ByAllowList || traits.describe != nullptr) << toString(opcode);
    }
}

} // namespace
} // namespace redoscope
