#pragma once

#include "ui/shared/document/Context.h"

#include <QObject>
#include <QStringList>

#include <functional>

namespace redoscope::ui {

class Banner;
class CaseState;

/// The commands that open, save and add to a case, and the questions and messages that go with them.
class CaseCommands : public QObject {
    Q_OBJECT

public:
    CaseCommands(const Context& context, CaseState& state, Banner& banner, QWidget& window);

    void open(const QString& path);
    /// Runs `then` at once, or else when the user has saved or given up the findings.
    void afterSettlingFindings(const std::function<void()>& then);

private:
    void save(bool askForName);
    void addBookmark();
    void tellOfFilter(const QString& cause);
    void tellOfMissing(const QStringList& paths, bool opens);
    void ask(const QString& title, bool folder, const std::function<void(const QString&)>& then);

    Context m_context;
    CaseState& m_state;
    Banner& m_banner;
    QWidget& m_window;
    /// The banner tells of these again when the filter has been corrected.
    QStringList m_missing;
    bool m_tellsOfFilter = false;
    /// What waits for the case to be saved.
    std::function<void()> m_afterSaving;
};

} // namespace redoscope::ui
