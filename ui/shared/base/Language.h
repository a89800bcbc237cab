#pragma once

#include <QList>
#include <QLocale>
#include <QString>

#include <cstdint>

// The language of the window. Nothing that a program reads may depend on it: see Untranslated.

namespace redoscope::ui {

struct Language {
    /// The code in the name of its file in translations/, such as zh_CN.
    QString code;
    /// Its name in the language itself.
    QString name;
};

/// English is the first.
const QList<Language>& languages();

/// The code of the first of these languages that we have, or else "en". It takes QLocale::uiLanguages().
QString languageFor(const QStringList& preferred);

/// The code that the user has chosen; empty to follow the system.
QString languageSetting();
void storeLanguageSetting(const QString& code);
/// The code of the language that a setting gives on this system.
QString languageOfSetting(const QString& setting);

/// Texts that are made from now on are in the language of this setting. No job may be running.
void useLanguage(const QString& setting);
QString languageInUse();

/// Translates a text into a language that is not in use yet.
QString textIn(const QString& code, const char* context, const char* source);

/// For the third argument of tr(), which is an int: a number that takes the same plural form as the count.
int plural(std::uint64_t count);

/// While one exists, its thread gets English from tr(), and the C locale from displayLocale().
class Untranslated {
public:
    Untranslated();
    ~Untranslated();
    Untranslated(const Untranslated&) = delete;
    Untranslated& operator=(const Untranslated&) = delete;

    static bool isInForce();
};

/// How numbers are written for the user.
QLocale displayLocale();

} // namespace redoscope::ui
