#pragma once

#include "core/output/restore/Restore.h"
#include "ui/views/restore/ChosenRows.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QRadioButton;

namespace redoscope::ui {

class Label;

/// The choices for a restore.
class RestoreForm : public QWidget {
    Q_OBJECT

public:
    explicit RestoreForm(const RowsRequest& request);

    bool hasChoices() const { return !m_choices.empty(); }
    void setChoices(std::vector<RowsChoice> choices);
    /// Proposes a destination and names, unless the user has chosen their own for this table.
    void propose(const ChosenRows& chosen);
    /// Shows the choices to which the reasons of the verdict point. One that is ticked stays.
    void offerRemedies(const Verdict& verdict, bool needsConfirmation);

    /// The choices must have been set.
    RowsRequest request() const;
    /// The error says what is wrong with something that was typed.
    tl::expected<RestoreOptions, QString> options() const;
    bool isForLoader() const;
    /// A file, or for SQL*Loader a folder.
    QString path() const;

Q_SIGNALS:
    void requestChanged();
    /// The rows stay the same, but are written differently.
    void optionsChanged();
    void pathChanged();

private:
    void nameParts();
    void layOut();
    void connectParts();
    void followDestination(bool isSideTable);
    void updateAvailability();
    void suggestPath();
    void browse();

    QFormLayout* m_layout;
    Label* m_choiceLabel;
    QComboBox* m_choice;
    Label* m_others;
    QRadioButton* m_ownTable;
    QRadioButton* m_sideTable;
    QLineEdit* m_sideName;
    QCheckBox* m_create;
    QCheckBox* m_includeIncomplete;
    QCheckBox* m_confirm;
    QComboBox* m_format;
    QCheckBox* m_commit;
    QLineEdit* m_target;
    Label* m_pathLabel;
    QLineEdit* m_path;

    std::vector<RowsChoice> m_choices;
    bool m_isOwnDestination = false;
    bool m_isDropped = false;
    /// The proposed name of the file or folder, without a suffix, and the path that was last made of it.
    QString m_stem;
    QString m_suggestedPath;
};

} // namespace redoscope::ui
