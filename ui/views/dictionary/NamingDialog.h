#pragma once

#include "core/base/Identifiers.h"
#include "core/dictionary/TableDefinition.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Snapshot.h"

#include <QDialog>

class QDialogButtonBox;
class QLineEdit;

namespace redoscope {
struct ObjectSample;
}

namespace redoscope::ui {

class ColumnDraftModel;
class CompactTableView;
class Label;
class NamingPreview;

/// Lets the user name one object and its columns, starting from what was typed in before or from guesses.
class NamingDialog : public QDialog {
    Q_OBJECT

public:
    /// The snapshot must have logs.
    NamingDialog(const Snapshot& snapshot, ObjectKey key, QWidget* parent = nullptr);
    ~NamingDialog() override;

    /// The definition as typed so far; it is complete once the dialog is accepted.
    TableDefinition table() const;
    /// Adds a button that asks for the names to be taken away again.
    void offerToForget();

Q_SIGNALS:
    void forgetRequested();

private:
    QLayout* createNameFields();
    QWidget* createColumnEditor();
    QWidget* createPreview();

    void startFrom(std::shared_ptr<const ObjectSample> sample);
    void followEdit();
    QString error() const;
    void showVerdict();

    ObjectKey m_key;
    /// What was typed in before, if anything.
    TableDefinition m_earlier;
    /// Null until the logs have been read.
    std::shared_ptr<const ObjectSample> m_sample;

    Label* m_summary;
    QLineEdit* m_owner;
    QLineEdit* m_name;
    ColumnDraftModel* m_columns;
    CompactTableView* m_columnView;
    QPushButton* m_add;
    QPushButton* m_remove;
    QPushButton* m_confirmAll;
    NamingPreview* m_preview;
    Label* m_verdict;
    QDialogButtonBox* m_buttons;
    QPushButton* m_accept;
    JobSlot m_sampleJob;
};

} // namespace redoscope::ui
