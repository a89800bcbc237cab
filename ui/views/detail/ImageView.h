#pragma once

#include <QImage>
#include <QWidget>

namespace redoscope {
class ByteSource;
}

namespace redoscope::ui {

struct StoredImage {
    /// Null if the bytes are no image that Qt can read.
    QImage image;
    /// Such as "png".
    QString format;
};

/// It can take long. Only pixel formats are read: a drawing can refer to other files.
StoredImage readImage(const ByteSource& source);

/// Shows an image in the middle, made smaller if it does not fit.
class ImageView : public QWidget {
    Q_OBJECT

public:
    explicit ImageView(QImage image);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_image;
};

} // namespace redoscope::ui
