#include "ui/views/case/CaseCommands.h"

#include "ui/shared/base/Banner.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/case/Bookmarks.h"
#include "ui/views/case/CaseState.h"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>

#include <algorithm>

namespace redoscope::ui {

CaseCommands::CaseCommands(const Context& context, CaseState& state, Banner& banner, QWidget& window)
    : m_context(context), m_state(state), m_banner(banner), m_window(window) {
    CommandRegistry& commands = context.commands;
    QAction* openCase = commands.add(MenuGroup::FileCase, "openCase", tr("Open Case…"));
    QAction* saveCase = commands.add(MenuGroup::FileCase, "saveCase", tr("Save Case"), tr("Ctrl+Shift+S"));
    QAction* saveCaseAs = commands.add(MenuGroup::FileCase, "saveCaseAs", tr("Save Case As…"));
    QAction* bookmark = commands.add(MenuGroup::Go, "bookmark", tr("Add Book&mark"), tr("Ctrl+B"), "bookmark");
    commands.enableWithLogs(saveCase);
    commands.enableWithLogs(saveCaseAs);
    bookmark->setEnabled(false);

    connect(openCase, &QAction::triggered, this,
            [this] { ask(tr("Open a Case"), false, [this](const QString& path) { open(path); }); });
    for (QAction* command : {saveCase, saveCaseAs}) {
        connect(command, &QAction::triggered, this, [this, askForName = command == saveCaseAs] {
            m_afterSaving = {};
            save(askForName);
        });
    }
    connect(bookmark, &QAction::triggered, this, &CaseCommands::addBookmark);
    connect(&context.state, &ViewState::focusChanged, this, [this, bookmark] {
        const Focus& focus = m_context.state.focus();
        bookmark->setEnabled(focus != Focus{} && !std::holds_alternative<BlockPosition>(focus));
    });
    connect(&state, &CaseState::inputsMissing, this, &CaseCommands::tellOfMissing);
    connect(&state, &CaseState::filterRefused, this, &CaseCommands::tellOfFilter);
    connect(&context.state, &ViewState::criteriaChanged, this, [this] {
        if (m_context.state.criteria().unparsedFilter.empty() && std::exchange(m_tellsOfFilter, false)) {
            tellOfMissing(m_missing, true);
        }
    });
    connect(&state, &CaseState::openFailed, this,
            [this](const QString& cause) { m_banner.post({Banner::Topic::Case, Severity::Error, cause}); });
    connect(
        &context.saver, &FileSaver::saved, this,
        [this] {
            if (m_afterSaving && !m_state.isModified()) {
                std::exchange(m_afterSaving, {})();
            }
        },
        Qt::QueuedConnection);
}

void CaseCommands::open(const QString& path) {
    afterSettlingFindings([this, path] { m_state.open(path); });
}

void CaseCommands::afterSettlingFindings(const std::function<void()>& then) {
    if (!m_state.isModified()) {
        then();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Unsaved Case"),
                                tr("Your bookmarks, filters and notes are not saved."),
                                QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    if (m_context.document.hasLogs()) {
        box->setDefaultButton(box->addButton(QMessageBox::Save));
    }
    box->setAttribute(Qt::WA_DeleteOnClose);
    const auto answered = [this, then](int answer) {
        if (answer == QMessageBox::Discard) {
            then();
        } else if (answer == QMessageBox::Save) {
            m_afterSaving = then;
            save(false);
        }
    };
    connect(box, &QDialog::finished, this, answered, Qt::QueuedConnection);
    box->open();
}

void CaseCommands::save(bool askForName) {
    if (!askForName && !m_state.path().isEmpty()) {
        m_state.save(m_state.path());
        return;
    }
    m_context.saver.askForPath(tr("Save the Case"), tr("case"), {tr("Redoscope case (*.redocase)")},
                               [this](const QString& path) { m_state.save(path); });
}

void CaseCommands::addBookmark() {
    const Snapshot& snapshot = m_context.document.snapshot();
    const auto mark = bookmarkOf(m_context.state.focus(), *snapshot.index, *snapshot.dictionary);
    Findings findings = m_state.findings();
    if (mark &&
        std::ranges::none_of(findings.bookmarks, [&](const Bookmark& other) { return isSamePlace(other, *mark); })) {
        findings.bookmarks.insert(std::ranges::upper_bound(findings.bookmarks, mark->scn, {}, &Bookmark::scn), *mark);
        m_state.setFindings(findings);
    }
}

void CaseCommands::tellOfMissing(const QStringList& paths, bool opens) {
    m_missing = paths;
    m_tellsOfFilter = false;
    if (paths.isEmpty()) {
        m_banner.withdraw(Banner::Topic::Case);
        return;
    }
    const QString what =
        paths.size() == 1 ? paths.front() : tr("%1 and %2 more").arg(paths.front()).arg(paths.size() - 1);
    const auto locate = [this] {
        ask(tr("Where Are the Files Now?"), true, [this](const QString& folder) { m_state.locate(folder); });
    };
    m_banner.post({Banner::Topic::Case,
                   opens ? Severity::Warning : Severity::Error,
                   (opens ? tr("The case is open without some of its files, which were not found: %1")
                          : tr("The logs of this case were not found: %1"))
                       .arg(what),
                   {{tr("Locate Them…"), locate}}});
}

void CaseCommands::tellOfFilter(const QString& cause) {
    m_tellsOfFilter = true;
    m_banner.post({Banner::Topic::Case, Severity::Error,
                   tr("Nothing is listed until you correct the filter of this case, “%1”: %2")
                       .arg(oneLine(m_context.state.criteria().unparsedFilter), cause)});
}

void CaseCommands::ask(const QString& title, bool folder, const std::function<void(const QString&)>& then) {
    auto* dialog = new QFileDialog(&m_window, title, QFileInfo(m_state.path()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    if (!folder) {
        dialog->setNameFilters({tr("Redoscope case (*.redocase)"), tr("All files (*)")});
    }
    connect(dialog, &QFileDialog::fileSelected, this, then);
    dialog->open();
}

} // namespace redoscope::ui
