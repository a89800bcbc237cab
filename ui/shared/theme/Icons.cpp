#include "ui/shared/theme/Icons.h"

#include "ui/shared/theme/Theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace redoscope::ui {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(const char* name, ColorRole role) : m_name(name), m_role(role) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_role); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = mode == QIcon::Disabled ? tint(ColorRole::Muted, 0.6F) : color(m_role);
        const QString key = QString("icon %1 %2 %3x%4").arg(m_name, ink.name()).arg(size.width()).arg(size.height());
        QPixmap image;
        if (!size.isEmpty() && !QPixmapCache::find(key, &image)) {
            image = render(size, ink);
            QPixmapCache::insert(key, image);
        }
        return image;
    }

private:
    QPixmap render(const QSize& size, const QColor& ink) const {
        QPixmap image(size);
        image.fill(Qt::transparent);
        if (QFile file(QString(":/icons/%1.svg").arg(m_name)); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&image);
            QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(&painter);
        }
        return image;
    }

    const char* m_name;
    ColorRole m_role;
};

} // namespace

QIcon themedIcon(const char* name, ColorRole role) {
    return QIcon(new ThemedIconEngine(name, role));
}

QIcon applicationIcon() {
    // A window manager asks which sizes there are, so it gets pixmaps.
    QIcon icon;
    for (const int side : {16, 32, 48, 64, 128, 256}) {
        icon.addPixmap(themedIcon("redoscope").pixmap(side));
    }
    return icon;
}

} // namespace redoscope::ui
