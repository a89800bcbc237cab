#pragma once

#include "core/output/script/Script.h"
#include "ui/views/script/ScriptScope.h"

#include <QWidget>

#include <tl/expected.hpp>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QRadioButton;
class QSpinBox;

namespace redoscope::ui {

/// The choices for an export.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    ExportForm(const ScriptScope& scope, ScriptDirection direction, SqlFlavor flavor);

    /// Nothing while the user has yet to choose.
    std::optional<ScriptScope::Kind> scope() const;
    bool isUndo() const;
    /// The error says what is wrong with something that was typed.
    tl::expected<ScriptOptions, QString> options(const Dictionary& dictionary) const;
    QString path() const;

Q_SIGNALS:
    /// A choice has changed that makes the script different.
    void optionsChanged();
    void pathChanged();

private:
    void chooseScope(const ScriptScope& scope);
    void display(const ScriptOptions& options);
    void nameParts();
    void layOut(SqlFlavor flavor);
    void connectParts();
    void updateAvailability();
    void browse();
    void suggestName();
    void matchNameToCompression();

    QRadioButton* m_shown;
    QRadioButton* m_picked;
    QRadioButton* m_redo;
    QRadioButton* m_undo;
    QCheckBox* m_wholeTransactions;
    QCheckBox* m_includeOpen;
    QCheckBox* m_includeIncomplete;
    QCheckBox* m_includeDdl;
    QCheckBox* m_includeDrops;
    QComboBox* m_dialect;
    QComboBox* m_match;
    QLineEdit* m_keys;
    QLineEdit* m_onlyColumns;
    QLineEdit* m_remaps;
    QLineEdit* m_tableRemaps;
    QLineEdit* m_target;
    QLineEdit* m_identityTables;
    QComboBox* m_commit;
    QSpinBox* m_commitEvery;
    QComboBox* m_split;
    QSpinBox* m_splitSize;
    QLineEdit* m_path;
    QCheckBox* m_compressed;
    QString m_suggestion;
};

} // namespace redoscope::ui
