#pragma once

#include "ui/shared/base/Language.h"

#include <clocale>

namespace redoscope::test {

/// Windows that are made in its scope are in this language. It leaves English and the C locale behind.
class LanguageScope {
public:
    explicit LanguageScope(const QString& code) { ui::useLanguage(code); }
    LanguageScope(const LanguageScope&) = delete;
    LanguageScope& operator=(const LanguageScope&) = delete;

    ~LanguageScope() {
        std::setlocale(LC_ALL, "C.UTF-8");
        ui::useLanguage("en");
        QLocale::setDefault(QLocale::c());
    }
};

} // namespace redoscope::test
