#include "tests/ui/support/WindowDriver.h"

namespace redoscope::test {

class FilterFaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aValueOfAnotherTypeIsShownAndNothingIsListed() {
        WindowDriver driver;
        driver.openSample();
        driver.filter(" user = 'DAVE' or new.PLACED_AT < 'banana'");
        EVENTUALLY(driver.text("filterFault").startsWith("At character 35: column SHOP.ORDERS.PLACED_AT has the type"));
        QCOMPARE(driver.changes().model().rowCount(), 0);
        QCOMPARE(driver.transactions().model().rowCount(), 0);

        driver.filter("where user = 'DAVE' and operation = 'DELETE';");
        QCOMPARE(driver.text("filterFault"), QString());
        QCOMPARE(driver.transactions().model().rowCount(), 1);
    }
};

const Registration<FilterFaultTest> filterFaultTest;

} // namespace redoscope::test

#include "FilterFaultTest.moc"
