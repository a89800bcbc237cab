#include "core/synthetic/sample/Shop.h"

#include "core/synthetic/sample/ShopData.h"

#include <fmt/core.h>

namespace redoscope::synthetic {
namespace {

using shop::firstCustomerId;
using shop::firstProductId;

constexpr int fullShelf = 120;
constexpr int lowStock = 60;

std::string money(int cents) {
    return fmt::format("{}.{:02}", cents / 100, cents % 100);
}

} // namespace

Shop::Shop(Database& database, SeededRandom& random) : m_database(&database), m_random(&random) {
    using enum DataType;
    const TableOptions logKey{.supplementalLogging = SupplementalLogging::PrimaryKey};
    const TableOptions logAll{.supplementalLogging = SupplementalLogging::AllColumns};
    m_customers = &database.createTable(
        "SHOP", "CUSTOMERS",
        {{"ID", Number}, {"NAME", Varchar2, 80}, {"EMAIL", Varchar2, 120}, {"CITY", Varchar2, 40}, {"JOINED", Date}},
        {"ID"}, logAll);
    m_products = &database.createTable(
        "SHOP", "PRODUCTS",
        {{"ID", Number}, {"NAME", Varchar2, 80}, {"CATEGORY", Varchar2, 20}, {"PRICE", Number}, {"STOCK", Number}},
        {"ID"}, logKey);
    m_orders = &database.createTable("SHOP", "ORDERS",
                                     {{"ID", Number},
                                      {"CUSTOMER_ID", Number},
                                      {"STATUS", Varchar2, 12},
                                      {"PLACED_AT", Timestamp},
                                      {"TOTAL", Number},
                                      {"PAYMENT_REF", Raw, 8},
                                      {"NOTE", Varchar2, 200},
                                      {"SHIPPED_AT", Date}},
                                     {"ID"}, logKey);
    m_orderItems = &database.createTable(
        "SHOP", "ORDER_ITEMS",
        {{"ORDER_ID", Number}, {"LINE_NO", Number}, {"PRODUCT_ID", Number}, {"QUANTITY", Number}, {"PRICE", Number}},
        {"ORDER_ID", "LINE_NO"}, logKey);
    // Only ever inserted into, so it does without a key and with minimal logging.
    m_stockMoves = &database.createTable(
        "SHOP", "STOCK_MOVES",
        {{"PRODUCT_ID", Number}, {"QUANTITY", Number}, {"REASON", Varchar2, 12}, {"MOVED_AT", Timestamp}});
}

void Shop::loadCatalogue(Session& session) {
    for (const shop::Article& article : shop::articles) {
        const Row row = session.insert(*m_products, {firstProductId + m_catalogue.size(), article.name,
                                                     article.category, money(article.cents), fullShelf});
        m_catalogue.push_back({row, article.cents, fullShelf});
    }
}

void Shop::addCustomer(Session& session) {
    const std::size_t id = firstCustomerId + m_customerRows.size();
    const std::string_view firstName = m_random->pick(shop::firstNames);
    const std::string_view lastName = m_random->pick(shop::lastNames);
    m_customerRows.push_back(
        session.insert(*m_customers, {id, fmt::format("{} {}", firstName, lastName),
                                      fmt::format("customer{}@example.com", id), m_random->pick(shop::cities), now()}));
}

void Shop::moveCustomer(Session& session) {
    const Row customer = m_random->pick(m_customerRows);
    const std::string_view city = m_random->pick(shop::cities);
    const Cell oldCity = customer.values().at(m_customers->schema().columnNumber("CITY") - 1);
    if (session.canChange(customer) && asText(*oldCity) != city) {
        session.update(customer, {{"CITY", city}});
    }
}

void Shop::restock(Session& session) {
    for (int product = 0; product < std::ssize(m_catalogue); ++product) {
        if (m_catalogue[product].stock < lowStock) {
            moveStock(session, product, fullShelf, "DELIVERY");
        }
    }
}

void Shop::scalePrices(Session& session, int percent) {
    for (const Product& product : m_catalogue) {
        session.update(product.row, {{"PRICE", money(product.cents * percent / 100)}});
    }
}

Shop::Order Shop::openOrder(Session& session) {
    const int id = ++m_lastOrderId;
    const std::size_t customer = firstCustomerId + m_random->below(m_customerRows.size());
    const std::string_view note = m_random->percent(15) ? m_random->pick(shop::orderNotes) : "";
    return {session.insert(*m_orders, {id, customer, "NEW", timestamp(), 0, std::nullopt, note}), id};
}

void Shop::addLine(Session& session, Order& order) {
    int product = 0;
    do {
        product = m_random->below(static_cast<int>(m_catalogue.size()));
    } while (!session.canChange(m_catalogue[product].row));
    const int quantity = m_random->percent(70) ? 1 : m_random->between(2, 4);
    insertLine(session, order, product, quantity);
    moveStock(session, product, -quantity, "SALE");
    ++order.lines;
    order.cents += quantity * m_catalogue[product].cents;
}

void Shop::closeOrder(Session& session, const Order& order) {
    session.update(order.row, {{"STATUS", "PAID"}, {"TOTAL", money(order.cents)}, {"PAYMENT_REF", m_random->bytes(8)}});
    m_waitingOrders.push_back(order);
}

void Shop::shipOrder(Session& session) {
    settleOrder(session, {{"STATUS", "SHIPPED"}, {"SHIPPED_AT", now()}});
}

void Shop::cancelOrder(Session& session) {
    settleOrder(session, {{"STATUS", "CANCELLED"}});
}

void Shop::deleteAllOrderItems(Session& session) {
    for (const Row& item : m_orderItems->rows()) {
        session.remove(item);
    }
}

void Shop::insertLine(Session& session, const Order& order, int product, int quantity) {
    session.insert(*m_orderItems,
                   {order.id, order.lines + 1, firstProductId + product, quantity, money(m_catalogue[product].cents)});
}

void Shop::settleOrder(Session& session, const Assignments& assignments) {
    if (m_waitingOrders.empty()) {
        return;
    }
    session.update(m_waitingOrders.front().row, assignments);
    m_waitingOrders.pop_front();
}

void Shop::moveStock(Session& session, int product, int quantity, std::string_view reason) {
    Product& entry = m_catalogue[product];
    entry.stock += quantity;
    session.update(entry.row, {{"STOCK", entry.stock}});
    session.insert(*m_stockMoves, {firstProductId + product, quantity, reason, timestamp()});
}

ByteBuffer Shop::timestamp() {
    return encodeTimestamp(now(), m_random->below(1'000'000U) * 1000);
}

} // namespace redoscope::synthetic
