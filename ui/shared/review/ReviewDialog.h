#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/theme/ColorRole.h"

#include <QDialog>

class QHBoxLayout;
class QProgressBar;

namespace redoscope::ui {

class Label;

/// A dialog that makes a script anew whenever a choice changes, so that its verdict is on screen before it is saved.
/// This part has the first line, the buttons, and the steps from making the script to saving it.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    /// While it saves, it cancels that and stays open.
    void reject() override;

protected:
    enum class Stage : std::uint8_t {
        Idle,
        Preparing,
        /// Saving was asked for early. It goes on only if the script turns out to be exact.
        PreparingToSave,
        Confirming,
        Saving,
    };

    explicit ReviewDialog(QWidget* parent);

    /// Call it once. Both widgets are disabled while a file is written.
    void arrange(QWidget* form, QWidget* review);
    /// Adds a button before those that save and close. The Enter key never presses it.
    QPushButton* addButton(const char* name, const QString& text);
    void setSubject(const QString& text);
    /// The focus would else begin on a choice, which a stray key could change.
    void focusButtons();

    Stage stage() const { return m_stage; }
    void enter(Stage stage, const QString& status, ColorRole color = ColorRole::Text);
    void updateButtons();
    /// Goes on from the button that saves: it waits for the script, or asks about a file, or saves.
    void proceed();
    void finishSaving(const QString& status, ColorRole color);

    JobSlot& jobs() { return m_job; }
    std::function<void(std::uint64_t, std::uint64_t)> progressOf(const Job& job);

    /// Starts to make the script for the present choices, and enters that stage.
    virtual void prepare(Stage stage) = 0;
    virtual bool isPrepared() const = 0;
    /// Says why there is no script, and enters the idle stage.
    virtual void giveUp(const QString& reason, ColorRole color) = 0;
    /// The user has stopped the making of the script, or its saving.
    virtual void stopped(bool wasSaving) = 0;
    virtual QString saveButtonText() const = 0;
    virtual bool maySave() const = 0;
    /// The files that save() would write, or replace.
    virtual QStringList filesToSave() const = 0;
    /// Starts the job that writes them.
    virtual void save() = 0;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isSaving() const { return m_stage == Stage::Saving || m_stage == Stage::PreparingToSave; }
    void beginSaving();
    void stop();

    Stage m_stage = Stage::Idle;
    Label* m_subject;
    QList<QWidget*> m_lockedWhileSaving;
    QHBoxLayout* m_moreButtons;
    QProgressBar* m_progress;
    Label* m_status;
    QPushButton* m_stop;
    QPushButton* m_replace;
    QPushButton* m_go;
    QPushButton* m_close;
    JobSlot m_job;
};

} // namespace redoscope::ui
