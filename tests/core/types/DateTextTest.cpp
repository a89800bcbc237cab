#include "core/types/DateText.h"

#include "core/base/Text.h"
#include "core/types/TimeLiteral.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

std::string readingOfDate(std::string_view text, std::string_view mask = {}) {
    const auto date = DateText::parse(text, mask);
    const auto time = date ? date->resolve(std::nullopt) : std::nullopt;
    if (!time) {
        return date ? "open" : "none";
    }
    return time->dateText() + (date->zone().empty() ? "" : ' ' + date->zone());
}

TEST(DateText, ReadsTheMonthsOfManyLanguages) {
    for (const std::string year :
         {"JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC", "GEN FEB MAR APR MAG GIU LUG AGO SET OTT NOV DIC",
          "JAN FEB MRZ APR MAI JUN JUL AUG SEP OKT NOV DEZ", "Jan Feb Mär Apr Mai Juni Juli Aug Sept Okt Nov Dez",
          "JANV. FÉVR. MARS AVR. MAI JUIN JUIL. AOÛT SEPT. OCT. NOV. DÉC.",
          "JAN FEV MAR AVR MAI JUN JUL AOU SEP OCT NOV DEC", "ENE FEB MAR ABR MAY JUN JUL AGO SEP OCT NOV DIC",
          "JAN FEV MAR ABR MAI JUN JUL AGO SET OUT NOV DEZ", "JAN FEB MRT APR MEI JUN JUL AUG SEP OKT NOV DEC",
          "ЯНВ ФЕВ МАР АПР МАЙ ИЮН ИЮЛ АВГ СЕН ОКТ НОЯ ДЕК", "OCA ŞUB MAR NİS MAY HAZ TEM AĞU EYL EKİ KAS ARA",
          "TAMMI HELMI MAALIS HUHTI TOUKO KESÄ HEINÄ ELO SYYS LOKA MARRAS JOULU",
          "ΙΑΝ ΦΕΒ ΜΑΡ ΑΠΡ ΜΑΪ ΙΟΥΝ ΙΟΥΛ ΑΥΓ ΣΕΠ ΟΚΤ ΝΟΕ ΔΕΚ",
          "JAN. FEBR. MÁRC. ÁPR. MÁJ. JÚN. JÚL. AUG. SZEPT. OKT. NOV. DEC.",
          "ม.ค. ก.พ. มี.ค. เม.ย. พ.ค. มิ.ย. ก.ค. ส.ค. ก.ย. ต.ค. พ.ย. ธ.ค.",
          "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月", "1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월"}) {
        int month = 0;
        for (const std::string_view name : split(year, ' ')) {
            const std::string text = "14-" + std::string(name) + " -2021";
            const std::string expected = DateTime{2021, ++month, 14}.dateText();
            EXPECT_EQ(readingOfDate(text), expected) << text;
            EXPECT_EQ(readingOfDate(text, "DD-MON-YYYY"), expected) << text;
        }
    }
    EXPECT_EQ(readingOfDate("14-Thg 6-2021"), "2021-06-14 00:00:00");
    EXPECT_EQ(readingOfDate("14-XYZ-2021"), "none");
}

TEST(DateText, LeavesOpenANameThatDiffersByLanguage) {
    EXPECT_EQ(readingOfDate("14-LIS-2021"), "open");
    EXPECT_EQ(readingOfDate("14-JUI-2021"), "open");
    const auto monthBeside = [](std::string_view other) {
        return DateText::parse("14-LIS-2021")->asWritten({}, DateText::parse(other)->languages()).month;
    };
    EXPECT_EQ(monthBeside("01-PAŹ-2021"), 11);
    EXPECT_EQ(monthBeside("01-RUJ-2021"), 10);
    EXPECT_EQ(monthBeside("01-MAR-2021"), 0);
}

TEST(DateText, ReadsTheWordsForAmAndPm) {
    for (const char* clock : {"04.29.41 PM", "04.29.41 p.m.", "04:29:41 下午", "오후 4:29:41", "04:29:41 NACHM.",
                              "04:29:41 ÖS", "04.29.41,000 μ.μ.", "04:29:41 p. m."}) {
        EXPECT_EQ(readingOfDate(std::string("21-JUL-2020 ") + clock), "2020-07-21 16:29:41") << clock;
    }
    EXPECT_EQ(readingOfDate("21-JUL-2020 12:29:41 AM America/Lima"), "2020-07-21 00:29:41 America/Lima");
    EXPECT_EQ(readingOfDate("21-JUL-2020 16:29:41 AM"), "none");
    EXPECT_EQ(DateText::parse("21-JUL-2020 04:29:41 QQ")->halfDay(), HalfDay::Missing);
}

TEST(DateText, FollowsAMask) {
    for (const auto& [text, mask, expected] : std::vector<std::array<std::string, 3>>{
             {"14JUN2021102030", "DDMONYYYYHH24MISS", "2021-06-14 10:20:30"},
             {"210614", "RRMMDD", "2021-06-14 00:00:00"},
             {"10:20:30 14/06/2021", "hh24:mi:ss dd/mm/yyyy", "2021-06-14 10:20:30"},
             {"MONDAY   , JUNE      14, 2021", "DAY, MONTH DD, YYYY", "2021-06-14 00:00:00"},
             {"2021年06月14日 10時20分30秒", R"(YYYY"年"MM"月"DD"日" HH24"時"MI"分"SS"秒")", "2021-06-14 10:20:30"},
             {"15-03-0044 BC", "DD-MM-YYYY AD", "-0044-03-15 00:00:00"},
             {"14-06-75", "DD-MM-RR", "1975-06-14 00:00:00"},
             {"14-06-75", "DD-MM-YY", "2075-06-14 00:00:00"},
             {"2021-06-14 10:20:30 -05:00", "YYYY-MM-DD HH24:MI:SSXFF TZH:TZM", "2021-06-14 10:20:30 -05:00"},
             {"14-06", "DD-MM", "none"},
             {"2021-165", "YYYY-DDD", "none"},
             {"2021-06-14 10:20", "YYYY-MM-DD", "none"}}) {
        EXPECT_EQ(readingOfDate(text, mask), expected) << text;
    }
}

TEST(DateText, ABoundIsNeverAnScnOrAnXid) {
    for (const char* text : {"20260309", "2026.3.9", "2026-03-09 10.12.57", "2026-03-09 10:00 +01:00"}) {
        EXPECT_FALSE(parseRedoTime(text)) << text;
    }
}

} // namespace
} // namespace redoscope::test
