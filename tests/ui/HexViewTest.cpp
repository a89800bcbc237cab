#include "ui/hex/HexView.h"

#include "tests/ui/WindowDriver.h"

#include <QClipboard>
#include <QSignalSpy>

namespace redoscope::test {

using namespace ui;

class HexViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keyboardMovesSelectsAndCopies() {
        HexView hex;
        hex.setBytes("redo logs", {});
        hex.show();
        const QSignalSpy chosen(&hex, &HexView::byteChosen);
        QTest::keyClick(&hex, Qt::Key_Right);
        QTest::keyClick(&hex, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(&hex, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(&hex, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), QString("65 64 6f"));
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

    void asksForTheToolTipOfTheByteUnderThePointer() {
        HexView hex;
        hex.setBytes("0123456789", {});
        std::optional<std::uint32_t> asked;
        hex.setToolTips([&](std::uint32_t offset) {
            asked = offset;
            return QString();
        });
        hex.show();
        QHelpEvent hover(QEvent::ToolTip, hex.digitsArea(9).center(), {});
        QCoreApplication::sendEvent(hex.viewport(), &hover);
        QCOMPARE(asked, 9U);
    }
};

const Registration<HexViewTest> registration;

} // namespace redoscope::test

#include "HexViewTest.moc"
