#pragma once

#include "core/session/Session.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/review/ReviewDialog.h"
#include "ui/views/restore/ChosenRows.h"
#include "ui/views/restore/RestoreDraft.h"

class QTabWidget;
class QTextEdit;

namespace redoscope::ui {

class OracleWaysView;
class RestoreForm;
class ScriptPreview;
class VerdictView;

/// Saves rows as they were, as a script or as files for SQL*Loader.
class RestoreDialog : public ReviewDialog {
    Q_OBJECT

public:
    /// The document's snapshot must have a recovery.
    RestoreDialog(const RowsRequest& request, const Context& context, QWidget* parent);

private:
    void prepare(Stage stage) override;
    bool isPrepared() const override { return m_draft.has_value(); }
    void giveUp(const QString& reason, ColorRole color) override;
    void stopped(bool wasSaving) override;
    QString saveButtonText() const override;
    bool maySave() const override;
    QStringList filesToSave() const override;
    void save() override;

    QWidget* createChoices();
    QWidget* createReview();
    /// The three steps of prepare(). Each goes on to the next, and is skipped while its result holds.
    void listChoices();
    void chooseRows();
    void draft();
    void takeRows(std::shared_ptr<const ChosenRows> chosen);
    void review(RestoreDraft draft);
    void showReport();
    void showUnknowns(const Messages& unknowns);
    void tellOfSaving(const RestoreDraft::Saved& saved);
    void clearReview(const QString& reason);
    void summarize();
    QString countsText() const;
    bool hasRows() const;
    bool isIncomplete() const;

    RowsRequest m_request;
    Snapshot m_snapshot;
    Session m_session;
    /// These are for the present choices, once they are ready.
    std::shared_ptr<const ChosenRows> m_chosen;
    std::optional<RestoreDraft> m_draft;

    RestoreForm* m_form;
    Label* m_unknownsTitle;
    QTextEdit* m_unknowns;
    VerdictView* m_verdict;
    Label* m_counts;
    QTabWidget* m_tabs;
    ScriptPreview* m_preview;
    OracleWaysView* m_ways;
    QPushButton* m_showRows;
};

} // namespace redoscope::ui
