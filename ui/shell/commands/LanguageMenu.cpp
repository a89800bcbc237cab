#include "ui/shell/commands/LanguageMenu.h"

#include "ui/shared/base/Language.h"

#include <QActionGroup>

namespace redoscope::ui {
namespace {

QString inChosenLanguage(const char* source) {
    return textIn(languageOfSetting(languageSetting()), "LanguageMenu", source);
}

} // namespace

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("Lan&guage"), parent) {
    auto* choices = new QActionGroup(this);
    const auto offer = [&](const QString& code, const QString& text) {
        QAction* action = choices->addAction(addAction(text));
        action->setObjectName("language-" + (code.isEmpty() ? "system" : code));
        action->setCheckable(true);
        action->setChecked(code == languageSetting());
        connect(action, &QAction::triggered, this, [this, code] {
            storeLanguageSetting(code);
            Q_EMIT chosen(languageOfSetting(code) != languageInUse());
        });
    };
    offer({}, tr("As the &System"));
    for (const Language& language : languages()) {
        offer(language.code, language.name);
    }
    addSeparator();
    addAction(tr("Translated by a language model"))->setEnabled(false);
}

QString LanguageMenu::restartNotice() {
    return inChosenLanguage(
        QT_TR_NOOP("The language changes at the next start. A restart opens the same files again."));
}

QString LanguageMenu::restartOffer() {
    return inChosenLanguage(QT_TR_NOOP("Restart Now"));
}

} // namespace redoscope::ui
