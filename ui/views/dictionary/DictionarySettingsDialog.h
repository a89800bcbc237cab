#pragma once

#include "core/dictionary/Dictionary.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace redoscope::ui {

/// Asks for what the dictionaries leave open: the two character sets, and their container.
class DictionarySettingsDialog : public QDialog {
    Q_OBJECT

public:
    DictionarySettingsDialog(const DictionaryChoices& choices, QWidget* parent);

    DictionaryChoices choices() const;

private:
    QComboBox* m_characterSet;
    QComboBox* m_nationalCharacterSet;
    QSpinBox* m_container;
};

} // namespace redoscope::ui
