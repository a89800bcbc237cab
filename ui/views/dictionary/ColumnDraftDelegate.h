#pragma once

#include <QStyledItemDelegate>

namespace redoscope::ui {

/// Edits names and types, and hands each keystroke to the model so that the preview can follow.
class ColumnDraftDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private Q_SLOTS:
    void commitSender();
};

} // namespace redoscope::ui
