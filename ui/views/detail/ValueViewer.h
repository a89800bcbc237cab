#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"

#include <QDialog>

#include <memory>
#include <vector>

class QPushButton;
class QTabWidget;

namespace redoscope {
class ByteSource;
struct ValueAddress;
struct ValueContent;
} // namespace redoscope

namespace redoscope::ui {

class Label;
class PlaceholderStack;
struct StoredImage;

/// A window for all of one value, with a tab for each form that it has. It deletes itself when it is closed.
class ValueViewer : public QDialog {
    Q_OBJECT

public:
    /// `name` is suggested for a file.
    ValueViewer(const Context& context, const ValueAddress& address, QString name, QWidget* parent);
    ~ValueViewer() override;

private:
    struct Form {
        /// What is saved.
        std::shared_ptr<const ByteSource> bytes;
        QString fileKind;
        QString description;
    };

    void present(const ValueContent& content, const StoredImage& picture);
    QWidget* createHexPage(const std::shared_ptr<const ByteSource>& bytes);
    void addForm(const char* name, const QString& title, QWidget* page, Form form);
    void save();

    FileSaver& m_saver;
    QString m_name;
    QTabWidget* m_tabs;
    PlaceholderStack* m_stack;
    Label* m_description;
    QPushButton* m_save;
    /// One form for each tab.
    std::vector<Form> m_forms;
    JobSlot m_job;
};

} // namespace redoscope::ui
