#pragma once

#include <QObject>

namespace redoscope {
struct OpenRequest;
}

namespace redoscope::ui {

class Document;

/// The cases, and the sets of logs with their dictionaries, opened last; newest first, and remembered between runs.
class RecentList : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QStringList paths;
        QStringList dictionaries;

        /// The name of the first file or folder, with a count of the others.
        QString name() const;
        QString folder() const;
        OpenRequest request() const;
    };

    explicit RecentList(const Document& document);

    const QList<Entry>& entries() const { return m_entries; }
    void clear();
    void noteCase(const QString& path);

Q_SIGNALS:
    void changed();
    /// The menu and the start page send this when an entry is clicked.
    void chosen(const OpenRequest& request) const;

private:
    void note(const OpenRequest& request);
    void store();

    QList<Entry> m_entries;
};

} // namespace redoscope::ui
