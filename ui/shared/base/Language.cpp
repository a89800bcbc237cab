#include "ui/shared/base/Language.h"

#include "core/base/os/Process.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

#include <algorithm>
#include <clocale>
#include <string_view>
#include <tuple>

namespace redoscope::ui {
namespace {

constexpr auto languageKey = "view/language";
constexpr auto english = "en";

thread_local int untranslatedScopes = 0;

/// Ours and Qt's translations into one language, and the English plural forms.
class Translator : public QTranslator {
public:
    explicit Translator(const QString& code) : m_code(code) {
        // What cannot be loaded stays English. Qt's own are an optional package.
        std::ignore = m_english.load(QStringLiteral(":/translations/redoscope_en"));
        if (code != english) {
            std::ignore = m_ours.load(":/translations/redoscope_" + code);
            std::ignore = m_qts.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
    }

    const QString& code() const { return m_code; }
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        // The files name classes without their namespace, since lupdate does not always get that right.
        const std::string_view qualified = context != nullptr ? context : "";
        const std::size_t colon = qualified.rfind(':');
        const char* name = colon == std::string_view::npos ? context : context + colon + 1;
        QString text;
        if (untranslatedScopes == 0) {
            text = m_ours.translate(name, source, comment, count);
            text = text.isNull() ? m_qts.translate(context, source, comment, count) : text;
        }
        return text.isNull() ? m_english.translate(name, source, comment, count) : text;
    }

private:
    QString m_code;
    QTranslator m_ours;
    QTranslator m_qts;
    QTranslator m_english;
};

QPointer<Translator>& installedTranslator() {
    static QPointer<Translator> translator;
    return translator;
}

bool isLanguage(const QString& code) {
    return std::ranges::count(languages(), code, &Language::code) > 0;
}

/// Chinese and Japanese draw some characters differently, and Qt chooses between their fonts by the system's language.
void preferFontsFor(const QString& code) {
    QFont font = QApplication::font();
    QStringList families{font.family()};
    if (code == "ja") {
        families << "Noto Sans CJK JP";
    } else if (code == "zh_CN") {
        families << "Noto Sans CJK SC";
    }
    if (families.size() > 1 || font.families().size() > 1) {
        font.setFamilies(families);
        QApplication::setFont(font);
    }
}

/// Qt hands the system's locale to the C library, whose numbers and error texts can end up in an export.
void keepCLibraryNeutral() {
    std::setlocale(LC_NUMERIC, "C");
    os::keepErrorTextsEnglish();
}

} // namespace

const QList<Language>& languages() {
    static const QList<Language> all{{english, "English"}, {"ru", "Русский"}, {"zh_CN", "简体中文"}, {"ja", "日本語"}};
    return all;
}

QString languageFor(const QStringList& preferred) {
    bool readsTraditional = false;
    for (const QString& tag : preferred) {
        const QLocale wanted(tag);
        // Qt follows zh-TW with a bare zh, which would be taken for Simplified Chinese.
        readsTraditional = readsTraditional || wanted.script() == QLocale::TraditionalHanScript;
        if (readsTraditional && tag == "zh") {
            continue;
        }
        for (const Language& language : languages()) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return language.code;
            }
        }
    }
    return english;
}

QString languageSetting() {
    const QString code = QSettings().value(languageKey).toString();
    return isLanguage(code) ? code : QString();
}

void storeLanguageSetting(const QString& code) {
    QSettings().setValue(languageKey, code);
}

QString languageOfSetting(const QString& setting) {
    return setting.isEmpty() ? languageFor(QLocale::system().uiLanguages()) : setting;
}

void useLanguage(const QString& setting) {
    const QString code = languageOfSetting(setting);
    QPointer<Translator>& translator = installedTranslator();
    delete translator;
    translator = new Translator(code);
    translator->setParent(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator);

    // In a Russian text, 1,234 would be read as a fraction.
    const QLocale ofLanguage(code);
    const bool systemFits = setting.isEmpty() || QLocale::system().language() == ofLanguage.language();
    QLocale::setDefault(systemFits ? QLocale::system() : ofLanguage);
    preferFontsFor(code);
    keepCLibraryNeutral();
}

QString languageInUse() {
    return installedTranslator() != nullptr ? installedTranslator()->code() : english;
}

QString textIn(const QString& code, const char* context, const char* source) {
    const QString text = Translator(code).translate(context, source, nullptr, -1);
    return text.isNull() ? source : text;
}

int plural(std::uint64_t count) {
    constexpr std::uint64_t billion = 1'000'000'000;
    return static_cast<int>(count < billion ? count : billion + count % billion);
}

Untranslated::Untranslated() {
    ++untranslatedScopes;
}

Untranslated::~Untranslated() {
    --untranslatedScopes;
}

bool Untranslated::isInForce() {
    return untranslatedScopes > 0;
}

QLocale displayLocale() {
    return untranslatedScopes > 0 ? QLocale::c() : QLocale();
}

} // namespace redoscope::ui
