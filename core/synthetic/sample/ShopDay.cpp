#include "core/synthetic/sample/ShopDay.h"

#include "core/synthetic/DictionaryBuild.h"
#include "core/synthetic/TableDdl.h"
#include "core/synthetic/sample/ShopData.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::synthetic {
namespace {

constexpr int at(int hour, int minute) {
    return hour * 60 + minute;
}

constexpr int opening = at(6, 0);
constexpr int closing = at(21, 40);
/// Orders in each hour from the opening: a rush in the morning, and a larger one in the evening.
constexpr std::array ordersPerHour{4, 12, 40, 52, 24, 14, 16, 12, 8, 8, 12, 26, 60, 66, 28, 10};
/// Besides the switches of full logs, a job forces one at these times, so some logs are short of their size.
constexpr std::array forcedSwitches{at(8, 0), at(12, 0), at(16, 0), at(21, 0)};
constexpr std::uint32_t logBlocks = 512;
constexpr int sequenceCacheSize = 20;
constexpr int firstOrderId = 50001;
constexpr int importedCustomers = 120;
constexpr int giftCardCount = 36;
constexpr int minutesPerDay = 24 * 60;

DatabaseOptions sampleOptions() {
    return {.layout = {.release = Release::Oracle19, .strands = 2},
            .name = "SYNTH",
            .firstScn = Scn{48'210'000},
            .startTime = {2026, 3, 9, opening / 60, 0, 0},
            .utcOffsetMinutes = 60,
            .firstSequence = 1201,
            .logBlocks = logBlocks,
            .onlineLogs = OnlineLogs::Current};
}

SessionOptions batchJob() {
    return {.user = "SHOP", .host = "batch01", .program = "python3", .osUser = "cron"};
}

SessionOptions webServer(const char* host) {
    return {.user = "SHOP_WEB", .host = host, .program = "JDBC Thin Client", .osUser = "tomcat"};
}

} // namespace

ShopDay::ShopDay()
    : m_database(sampleOptions()), m_random(2026), m_shop(m_database, m_random), m_dictionary(m_database) {
    using enum DataType;
    m_sequences = &m_database.createTable("SYS", "SEQ$",
                                          {{"OBJ#", Number},
                                           {"INCREMENT$", Number},
                                           {"MINVALUE", Number},
                                           {"MAXVALUE", Number},
                                           {"CYCLE#", Number},
                                           {"ORDER$", Number},
                                           {"CACHE", Number},
                                           {"HIGHWATER", Number}},
                                          {}, {.objectId = ObjectId{100}});
    m_scnTimes =
        &m_database.createTable("SYS", "SMON_SCN_TIME", {{"THREAD", Number}, {"TIME_DP", Date}, {"SCN", Number}}, {},
                                {.objectId = ObjectId{272}});
    m_orderSequence = m_sequences->preload({73020, 1, 1, std::string(28, '9'), 0, 0, sequenceCacheSize, firstOrderId});

    for (const Table* table : m_shop.tables()) {
        m_dictionary.preload(*table);
    }
    m_promotions = &m_database.createTable("SHOP", "PROMO_CODES",
                                           {{"CODE", Varchar2, 12}, {"PERCENT", Number}, {"VALID_UNTIL", Date}},
                                           {"CODE"}, {.supplementalLogging = SupplementalLogging::PrimaryKey});

    m_webServers = {&m_database.connect(webServer("web01")), &m_database.connect(webServer("web02"))};
    m_warehouse =
        &m_database.connect({.user = "WAREHOUSE", .host = "depot01", .program = "packstation", .osUser = "pack"});
    m_support =
        &m_database.connect({.user = "ANN", .host = "support-pc", .program = "backoffice.exe", .osUser = "ann"});
    m_manager =
        &m_database.connect({.user = "MARIA", .host = "maria-laptop", .program = "SQL Developer", .osUser = "maria"});
    m_developer = &m_database.connect({.user = "DAVE",
                                       .host = "dave-laptop",
                                       .program = "sqlplus@dave-laptop (TNS V1-V3)",
                                       .osUser = "dave",
                                       .terminal = "pts/2"});
    m_releases = &m_database.connect({.user = "SHOP", .host = "deploy01", .program = "flyway", .osUser = "deploy"});
    m_smon = &m_database.connect(
        {.user = "SYS", .host = "db01", .program = "oracle@db01 (SMON)", .osUser = "oracle", .recursive = true});
    SessionOptions recursiveWeb = webServer("web01");
    recursiveWeb.recursive = true;
    m_sequenceCache = &m_database.connect(recursiveWeb);
}

SyntheticLogs ShopDay::play() {
    for (int minute = opening; minute < closing; ++minute) {
        waitUntil(minute);
        if (std::ranges::count(forcedSwitches, minute) > 0) {
            m_database.switchLog();
        }
        playIncident(minute);
        playRoutine(minute);
    }
    releaseAfterHours();
    return m_database.finish();
}

void ShopDay::waitUntil(int minuteOfDay) {
    const auto secondOfDay = static_cast<int>(wallClockSeconds(m_database.now()) % (std::int64_t{60} * minutesPerDay));
    pause(std::max(0, minuteOfDay * 60 + m_random.below(20) - secondOfDay));
}

void ShopDay::playIncident(int minuteOfDay) {
    switch (minuteOfDay) {
    case opening:
        return openShop();
    case at(6, 30):
        return buildDictionary();
    case at(9, 15):
        return startAPromotion();
    case at(10, 12):
        return correctAnOrder();
    case at(11, 25):
        return thinkBetterOfAPriceRise();
    case at(13, 10):
        return m_dictionary.renameColumn(*m_releases, *m_shop.tables().front(), "CITY", "TOWN");
    case at(14, 37):
        return deleteWithoutWhere();
    case at(17, 45):
        return m_dictionary.dropTable(*m_releases, *m_promotions);
    case at(20, 52):
        return goHomeWithoutCommit();
    default:
        return;
    }
}

void ShopDay::openShop() {
    Session& loader = m_database.connect(batchJob());
    loader.begin("nightly import");
    m_shop.loadCatalogue(loader);
    for (int i = 0; i < importedCustomers; ++i) {
        m_shop.addCustomer(loader);
    }
    pause(4);
    loader.commit();
}

void ShopDay::buildDictionary() {
    Session& job =
        m_database.connect({.user = "SYS", .host = "db01", .program = "oracle@db01 (J000)", .osUser = "oracle"});
    DictionaryBuild(m_database).write(job, m_dictionary.entries());
}

void ShopDay::startAPromotion() {
    m_dictionary.createTable(*m_releases, *m_promotions);
    pause(40);
    const CivilTime evening{2026, 3, 9, 17, 0, 0};
    for (const auto& [code, percent] : {std::pair{"MONDAY10", 10}, {"FIRSTCUP", 15}, {"TEATIME", 5}}) {
        m_manager->insert(*m_promotions, {code, percent, evening});
    }
    m_manager->commit();
}

// The mistyped line is undone, and the right one gets its ROWID.
void ShopDay::correctAnOrder() {
    refillSequenceCache();
    Shop::Order order = m_shop.openOrder(*m_support);
    m_shop.addLine(*m_support, order);
    const Savepoint beforeTypo = m_support->savepoint();
    pause(6);
    m_shop.insertLine(*m_support, order, 16, 111);
    pause(9);
    m_support->rollbackTo(beforeTypo);
    pause(5);
    m_shop.addLine(*m_support, order);
    m_shop.closeOrder(*m_support, order);
    m_support->commit();
}

void ShopDay::thinkBetterOfAPriceRise() {
    m_shop.scalePrices(*m_manager, 1100);
    pause(25);
    m_manager->rollback();
}

void ShopDay::deleteWithoutWhere() {
    m_shop.deleteAllOrderItems(*m_developer);
    pause(8);
    m_developer->commit();
}

void ShopDay::goHomeWithoutCommit() {
    for (int i = 0; i < 3; ++i) {
        m_shop.moveCustomer(*m_manager);
        pause(7);
    }
}

// Two clean-ups come too soon: nobody has applied the new prices, and the old code is the one printed on the cards.
void ShopDay::releaseAfterHours() {
    Session& loader = m_database.connect(batchJob());
    waitUntil(at(21, 45));
    Table& giftCards = importGiftCards(loader);
    waitUntil(at(22, 0));
    Table& priceList = importPriceList(loader);
    waitUntil(at(22, 15));
    TableDdl(m_dictionary, loader).truncate(priceList);
    waitUntil(at(22, 30));
    TableDdl(m_dictionary, *m_releases).dropColumn(giftCards, "OLD_CODE");
}

Table& ShopDay::importGiftCards(Session& loader) {
    using enum DataType;
    Table& table = m_database.createTable("SHOP", "GIFT_CARDS",
                                          {{.name = "ID", .precision = 8},
                                           {.name = "CUSTOMER_ID", .notNull = true, .precision = 8},
                                           {"OLD_CODE", Varchar2, 12},
                                           {.name = "BALANCE", .notNull = true, .precision = 8, .scale = 2}},
                                          {"ID"}, {.supplementalLogging = SupplementalLogging::PrimaryKey});
    m_dictionary.createTable(*m_releases, table);
    pause(30);
    for (int id = 1; id <= giftCardCount; ++id) {
        const int customer = m_random.between(shop::firstCustomerId, shop::firstCustomerId + importedCustomers - 1);
        const int code = m_random.between(100'000, 999'999);
        loader.insert(table, {id, customer, fmt::format("GC-{}", code), 5 * m_random.between(1, 20)});
    }
    loader.commit();
    return table;
}

Table& ShopDay::importPriceList(Session& loader) {
    using enum DataType;
    Table& table = m_database.createTable("SHOP", "PRICE_IMPORT",
                                          {{.name = "PRODUCT_ID", .precision = 8},
                                           {"NAME", Varchar2, 80},
                                           {.name = "NEW_PRICE", .notNull = true, .precision = 8, .scale = 2},
                                           {"VALID_FROM", Date}},
                                          {"PRODUCT_ID"}, {.supplementalLogging = SupplementalLogging::PrimaryKey});
    m_dictionary.createTable(loader, table);
    pause(5);
    int id = shop::firstProductId;
    for (const shop::Article& article : shop::articles) {
        const int cents = article.cents + 10 * m_random.between(1, 9);
        loader.insert(table, {id++, article.name, fmt::format("{}E-2", cents), CivilTime{2026, 4, 1, 0, 0, 0}});
    }
    loader.commit();
    return table;
}

void ShopDay::playRoutine(int minuteOfDay) {
    const int rate = ordersPerHour[(minuteOfDay - opening) / 60];
    // Two chances a minute, so that orders overlap in the rush.
    int orders = 0;
    for (int chance = 0; chance < 2; ++chance) {
        orders += m_random.below(120) < rate ? 1 : 0;
    }
    takeOrders(orders);
    if (m_random.percent(4)) {
        m_shop.moveCustomer(*m_support);
        m_support->commit();
    }
    if (m_random.percent(1)) {
        m_shop.cancelOrder(*m_support);
        m_support->commit();
    }
    if (minuteOfDay % 30 == 20 && minuteOfDay < at(20, 0)) {
        shipOrders();
    }
    if (minuteOfDay % 30 == 5) {
        recordScnTime();
    }
}

void ShopDay::takeOrders(int count) {
    const std::size_t firstServer = m_random.below(m_webServers.size());
    const auto server = [&](std::size_t i) -> Session& {
        return *m_webServers[(firstServer + i) % m_webServers.size()];
    };
    std::vector<Shop::Order> orders;
    for (int i = 0; i < count; ++i) {
        if (m_random.percent(12)) {
            m_shop.addCustomer(server(i));
            server(i).commit();
        }
        refillSequenceCache();
        orders.push_back(m_shop.openOrder(server(i)));
    }
    for (int line = 0; line < 3; ++line) {
        for (int i = 0; i < count; ++i) {
            if (line == 0 || m_random.percent(45)) {
                m_shop.addLine(server(i), orders[i]);
            }
        }
    }
    for (int i = 0; i < count; ++i) {
        pause(m_random.between(1, 3));
        m_shop.closeOrder(server(i), orders[i]);
        server(i).commit();
    }
}

void ShopDay::shipOrders() {
    for (int i = 0; i < 20; ++i) {
        m_shop.shipOrder(*m_warehouse);
    }
    m_shop.restock(*m_warehouse);
    pause(1);
    m_warehouse->commit();
}

void ShopDay::refillSequenceCache() {
    if (m_ordersTaken % sequenceCacheSize == 0) {
        m_sequenceCache->update(m_orderSequence, {{"HIGHWATER", firstOrderId + m_ordersTaken + sequenceCacheSize}});
        m_sequenceCache->commit();
    }
    ++m_ordersTaken;
}

void ShopDay::recordScnTime() {
    m_smon->insert(*m_scnTimes, {0, toCivilTime(m_database.now()), toNumber(m_database.markScn())});
    m_smon->commit();
}

} // namespace redoscope::synthetic
