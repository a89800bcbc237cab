#include "ui/shared/hex/HexView.h"

#include "core/base/io/ByteSource.h"
#include "tests/ui/support/DetailScenario.h"
#include "ui/shared/hex/HexFinder.h"

#include <QClipboard>
#include <QScrollBar>
#include <QSignalSpy>

namespace redoscope::test {

using namespace ui;

namespace {

/// A terabyte of zeros.
class HugeSource : public ByteSource {
public:
    HugeSource() : ByteSource("huge") {}

    std::uint64_t size() const override { return std::uint64_t{1} << 40; }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        std::ranges::fill(buffer, 0);
        return std::min<std::uint64_t>(buffer.size(), size() - offset);
    }
};

} // namespace

class HexViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keyboardMovesSelectsAndCopies() {
        HexView hex;
        hex.setBytes("redo logs", {});
        hex.show();
        QVERIFY(QTest::qWaitForWindowActive(&hex, patience));
        const QSignalSpy chosen(&hex, &HexView::byteChosen);
        QTest::keyClick(&hex, Qt::Key_Right);
        QTest::keyClick(&hex, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(&hex, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(&hex, Qt::Key_C, Qt::ControlModifier);
        EVENTUALLY(QGuiApplication::clipboard()->text() == "65 64 6f");
        QTest::keyClick(&hex, Qt::Key_End);
        QTest::keyClick(&hex, Qt::Key_Down);
        QCOMPARE(chosen.size(), 3);
        QCOMPARE(chosen.back().front().toUInt(), 8U);
    }

    void scrollsToTheEndOfTheLargestRecord() {
        constexpr std::uint32_t size = 64U << 20;
        HexView hex;
        hex.setBytes(QByteArray(size, 'x'), {});
        hex.show();
        hex.setLit({{size - 4, 4}, {size - 6, 3}});
        hex.scrollToLit();
        QVERIFY(hex.litBytes() == std::vector{QByteArray("xxxxxx")});
        QVERIFY(hex.viewport()->rect().contains(hex.digitsArea(size - 1)));
    }

    void aDragIsCopiedAsTextAndAsADump() {
        HexView hex;
        hex.setBytes("..caf\xe9 au lait, and more", {});
        hex.setCharacterSet(CharacterSetId{31});
        hex.show();
        QTest::mousePress(hex.viewport(), Qt::LeftButton, {}, hex.digitsArea(18).center());
        QMouseEvent drag(QEvent::MouseMove, hex.digitsArea(2).center(), QPointF(), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(hex.viewport(), &drag);
        QTest::mouseRelease(hex.viewport(), Qt::LeftButton);
        runCommand(hex, "copyText");
        EVENTUALLY(QGuiApplication::clipboard()->text() == "café au lait, and");
        runCommand(hex, "copyDump");
        EVENTUALLY(QGuiApplication::clipboard()->text() ==
                   "00000002  63 61 66 e9 20 61 75 20 6c 61 69 74 2c 20 61 6e  caf. au lait, an\n"
                   "00000012  64                                               d\n");
    }

    void reachesTheEndOfAHugeFileAndStopsASearchOfIt() {
        const auto source = std::make_shared<HugeSource>();
        const std::uint64_t last = source->size() - 1;
        HexView hex;
        hex.setSource(source);
        hex.show();
        EVENTUALLY(hex.pages().pageAt(0) != nullptr);
        hex.verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QVERIFY(hex.viewport()->rect().contains(hex.digitsArea(last)));
        EVENTUALLY(hex.pages().pageAt(last) != nullptr);
        QVERIFY(hex.pages().pageAt(0) == nullptr);
        hex.choose({last / 3, 1});
        QVERIFY(hex.viewport()->rect().contains(hex.digitsArea(last / 3)));

        const QSignalSpy refused(&hex, &HexView::failed);
        runCommand(hex, "selectAllBytes");
        runCommand(hex, "copyHex");
        QCOMPARE(refused.size(), 1);

        // Were the search to go on, the finder could not be destroyed.
        HexFinder finder(hex);
        const QSignalSpy reports(&finder, &HexFinder::reported);
        finder.find(HexFinder::Kind::Text, "needle", false);
        QVERIFY(finder.isRunning());
        finder.cancel();
        QCOMPARE(reports.back().front().toString(), QString("Stopped"));
    }

    void asksForTheToolTipOfTheByteUnderThePointer() {
        HexView hex;
        hex.setBytes("0123456789", {});
        std::optional<std::uint64_t> asked;
        hex.setToolTips([&](std::uint64_t offset) {
            asked = offset;
            return QString();
        });
        hex.show();
        QHelpEvent hover(QEvent::ToolTip, hex.digitsArea(9).center(), {});
        QCoreApplication::sendEvent(hex.viewport(), &hover);
        QCOMPARE(asked, 9U);
    }
};

const Registration<HexViewTest> hexViewTest;

} // namespace redoscope::test

#include "HexViewTest.moc"

#include <algorithm>
