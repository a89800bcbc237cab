#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/base/JobSlot.h"

#include <QSignalSpy>

namespace redoscope::test {

using namespace ui;

class JobFailureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowShowsWhatAnyJobThrows() {
        WindowDriver driver;
        JobSlot slot;
        slot.start([](const Job&) { throw std::runtime_error("the disk is on fire"); });
        EVENTUALLY(driver.banner(Banner::Topic::Job).endsWith(": the disk is on fire"));

        // An owner that listens only to tidy up does not hide it.
        const QSignalSpy failed(&slot, &JobSlot::failed);
        slot.start([](const Job&) { throw std::bad_alloc(); });
        EVENTUALLY(driver.banner(Banner::Topic::Job).endsWith(": out of memory"));
        slot.start([](const Job&) { throw 7; });
        EVENTUALLY(driver.banner(Banner::Topic::Job).endsWith(": unknown error"));
        QCOMPARE(failed.size(), 2);

        driver.openSample();
        QVERIFY(driver.banner(Banner::Topic::Job).isEmpty());
    }

    void aJobThatWasReplacedFailsUnseen() {
        WindowDriver driver;
        JobSlot slot;
        std::atomic<bool> threw = false;
        slot.start([&](const Job& job) {
            while (!job.isCancelled()) {
                QTest::qSleep(1);
            }
            threw = true;
            throw std::runtime_error("too late");
        });
        slot.cancel();
        EVENTUALLY(threw);
        QTest::qWait(50);
        QVERIFY(driver.banner(Banner::Topic::Job).isEmpty());
    }
};

const Registration<JobFailureTest> jobFailureTest;

} // namespace redoscope::test

#include "JobFailureTest.moc"
