#include "core/base/Text.h"
#include "core/types/TimeZones.h"

#include <algorithm>
#include <array>
#include <map>

namespace redoscope {
namespace {

/// Places of one area whose ids follow each other.
struct RegionRun {
    std::uint16_t firstId;
    std::string_view area;
    std::string_view places;
};

constexpr auto mainRegions = std::to_array<RegionRun>({
    {1, "Etc/",
     "GMT GMT-14 GMT-13 GMT-12 GMT-11 GMT-10 GMT-9 GMT-8 GMT-7 GMT-6 GMT-5 GMT-4 GMT-3 GMT-2 GMT-1 GMT+1 GMT+2 GMT+3 "
     "GMT+4 GMT+5 GMT+6 GMT+7 GMT+8 GMT+9 GMT+10 GMT+11 GMT+12 UTC UCT"},
    {30, "Africa/",
     "Algiers Luanda Porto-Novo Gaborone Ouagadougou Bujumbura Douala Bangui Ndjamena Kinshasa Lubumbashi Brazzaville "
     "Abidjan Djibouti Cairo Malabo Asmara Addis_Ababa Libreville Banjul Accra Conakry Bissau Nairobi Maseru Monrovia "
     "Tripoli Blantyre Bamako"},
    {59, "Antarctica/", "Vostok"},
    {60, "Africa/",
     "Nouakchott Casablanca El_Aaiun Maputo Windhoek Niamey Lagos Kigali Sao_Tome Dakar Freetown Mogadishu "
     "Johannesburg Khartoum Mbabane Dar_es_Salaam Lome Tunis Kampala Lusaka Harare Ceuta"},
    {82, "Antarctica/", "Rothera"},
    {83, "America/", "Santarem"},
    {84, "Asia/", "Novokuznetsk"},
    {85, "Antarctica/", "Macquarie"},
    {86, "America/",
     "Recife Matamoros North_Dakota/Center North_Dakota/New_Salem Bahia Kentucky/Monticello Moncton Ojinaga "
     "Indiana/Tell_City Bahia_Banderas Santa_Isabel Argentina/San_Luis Argentina/Rio_Gallegos Argentina/La_Rioja "
     "New_York Chicago Denver Los_Angeles Juneau Yakutat Anchorage Nome Adak Phoenix Boise Indianapolis "
     "Indiana/Marengo Indiana/Knox Indiana/Vevay Louisville Detroit Menominee St_Johns Goose_Bay Halifax Glace_Bay "
     "Montreal Thunder_Bay Nipigon Rainy_River Winnipeg Regina Swift_Current Edmonton Vancouver Dawson_Creek "
     "Pangnirtung Iqaluit Rankin_Inlet Cambridge_Bay Yellowknife Inuvik Whitehorse Dawson Cancun Mexico_City Chihuahua "
     "Hermosillo Mazatlan Tijuana Anguilla Antigua Nassau Barbados Belize Cayman Costa_Rica Havana Dominica "
     "Santo_Domingo El_Salvador Grenada Guadeloupe Guatemala Port-au-Prince Tegucigalpa Jamaica Martinique Montserrat "
     "Managua Panama Puerto_Rico St_Kitts St_Lucia Miquelon St_Vincent Grand_Turk Tortola St_Thomas Buenos_Aires "
     "Argentina/Ushuaia Cordoba Jujuy Catamarca Mendoza Aruba La_Paz Noronha Belem Fortaleza Araguaina Maceio "
     "Sao_Paulo Cuiaba Porto_Velho Boa_Vista Manaus Porto_Acre Santiago Bogota Curacao Guayaquil Cayenne Guyana "
     "Asuncion Lima Paramaribo Port_of_Spain Montevideo Caracas Scoresbysund Godthab Thule Indiana/Vincennes "
     "Indiana/Petersburg"},
    {211, "", "EST MST HST EST5EDT CST6CDT MST7MDT PST8PDT"},
    {218, "America/",
     "Indiana/Winamac Resolute Toronto Atikokan Campo_Grande Danmarkshavn Blanc-Sablon Eirunepe Merida Monterrey "
     "Argentina/Tucuman Argentina/San_Juan"},
    {230, "Antarctica/", "Casey Davis Mawson DumontDUrville Syowa Palmer McMurdo"},
    {237, "America/", "Argentina/Salta"},
    {238, "Pacific/", "Chuuk Pohnpei"},
    {240, "Asia/",
     "Kabul Yerevan Baku Bahrain Dacca Thimphu Brunei Rangoon Phnom_Penh Harbin Shanghai Chungking Urumqi Kashgar "
     "Hong_Kong Taipei Macao Nicosia Tbilisi Dili Calcutta Jakarta Ujung_Pandang Jayapura Tehran Baghdad Jerusalem "
     "Tokyo Amman Almaty Aqtobe Aqtau Bishkek Seoul Pyongyang Kuwait Vientiane Beirut Kuala_Lumpur Kuching Hovd "
     "Ulaanbaatar Katmandu Muscat Karachi Gaza Manila Qatar Riyadh Riyadh87 Riyadh88 Riyadh89 Singapore Colombo "
     "Damascus Dushanbe Bangkok Ashgabat Dubai Samarkand Tashkent Saigon Aden Yekaterinburg Omsk Novosibirsk "
     "Krasnoyarsk Irkutsk Yakutsk Vladivostok Magadan Kamchatka Anadyr Pontianak Qyzylorda Oral Choibalsan Sakhalin"},
    {318, "America/", "Sitka Metlakatla North_Dakota/Beulah"},
    {321, "Africa/", "Juba"},
    {322, "America/", "Lower_Princes Kralendijk"},
    {324, "Asia/", "Hebron"},
    {325, "America/", "Creston"},
    {326, "Asia/", "Khandyga Ust-Nera"},
    {328, "Europe/", "Busingen"},
    {329, "Antarctica/", "Troll"},
    {330, "Atlantic/", "Bermuda Stanley South_Georgia Faroe Reykjavik"},
    {335, "Asia/", "Chita"},
    {336, "Atlantic/", "Azores Madeira Canary Cape_Verde St_Helena"},
    {341, "Asia/", "Srednekolymsk"},
    {342, "Pacific/", "Bougainville"},
    {343, "America/", "Fort_Nelson"},
    {344, "Europe/", "Astrakhan"},
    {345, "Australia/",
     "Darwin Perth Brisbane Lindeman Adelaide Hobart Melbourne Sydney Broken_Hill Lord_Howe Currie Eucla"},
    {357, "Europe/", "Kirov Ulyanovsk"},
    {359, "Asia/", "Barnaul Tomsk Yangon Famagusta Atyrau"},
    {364, "Europe/", "Saratov"},
    {365, "", "WET CET MET EET"},
    {369, "Europe/",
     "London Belfast Dublin Tirane Andorra Vienna Minsk Brussels Sofia Prague Copenhagen Tallinn Helsinki Paris Berlin "
     "Gibraltar Athens Budapest Rome Riga Vaduz Vilnius Luxembourg Malta Chisinau"},
    {394, "America/", "Punta_Arenas"},
    {395, "Europe/",
     "Monaco Amsterdam Oslo Warsaw Lisbon Bucharest Kaliningrad Moscow Samara Madrid Stockholm Zurich Istanbul Kiev "
     "Uzhgorod Zaporozhye Simferopol Belgrade Volgograd"},
    {414, "Asia/", "Qostanay"},
    {415, "America/", "Nuuk"},
    {416, "Pacific/", "Kanton"},
    {417, "Europe/", "Kyiv"},
    {435, "Indian/", "Kerguelen Chagos Maldives Antananarivo Christmas Cocos Comoro Mahe Mauritius Mayotte Reunion"},
    {450, "Pacific/",
     "Honolulu Easter Galapagos Rarotonga Fiji Gambier Marquesas Tahiti Guam Tarawa Enderbury Kiritimati Saipan Majuro "
     "Kwajalein"},
    {466, "Pacific/",
     "Truk Ponape Kosrae Nauru Noumea Auckland Chatham Niue Norfolk Palau Port_Moresby Pitcairn Pago_Pago Apia"},
    {481, "Pacific/", "Guadalcanal Fakaofo Tongatapu Funafuti Johnston Midway Wake Efate Wallis"},
});

/// An alias has the id of its main region plus a multiple of 512. Some names have had two ids.
constexpr std::string_view aliases =
    "513=GMT 540=UTC 541=UCT 556=Egypt 558=Africa/Asmera 568=Libya 570=Africa/Timbuktu 612=US/Eastern 613=US/Central "
    "614=Navajo 615=US/Pacific 618=US/Alaska 620=America/Atka 621=US/Arizona 623=America/Fort_Wayne "
    "625=America/Knox_IN 627=America/Kentucky/Louisville 628=US/Michigan 630=Canada/Newfoundland 632=Canada/Atlantic "
    "634=Canada/Eastern 638=Canada/Central 639=Canada/East-Saskatchewan 641=Canada/Mountain 642=Canada/Pacific "
    "650=Canada/Yukon 653=Mexico/General 656=Mexico/BajaSur 657=America/Ensenada 665=Cuba 670=America/Marigot "
    "674=Jamaica 686=America/Virgin 687=America/Argentina/Buenos_Aires 689=America/Argentina/Cordoba "
    "690=America/Argentina/Jujuy 691=America/Argentina/Catamarca 692=America/Argentina/Mendoza 695=Brazil/DeNoronha "
    "700=Brazil/East 704=Brazil/West 705=Brazil/Acre 706=Chile/Continental 733=America/Coral_Harbour "
    "748=Antarctica/South_Pole 756=Asia/Dhaka 757=Asia/Thimbu 762=PRC 763=Asia/Chongqing 766=Hongkong 767=ROC "
    "768=Asia/Macau 769=Europe/Nicosia 772=Asia/Kolkata 774=Asia/Makassar 776=Iran 778=Asia/Tel_Aviv 779=Japan 785=ROK "
    "793=Asia/Ulan_Bator 797=Asia/Kathmandu 801=Mideast/Riyadh87 802=Mideast/Riyadh88 803=Mideast/Riyadh89 "
    "804=Singapore 809=Asia/Ashkhabad 813=Asia/Ho_Chi_Minh 845=Atlantic/Faeroe 846=Iceland 857=Australia/North "
    "858=Australia/West 859=Australia/Queensland 861=Australia/South 862=Australia/Tasmania 863=Australia/Victoria "
    "864=Australia/ACT 865=Australia/Yancowinna 866=Australia/LHI 881=GB 883=Eire 890=Europe/Bratislava "
    "893=Europe/Mariehamn 899=Europe/Vatican 905=Europe/Tiraspol 909=Arctic/Longyearbyen 910=Poland 911=Portugal "
    "914=W-SU 919=Turkey 924=Europe/Ljubljana 962=US/Hawaii 963=Chile/EasterIsland 976=Kwajalein 978=Pacific/Yap "
    "983=NZ 984=NZ-CHAT 990=US/Samoa 1025=Etc/GMT+0 1052=Universal 1124=EST5EDT 1125=CST6CDT 1126=US/Mountain "
    "1127=PST8PDT 1132=US/Aleutian 1135=US/East-Indiana 1137=US/Indiana-Starke 1151=Canada/Saskatchewan "
    "1169=Mexico/BajaNorte 1182=America/St_Barthelemy 1201=America/Rosario 1203=America/Argentina/ComodRivadavia "
    "1217=America/Rio_Branco 1290=Israel 1376=Australia/Canberra 1393=GB-Eire 1411=Europe/San_Marino "
    "1421=Atlantic/Jan_Mayen 1431=Asia/Istanbul 1436=Europe/Sarajevo 1474=HST 1502=Pacific/Samoa 1537=GMT+0 "
    "1564=Etc/Zulu 1636=EST 1637=CST 1638=America/Shiprock 1639=US/Pacific-New 1647=America/Indiana/Indianapolis "
    "1888=Australia/NSW 1905=Europe/Jersey 1948=Europe/Skopje 2049=Etc/GMT-0 2076=Zulu 2150=MST7MDT 2151=PST "
    "2417=Europe/Guernsey 2460=Europe/Zagreb 2561=GMT-0 2662=MST 2929=Europe/Isle_of_Man 2972=Europe/Podgorica "
    "3073=Etc/GMT0 3585=GMT0 4097=Etc/Greenwich 4609=Greenwich 5121=UTC";

const std::map<RegionId, std::string>& regionNames() {
    static const auto names = [] {
        std::map<RegionId, std::string> byId;
        for (const RegionRun& run : mainRegions) {
            std::uint16_t id = run.firstId;
            for (const std::string_view place : split(run.places, ' ')) {
                byId.emplace(RegionId{id++}, std::string(run.area).append(place));
            }
        }
        for (const std::string_view alias : split(aliases, ' ')) {
            const auto idAndName = split(alias, '=');
            byId.emplace(RegionId{parseInteger<std::uint16_t>(idAndName.front()).value()}, idAndName.back());
        }
        return byId;
    }();
    return names;
}

} // namespace

std::optional<std::string_view> regionName(RegionId region) {
    const auto found = regionNames().find(region);
    return found != regionNames().end() ? std::optional<std::string_view>(found->second) : std::nullopt;
}

std::optional<RegionId> regionNamed(std::string_view name) {
    const auto found =
        std::ranges::find_if(regionNames(), [&](const auto& entry) { return equalsIgnoringCase(entry.second, name); });
    return found != regionNames().end() ? std::optional(found->first) : std::nullopt;
}

} // namespace redoscope
