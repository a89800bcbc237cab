#pragma once

#include <array>
#include <string_view>

// The made-up goods and people of the sample.
namespace redoscope::synthetic::shop {

inline constexpr int firstCustomerId = 1001;
inline constexpr int firstProductId = 101;

struct Article {
    std::string_view name;
    std::string_view category;
    int cents;
};

inline constexpr auto articles = std::to_array<Article>({
    {"Assam breakfast tea, 250 g", "Tea", 790},
    {"Darjeeling first flush, 100 g", "Tea", 1450},
    {"Earl Grey, 250 g", "Tea", 850},
    {"Sencha, 100 g", "Tea", 980},
    {"Jasmine pearls, 100 g", "Tea", 1690},
    {"Smoked lapsang, 100 g", "Tea", 920},
    {"Rooibos with vanilla, 200 g", "Tea", 640},
    {"Masala chai, 200 g", "Tea", 890},
    {"Matcha, 30 g", "Tea", 2200},
    {"House espresso, 1 kg", "Coffee", 2490},
    {"Ethiopia Sidamo, 250 g", "Coffee", 1090},
    {"Colombia Huila, 250 g", "Coffee", 990},
    {"Sumatra dark roast, 250 g", "Coffee", 1040},
    {"Kenya AA, 250 g", "Coffee", 1240},
    {"Decaf blend, 250 g", "Coffee", 870},
    {"Cast-iron teapot", "Equipment", 4900},
    {"Hand grinder", "Equipment", 6450},
    {"Gooseneck kettle", "Equipment", 5500},
    {"Cafetière, 1 l", "Equipment", 2750},
    {"Paper filters, 100", "Equipment", 450},
    {"Stoneware mug", "Equipment", 1200},
    {"Ginger biscuits", "Pantry", 380},
    {"Heather honey, 340 g", "Pantry", 720},
    {"Baker's dark chocolate", "Pantry", 410},
});

inline constexpr auto firstNames = std::to_array<std::string_view>(
    {"Amelia", "Bruno", "Chloé", "Daniel", "Elif", "Farid", "Greta", "Hiro",  "Inés",  "Jonas",
     "Kavya",  "Liam",  "Mei",   "Noah",   "Olga", "Pablo", "Rosa",  "Søren", "Tariq", "Zoë"});

inline constexpr auto lastNames = std::to_array<std::string_view>(
    {"Adeyemi",  "Berg",   "Costa", "Dubois",  "Evans", "Fischer", "García", "Haddad", "Ivanova", "Jansen",
     "Kowalski", "Müller", "Novak", "O'Brien", "Patel", "Rossi",   "Sato",   "Walsh",  "Yilmaz",  "Zhang"});

inline constexpr auto cities = std::to_array<std::string_view>(
    {"Amsterdam", "Bristol", "Cork", "Gent", "Graz", "Kraków", "Leeds", "Lyon", "Malmö", "Porto", "Torino", "Zürich"});

inline constexpr auto orderNotes = std::to_array<std::string_view>(
    {"Leave with the neighbour", "Gift wrap, please", "Ring twice", "Don't grind the beans", "Deliver after 5 pm"});

} // namespace redoscope::synthetic::shop
