#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/views/dictionary/DictionaryContents.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QTabBar;

namespace redoscope::ui {

class CellTableModel;
class CompactTableView;
class Label;
class PlaceholderStack;
class TableDetails;

/// Lists the tables of the dictionary, and the objects in the logs that it does not name.
class DictionaryBrowser : public QWidget {
    Q_OBJECT

public:
    DictionaryBrowser();

    /// Nothing is worked out while the browser is hidden.
    void setSnapshot(Snapshot snapshot);
    void listUnnamed();

Q_SIGNALS:
    /// For an object without a name, or one whose name was typed in.
    void namingRequested(redoscope::ObjectKey key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createListSide();
    QWidget* createDetailSide();

    void refresh();
    bool listsUnnamed() const;
    void fillList();
    void explainIfEmpty();
    void showCurrent();
    void showTable(const OutlinedTable& table);
    void showUnnamed(const UnnamedObject& object);
    void offerNaming(std::optional<ObjectKey> key, const QString& caption = {});

    Snapshot m_snapshot;
    /// Whether `m_contents` is of that snapshot.
    bool m_upToDate = false;
    std::shared_ptr<const DictionaryContents> m_contents;
    std::shared_ptr<const DictionaryContents::Matches> m_matches;
    /// With this, the table on screen is found again when the list is rebuilt.
    std::pair<std::optional<ContainerId>, ObjectId> m_shownTable;
    std::optional<ObjectKey> m_nameable;

    QLineEdit* m_search;
    QTabBar* m_tabs;
    CellTableModel* m_list;
    CompactTableView* m_listView;
    PlaceholderStack* m_listStack;
    Label* m_title;
    Label* m_identity;
    QPushButton* m_name;
    TableDetails* m_details;
    PlaceholderStack* m_detailStack;
    JobSlot m_job;
};

} // namespace redoscope::ui
