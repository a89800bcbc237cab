#pragma once

#include "core/synthetic/DataDictionary.h"
#include "core/synthetic/sample/Shop.h"

namespace redoscope::synthetic {

/// The story of the sample, minute by minute: who does what in the shop, and when.
class ShopDay {
public:
    ShopDay();

    SyntheticLogs play();

private:
    void waitUntil(int minuteOfDay);
    void pause(int seconds) { m_database.advanceTime(std::chrono::seconds(seconds)); }

    void playIncident(int minuteOfDay);
    void openShop();
    void buildDictionary();
    void startAPromotion();
    void correctAnOrder();
    void thinkBetterOfAPriceRise();
    void deleteWithoutWhere();
    void goHomeWithoutCommit();
    void releaseAfterHours();
    Table& importGiftCards(Session& loader);
    Table& importPriceList(Session& loader);

    void playRoutine(int minuteOfDay);
    void takeOrders(int count);
    void shipOrders();
    void refillSequenceCache();
    void recordScnTime();

    Database m_database;
    SeededRandom m_random;
    Shop m_shop;
    DataDictionary m_dictionary;
    Table* m_promotions = nullptr;
    Session* m_releases = nullptr;
    Table* m_sequences;
    Table* m_scnTimes;
    Row m_orderSequence;

    std::array<Session*, 2> m_webServers;
    Session* m_warehouse;
    Session* m_support;
    Session* m_manager;
    Session* m_developer;
    Session* m_smon;
    /// The recursive side of a web server's connection.
    Session* m_sequenceCache;
    int m_ordersTaken = 0;
};

} // namespace redoscope::synthetic
