#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace redoscope::ui {

/// Queries to start from: ours, and those that the user ran before.
class QueryLibrary {
    Q_DECLARE_TR_FUNCTIONS(QueryLibrary)

public:
    struct Example {
        QString title;
        QString sql;
    };

    static std::vector<Example> examples();

    /// The queries that the user ran, newest first. They are kept between runs.
    static QStringList history();
    static void remember(const QString& query);
    static void clearHistory();
};

} // namespace redoscope::ui
