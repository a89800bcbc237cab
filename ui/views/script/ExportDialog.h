#pragma once

#include "ui/shared/document/Context.h"
#include "ui/shared/review/ReviewDialog.h"
#include "ui/views/script/ScriptExport.h"
#include "ui/views/script/ScriptScope.h"

namespace redoscope::ui {

class ExportForm;
struct RestoreOffer;
class ScriptReview;

/// Exports what was highlighted or shown when it opened.
class ExportDialog : public ReviewDialog {
    Q_OBJECT

public:
    ExportDialog(ScriptScope scope, const Context& context, ScriptDirection direction, QWidget* parent);

private:
    void prepare(Stage stage) override;
    bool isPrepared() const override { return m_script.has_value(); }
    void giveUp(const QString& reason, ColorRole color) override;
    void stopped(bool wasSaving) override;
    QString saveButtonText() const override;
    bool maySave() const override;
    QStringList filesToSave() const override;
    void save() override;

    void make(ScriptScope::Kind kind, ScriptOptions options);
    void showSubject();
    void review(PreparedScript script, const std::string& preview, const QString& whyEmpty);
    void offerRestore(const RestoreOffer& offer);
    void summarize();
    /// Whether the chosen scope can have a script at all.
    bool hasScope() const;
    bool hasStatements() const;
    bool isIncomplete() const;
    QString countsText() const;
    std::uint64_t leftOut() const;

    ScriptExport m_export;
    std::shared_ptr<const ScriptScope> m_scope;
    /// What the highlighted rows are, once a job has counted them.
    QString m_nameOfPicks;
    /// The script for the present choices, once it is ready.
    std::optional<PreparedScript> m_script;
    ExportForm* m_form;
    ScriptReview* m_review;
    /// It shows where DDL cannot be undone, but what it removed can be restored.
    QPushButton* m_restore;
    ViewState& m_state;
};

} // namespace redoscope::ui
