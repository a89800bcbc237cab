#pragma once

#include "core/base/Identifiers.h"
#include "core/base/Problem.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"

class QAction;

namespace redoscope::ui {

/// Carries out the commands that name a table, save the names or the export script, and ask for the settings.
class DictionaryActions : public QObject {
    Q_OBJECT

public:
    struct Commands {
        QAction* nameTable;
        QAction* saveNames;
        QAction* saveExportScript;
    };

    DictionaryActions(const Context& context, QWidget& window, const Commands& commands);

    void openNamingDialog(ObjectKey key);

Q_SIGNALS:
    /// Tells whether saving succeeded.
    void reported(redoscope::Severity severity, const QString& text);

private:
    /// The object of the selected change, if the user may name it.
    std::optional<ObjectKey> nameableObject() const;
    void openSettings();
    void updateAvailability();
    void askForPath(const QString& title, const QString& suggestion, void (DictionaryActions::*save)(const QString&));
    void reportFailure(const QString& cause);
    void saveNamesTo(const QString& path);
    void saveExportScriptTo(const QString& path);

    Context m_context;
    QWidget& m_window;
    Commands m_commands;
    JobSlot m_namesJob;
    JobSlot m_scriptJob;
};

} // namespace redoscope::ui
