#include "ui/views/dictionary/DictionarySettingsDialog.h"

#include "core/types/CharacterSets.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

#include <limits>

namespace redoscope::ui {
namespace {

constexpr int noContainerChosen = -1;

QComboBox* createCharacterSetBox(CharacterSetRole role, CharacterSetId chosen, const QString& none) {
    auto* box = new QComboBox;
    box->addItem(none);
    for (const std::string& name : characterSetNames(role)) {
        box->addItem(fromUtf8(name));
    }
    box->setCurrentText(fromUtf8(nameOf(chosen)));
    return box;
}

CharacterSetId characterSetIn(const QComboBox& box) {
    return characterSetNamed(box.currentText().toStdString()).value_or(CharacterSetId::Unknown);
}

} // namespace

DictionarySettingsDialog::DictionarySettingsDialog(const DictionaryChoices& choices, QWidget* parent)
    : QDialog(parent),
      m_characterSet(createCharacterSetBox(CharacterSetRole::Database, choices.characterSet, tr("Not given"))),
      m_nationalCharacterSet(
          createCharacterSetBox(CharacterSetRole::National, choices.nationalCharacterSet, tr("Not given"))),
      m_container(new QSpinBox) {
    setWindowTitle(tr("Dictionary Settings"));
    m_characterSet->setObjectName("characterSet");
    m_nationalCharacterSet->setObjectName("nationalCharacterSet");
    m_container->setObjectName("dictionaryContainer");
    m_container->setRange(noContainerChosen, std::numeric_limits<std::uint16_t>::max());
    m_container->setSpecialValueText(tr("Not given"));
    m_container->setValue(choices.container ? toNumber(*choices.container) : noContainerChosen);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    // Problems and notes name the options of the command line, so the labels do too.
    auto* form = new QFormLayout(this);
    form->addRow(new Label(tr("These apply where a dictionary does not state its own."), ColorRole::Muted));
    form->addRow(tr("&Character set (--charset):"), m_characterSet);
    form->addRow(tr("&National character set (--national-charset):"), m_nationalCharacterSet);
    form->addRow(tr("CON_ID of the &dictionary (--dictionary-container):"), m_container);
    form->addRow(buttons);
}

DictionaryChoices DictionarySettingsDialog::choices() const {
    const int container = m_container->value();
    return {characterSetIn(*m_characterSet), characterSetIn(*m_nationalCharacterSet),
            container != noContainerChosen ? std::optional(static_cast<ContainerId>(container)) : std::nullopt};
}

} // namespace redoscope::ui
