#include "ui/shared/review/ReviewDialog.h"

#include "ui/shared/base/Label.h"
#include "ui/shared/theme/Theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

#include <utility>

namespace redoscope::ui {

ReviewDialog::ReviewDialog(QWidget* parent)
    : QDialog(parent), m_subject(new Label), m_moreButtons(new QHBoxLayout), m_progress(new QProgressBar),
      m_status(new Label), m_stop(new QPushButton(tr("Stop Preview"))), m_replace(new QPushButton(tr("Re&place"))),
      m_go(new QPushButton), m_close(new QPushButton) {
    m_subject->setObjectName("subject");
    m_status->setObjectName("status");
    m_progress->setObjectName("scriptProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_stop->setObjectName("stopPreview");
    m_replace->setObjectName("replace");
    m_go->setObjectName("go");
    m_go->installEventFilter(this);
    m_close->setObjectName("close");

    connect(m_go, &QPushButton::clicked, this, &ReviewDialog::proceed);
    connect(m_replace, &QPushButton::clicked, this, &ReviewDialog::beginSaving);
    connect(m_close, &QPushButton::clicked, this, &ReviewDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, &ReviewDialog::stop);
    connect(&m_job, &JobSlot::failed, this, [this](const QString& cause) {
        if (isPrepared()) {
            enter(Stage::Idle, tr("Nothing was written. %1").arg(cause), ColorRole::Error);
        } else {
            giveUp(tr("The script could not be made. %1").arg(cause), ColorRole::Error);
        }
    });
}

void ReviewDialog::reject() {
    if (isSaving()) {
        stop();
    } else {
        m_job.cancel();
        QDialog::reject();
    }
}

// The button can gain its "Anyway" between the halves of a double click, or while a key is held.
bool ReviewDialog::eventFilter(QObject* watched, QEvent* event) {
    const bool repeats = event->type() == QEvent::MouseButtonDblClick ||
                         (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->isAutoRepeat() &&
                          static_cast<QKeyEvent*>(event)->key() != Qt::Key_Tab);
    return (watched == m_go && repeats) || QDialog::eventFilter(watched, event);
}

void ReviewDialog::arrange(QWidget* form, QWidget* review) {
    m_lockedWhileSaving << form << review;
    const int digit = fontMetrics().horizontalAdvance(u'0');
    m_subject->setFont(headingFont(1.15));
    m_subject->setWordWrap(true);
    m_subject->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setWordWrap(true);
    m_progress->setFixedWidth(digit * 24);
    m_progress->setTextVisible(false);
    m_stop->setAutoDefault(false);
    m_replace->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_go, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_close, QDialogButtonBox::RejectRole);

    auto* panes = new QHBoxLayout;
    panes->setSpacing(20);
    panes->addWidget(form, 0,
                     form->sizePolicy().verticalPolicy() == QSizePolicy::Expanding ? Qt::Alignment() : Qt::AlignTop);
    panes->addWidget(review, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(m_progress);
    foot->addWidget(m_stop);
    // Replace has a place and a key of its own, so that no gesture both asks and confirms.
    foot->addWidget(m_replace);
    foot->addLayout(m_moreButtons);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->addWidget(m_subject);
    column->addLayout(panes, 1);
    column->addLayout(foot);
    m_go->setDefault(true);
    resize(QSize(digit * 150, fontMetrics().height() * 44).boundedTo(screen()->availableSize() * 0.9));
}

QPushButton* ReviewDialog::addButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setAutoDefault(false);
    m_moreButtons->addWidget(button);
    return button;
}

void ReviewDialog::setSubject(const QString& text) {
    m_subject->setText(text);
}

void ReviewDialog::focusButtons() {
    (m_go->isEnabled() ? m_go : m_close)->setFocus();
}

void ReviewDialog::proceed() {
    if (m_stage == Stage::Preparing) {
        enter(Stage::PreparingToSave, m_status->text(), ColorRole::Muted);
        return;
    }
    if (!isPrepared()) {
        prepare(Stage::PreparingToSave);
        return;
    }
    for (const QString& path : filesToSave()) {
        if (const QFileInfo file(path); file.isFile()) {
            enter(Stage::Confirming, tr("%1 exists. Replace it?").arg(file.fileName()), ColorRole::Warning);
            return;
        }
    }
    beginSaving();
}

void ReviewDialog::beginSaving() {
    enter(Stage::Saving, tr("Saving…"), ColorRole::Muted);
    save();
}

void ReviewDialog::finishSaving(const QString& status, ColorRole color) {
    enter(Stage::Idle, status, color);
    m_close->setFocus();
}

void ReviewDialog::stop() {
    m_job.cancel();
    stopped(isSaving());
}

void ReviewDialog::enter(Stage stage, const QString& status, ColorRole color) {
    if (std::exchange(m_stage, stage) != Stage::Preparing || stage != Stage::PreparingToSave) {
        m_progress->setValue(0);
    }
    for (QWidget* part : m_lockedWhileSaving) {
        part->setEnabled(!isSaving());
    }
    m_progress->setVisible(isSaving() || stage == Stage::Preparing);
    m_stop->setVisible(stage == Stage::Preparing);
    m_status->setText(status);
    m_status->setColorRole(color);
    m_replace->setVisible(stage == Stage::Confirming);
    updateButtons();
}

void ReviewDialog::updateButtons() {
    m_go->setText(saveButtonText());
    m_go->setEnabled(!isSaving() && maySave());
    m_close->setText(isSaving() ? tr("Cancel") : tr("Close"));
}

std::function<void(std::uint64_t, std::uint64_t)> ReviewDialog::progressOf(const Job& job) {
    return [this, &job, shown = 0](std::uint64_t done, std::uint64_t total) mutable {
        const auto percent = static_cast<int>(done * 100 / std::max<std::uint64_t>(total, 1));
        if (std::exchange(shown, percent) != percent) {
            job.post([this, percent] { m_progress->setValue(percent); });
        }
    };
}

} // namespace redoscope::ui
