#include "ui/views/detail/ImageView.h"

#include "core/base/io/ByteSource.h"
#include "ui/shared/theme/Theme.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace redoscope::ui {

StoredImage readImage(const ByteSource& source) {
    constexpr std::uint64_t enoughToTell = 4096;
    constexpr std::uint64_t largest = 256U << 20;
    const auto startOf = [&](std::uint64_t count) {
        const ByteBuffer bytes = readStart(source, count).value_or(ByteBuffer());
        return QByteArrayView(bytes).toByteArray();
    };
    QByteArray bytes = startOf(enoughToTell);
    QBuffer start(&bytes);
    start.open(QIODevice::ReadOnly);
    const QByteArray format = QImageReader::imageFormat(&start);
    if (!QByteArrayList{"png", "jpeg", "jpg", "gif", "bmp", "tiff", "webp", "ico", "pbm", "pgm", "ppm"}.contains(
            format) ||
        source.size() > largest) {
        return {};
    }
    bytes = startOf(largest);
    QBuffer whole(&bytes);
    QImageReader reader(&whole, format);
    reader.setAutoTransform(true);
    return {reader.read(), QString::fromLatin1(format)};
}

ImageView::ImageView(QImage image) : m_image(std::move(image)) {
    setAccessibleName(tr("Image"));
}

void ImageView::paintEvent(QPaintEvent* /*event*/) {
    QRect area({}, m_image.size().scaled(size().boundedTo(m_image.size()), Qt::KeepAspectRatio));
    area.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(rect(), color(ColorRole::Base));
    // This pattern shows through where the image is transparent.
    painter.fillRect(area, QBrush(color(ColorRole::Border), Qt::Dense4Pattern));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, m_image);
}

} // namespace redoscope::ui
