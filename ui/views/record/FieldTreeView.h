#pragma once

#include <QTreeView>

#include <memory>
#include <optional>

namespace redoscope {
struct FieldTree;
}

namespace redoscope::ui {

class FieldTreeModel;
class FileSaver;
struct RecordStep;

/// The fields of a record. The names take the width that they need, and the values all the rest.
class FieldTreeView : public QTreeView {
    Q_OBJECT

public:
    explicit FieldTreeView(FileSaver& saver);

    FieldTreeModel& fields() const { return *m_model; }
    /// Unfolds, selects and scrolls to what the step is about.
    void pointOut(const RecordStep& step);
    void selectFieldAt(std::uint32_t offset);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void selectValues(const QModelIndexList& vectors, std::optional<std::uint16_t> row);
    void fitNames();
    void copySelected() const;

    FieldTreeModel* m_model;
};

} // namespace redoscope::ui
