#pragma once

#include <QModelIndex>
#include <QSplitter>

#include <memory>
#include <optional>

class QTreeView;

namespace redoscope {
struct FieldTree;
}

namespace redoscope::ui {

class FieldTreeModel;
class HexView;
struct RecordStep;

/// The fields of a record beside its bytes. A field lights its bytes, and a byte selects its field.
class RecordView : public QSplitter {
    Q_OBJECT

public:
    RecordView();

    /// Unfolds, selects and scrolls to what the step is about.
    void showRecord(const std::shared_ptr<const FieldTree>& tree, const RecordStep& step);

private:
    void pointOut(const QModelIndexList& vectors, std::optional<std::uint16_t> row);
    void lightSelectedFields();
    void selectFieldAt(std::uint32_t offset);
    void copySelectedFields() const;

    FieldTreeModel* m_model;
    QTreeView* m_fields;
    HexView* m_hex;
    /// The hex view should not scroll away under the user's hand.
    bool m_followingHex = false;
};

} // namespace redoscope::ui
