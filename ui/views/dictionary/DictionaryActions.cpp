#include "ui/views/dictionary/DictionaryActions.h"

#include "core/analysis/filter/UnnamedObjects.h"
#include "core/model/changes/Names.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/dictionary/DictionarySaving.h"
#include "ui/views/dictionary/DictionarySettingsDialog.h"
#include "ui/views/dictionary/NamingDialog.h"

#include <QAction>
#include <QFileDialog>

namespace redoscope::ui {

DictionaryActions::DictionaryActions(const Context& context, QWidget& window, const Commands& commands)
    : m_context(context), m_window(window), m_commands(commands) {
    connect(commands.nameTable, &QAction::triggered, this, [this] {
        if (const auto key = nameableObject()) {
            openNamingDialog(*key);
        }
    });
    connect(commands.saveNames, &QAction::triggered, this,
            [this] { askForPath(tr("Save the Typed-in Names"), "names.dictionary", &DictionaryActions::saveNamesTo); });
    connect(commands.saveExportScript, &QAction::triggered, this, [this] {
        askForPath(tr("Save the Dictionary Export Script"), "export-dictionary.sql",
                   &DictionaryActions::saveExportScriptTo);
    });
    connect(context.commands.add(MenuGroup::FileLogs, "dictionarySettings", tr("&Dictionary Settings…")),
            &QAction::triggered, this, &DictionaryActions::openSettings);
    for (const JobSlot* job : {&m_namesJob, &m_scriptJob}) {
        connect(job, &JobSlot::failed, this, &DictionaryActions::reportFailure);
    }
    connect(&context.state, &ViewState::focusChanged, this, &DictionaryActions::updateAvailability);
    connect(&context.document, &Document::activityChanged, this, &DictionaryActions::updateAvailability);
    updateAvailability();
}

void DictionaryActions::openNamingDialog(ObjectKey key) {
    DictionaryState* state = &m_context.document.dictionaryState();
    auto* dialog = new NamingDialog(m_context.document.snapshot(), key, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (state->typedNames().contains(key)) {
        dialog->offerToForget();
    }
    connect(dialog, &QDialog::accepted, state,
            [=] { state->setTypedName(key, std::make_shared<const TableDefinition>(dialog->table())); });
    connect(dialog, &NamingDialog::forgetRequested, state, [=] { state->setTypedName(key, nullptr); });
    connect(&m_context.document, &Document::logsReplaced, dialog, &QDialog::reject);
    dialog->open();
}

void DictionaryActions::openSettings() {
    Document* document = &m_context.document;
    auto* dialog = new DictionarySettingsDialog(document->request().dictionaryChoices, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, document, [=] { document->setDictionaryChoices(dialog->choices()); });
    dialog->open();
}

std::optional<ObjectKey> DictionaryActions::nameableObject() const {
    const Snapshot& snapshot = m_context.document.snapshot();
    const auto* id = std::get_if<ChangeId>(&m_context.state.focus());
    if (id == nullptr || snapshot.index == nullptr) {
        return std::nullopt;
    }
    const ChangeEntry change = snapshot.index->changes()[*id];
    const ObjectKey key{change.container, change.object};
    const bool nameable = needsTableName(change) && (tableOf(change, *snapshot.dictionary) == nullptr ||
                                                     typedNamesIn(*snapshot.dictionary).contains(key));
    return nameable ? std::optional(key) : std::nullopt;
}

void DictionaryActions::updateAvailability() {
    const Document& document = m_context.document;
    m_commands.nameTable->setEnabled(nameableObject().has_value());
    m_commands.saveNames->setEnabled(document.hasLogs() && !document.dictionaryState().isLearning() &&
                                     !typedNamesIn(*document.snapshot().dictionary).empty());
}

void DictionaryActions::askForPath(const QString& title, const QString& suggestion,
                                   void (DictionaryActions::*save)(const QString&)) {
    auto* dialog = new QFileDialog(&m_window, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    connect(dialog, &QFileDialog::fileSelected, this, save);
    connect(&m_context.document, &Document::logsReplaced, dialog, &QDialog::reject);
    dialog->open();
}

void DictionaryActions::reportFailure(const QString& cause) {
    Q_EMIT reported(Severity::Error, tr("Nothing was saved. %1").arg(cause));
}

void DictionaryActions::saveNamesTo(const QString& path) {
    m_namesJob.start(
        [this, path, session = m_context.document.session(), snapshot = m_context.document.snapshot()](const Job& job) {
            job.post([this, path, snapshot, result = saveTypedNames(session, nativePath(path))] {
                if (!result) {
                    reportFailure(problemText(result.error()));
                    return;
                }
                m_context.document.dictionaryState().noteSaved(snapshot);
                Q_EMIT reported(Severity::Notice,
                                tr("The names are saved in %1. Load it as a dictionary to use them again.").arg(path));
            });
        });
}

void DictionaryActions::saveExportScriptTo(const QString& path) {
    m_scriptJob.start([this, path, session = m_context.document.session()](const Job& job) {
        job.post([this, path, result = saveExportScript(session, nativePath(path))] {
            if (!result) {
                reportFailure(problemText(result.error()));
                return;
            }
            Q_EMIT reported(Severity::Notice,
                            tr("Saved as %1. Run it in SQL*Plus, then load the file that it spools. It only reads the "
                               "dictionary, but no Oracle database has run it yet, so read it first.")
                                .arg(path));
        });
    });
}

} // namespace redoscope::ui
