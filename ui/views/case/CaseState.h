#pragma once

#include "core/analysis/filter/TypedNames.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/views/case/InputSearch.h"

#include <set>

namespace redoscope::ui {

/// The case in the window: its findings, the file that it has, and the jobs that open and save it.
class CaseState : public QObject {
    Q_OBJECT

public:
    explicit CaseState(const Context& context);

    /// Drops the findings in hand, so ask first if isModified(). `folder` is another place to look for the logs.
    void open(const QString& path, const QString& folder = {});
    /// Looks for what open() did not find. The findings in hand stay.
    void locate(const QString& folder);
    /// There must be logs.
    void save(const QString& path);

    /// Empty until it is saved or opened.
    const QString& path() const { return m_path; }
    bool isModified() const { return m_findings != m_saved; }

    const Findings& findings() const { return m_findings; }
    void setFindings(Findings findings);

Q_SIGNALS:
    void findingsChanged();
    /// The path has changed, or whether the case is modified.
    void statusChanged();
    /// It has been opened from the file, or saved to it.
    void filed(const QString& path);
    void openFailed(const QString& cause);
    /// The case is open, but nothing is listed.
    void filterRefused(const QString& cause);
    /// With `opens`, the case opens without them.
    void inputsMissing(const QStringList& paths, bool opens);

private:
    struct Opening {
        QString path;
        Case content;
        FoundInputs inputs;
        TypedNames names;
    };

    void adopt(Opening opening);
    void takeNewLogs();
    std::set<CaseLog> openLogs() const;

    Context m_context;
    QString m_path;
    Findings m_findings;
    Findings m_saved;
    /// The inputs of the case that were not found. They stay in it.
    std::vector<CaseInput> m_missing;
    std::set<CaseLog> m_logs;
    /// A case that has been read, and waits for its logs to open.
    std::optional<Opening> m_opening;
    /// The case file of which inputs are missing.
    QString m_incomplete;
    bool m_keepsFindings = false;
    QMetaObject::Connection m_saving;
    JobSlot m_job;
};

} // namespace redoscope::ui
