#pragma once

#include "core/synthetic/Database.h"
#include "core/synthetic/SeededRandom.h"

#include <deque>

namespace redoscope::synthetic {

/// The tables of the sample's tea and coffee shop, and what its application does to them. Nothing here commits.
class Shop {
public:
    struct Order {
        Row row;
        int id = 0;
        int lines = 0;
        int cents = 0;
    };

    Shop(Database& database, SeededRandom& random);

    /// CUSTOMERS comes first.
    std::vector<const Table*> tables() const { return {m_customers, m_products, m_orders, m_orderItems, m_stockMoves}; }

    void loadCatalogue(Session& session);
    void addCustomer(Session& session);
    void moveCustomer(Session& session);
    void restock(Session& session);
    /// Meant to be rolled back: later orders keep to the catalogue's prices.
    void scalePrices(Session& session, int percent);

    Order openOrder(Session& session);
    /// Adds a line and takes the goods out of stock.
    void addLine(Session& session, Order& order);
    void closeOrder(Session& session, const Order& order);
    /// These take the order that has waited longest, if there is one.
    void shipOrder(Session& session);
    void cancelOrder(Session& session);

    void deleteAllOrderItems(Session& session);
    /// Inserts the order's next line, and changes neither its total nor the stock.
    void insertLine(Session& session, const Order& order, int product, int quantity);

private:
    struct Product {
        Row row;
        int cents = 0;
        int stock = 0;
    };

    void settleOrder(Session& session, const Assignments& assignments);
    void moveStock(Session& session, int product, int quantity, std::string_view reason);
    CivilTime now() const { return toCivilTime(m_database->now()); }
    ByteBuffer timestamp();

    Database* m_database;
    SeededRandom* m_random;
    Table* m_customers;
    Table* m_products;
    Table* m_orders;
    Table* m_orderItems;
    Table* m_stockMoves;

    std::vector<Row> m_customerRows;
    std::vector<Product> m_catalogue;
    std::deque<Order> m_waitingOrders;
    int m_lastOrderId = 50000;
};

} // namespace redoscope::synthetic
