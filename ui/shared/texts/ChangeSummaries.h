#pragma once

#include "core/model/index/Entries.h"
#include "ui/shared/base/JobSlot.h"

#include <QCache>

namespace redoscope::ui {

class Listing;

/// One line about the values of each change. They have to be read from the logs, so they are fetched on a worker when
/// first asked for, and only the latest few thousand are kept.
class ChangeSummaries : public QObject {
    Q_OBJECT

public:
    explicit ChangeSummaries(const Listing& listing);

    struct Summary {
        QString values;
        /// Empty if the change has none.
        QString rowId;
        /// The filter conditions that "filter by this" offers.
        std::vector<std::string> conditions;
    };

    /// Gives an ellipsis until the summary has been read.
    Summary operator[](ChangeId change);
    QString summary(ChangeId change) { return (*this)[change].values; }

Q_SIGNALS:
    void arrived();

private:
    void fetch();

    const Listing& m_listing;
    QCache<std::uint32_t, Summary> m_cache;
    std::vector<ChangeId> m_wanted;
    bool m_fetching = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
