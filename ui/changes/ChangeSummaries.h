#pragma once

#include "core/index/Entries.h"
#include "ui/base/JobSlot.h"

#include <QCache>

namespace redoscope::ui {

class Listing;

/// One line about the values of each change. They have to be read from the logs, so they are fetched on a worker when
/// first asked for, and only the latest few thousand are kept.
class ChangeSummaries : public QObject {
    Q_OBJECT

public:
    explicit ChangeSummaries(const Listing& listing);

    /// An ellipsis until it has arrived.
    QString summary(ChangeId change);

Q_SIGNALS:
    void arrived();

private:
    void fetch();

    const Listing& m_listing;
    QCache<std::uint32_t, QString> m_cache;
    std::vector<ChangeId> m_wanted;
    bool m_fetching = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
