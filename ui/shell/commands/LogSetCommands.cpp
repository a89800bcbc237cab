#include "ui/shell/commands/LogSetCommands.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/FollowingView.h"
#include "ui/shell/commands/RemoveLogsDialog.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileDialog>

namespace redoscope::ui {
namespace {

class LogSetCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(LogSetCommands)

public:
    LogSetCommands(const Context& context, QWidget& window)
        : QObject(&window), m_document(context.document), m_window(window),
          m_add(context.commands.add(MenuGroup::FileLogs, "addLogs", tr("&Add Logs…"))),
          m_remove(context.commands.add(MenuGroup::FileLogs, "removeLogs", tr("Re&move Logs…"))),
          m_follow(context.commands.add(MenuGroup::FileLogs, "follow", tr("Follo&w New Redo"), "F9")) {
        m_follow->setCheckable(true);
        m_follow->setStatusTip(
            tr("Watch the open folders and the current online log, and show new changes as they are written"));
        connect(m_add, &QAction::triggered, this, &LogSetCommands::askWhichToAdd);
        connect(m_remove, &QAction::triggered, this, &LogSetCommands::askWhichToRemove);
        connect(m_follow, &QAction::triggered, &m_document, &Document::setFollowing);
        connect(&m_document, &Document::activityChanged, this, &LogSetCommands::updateAvailability);
        updateAvailability();
    }

private:
    void updateAvailability() {
        const bool hasFiles = m_document.hasLogs() && m_document.snapshot().index->has(Capability::LogHeaders) &&
                              !m_document.request().paths.empty() && !m_document.isOpening();
        m_add->setEnabled(hasFiles);
        m_remove->setEnabled(hasFiles && m_document.snapshot().index->catalogue().logs().size() > 1);
        m_follow->setEnabled(m_document.isFollowing() || (hasFiles && !m_document.isIndexing()));
        m_follow->setChecked(m_document.isFollowing());
    }

    void show(QDialog& dialog) {
        dialog.setAttribute(Qt::WA_DeleteOnClose);
        connect(&m_document, &Document::logsReplaced, &dialog, &QDialog::reject);
        dialog.open();
    }

    void askWhichToAdd() {
        const QString near = displayPath(m_document.snapshot().index->catalogue().logs().back().name());
        auto* dialog = new QFileDialog(&m_window, tr("Add Logs"), QFileInfo(near).path());
        dialog->setFileMode(QFileDialog::ExistingFiles);
        connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& files) {
            std::vector<std::string> paths = m_document.request().paths;
            std::ranges::transform(files, std::back_inserter(paths), &nativePath);
            m_document.changeLogs(std::move(paths));
        });
        show(*dialog);
    }

    void askWhichToRemove() {
        auto* dialog = new RemoveLogsDialog(m_document.snapshot().index->catalogue(), &m_window);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { m_document.changeLogs(dialog->pathsLeftOf(m_document.request().paths)); });
        show(*dialog);
    }

    Document& m_document;
    QWidget& m_window;
    QAction* m_add;
    QAction* m_remove;
    QAction* m_follow;
};

} // namespace

void addLogSetCommands(const Context& context, QWidget& window) {
    new FollowingView(context, new LogSetCommands(context, window));
}

} // namespace redoscope::ui
