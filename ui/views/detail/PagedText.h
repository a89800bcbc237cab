#pragma once

#include "ui/shared/base/JobSlot.h"

#include <QWidget>

#include <memory>

class QPlainTextEdit;

namespace redoscope {
class ByteSource;
}

namespace redoscope::ui {

/// UTF-8 text of any length. An editor lays out all that it holds, so it gets one page at a time.
class PagedText : public QWidget {
    Q_OBJECT

public:
    static constexpr std::uint64_t pageSize = 64U << 10;

    PagedText(std::shared_ptr<const ByteSource> text, const QString& name);

private:
    void showPage(int number);

    std::shared_ptr<const ByteSource> m_text;
    QPlainTextEdit* m_editor;
    JobSlot m_job;
};

} // namespace redoscope::ui
