#pragma once

#include <QVariant>

namespace redoscope::ui {

/// The plain value of a cell that shows a time. It converts to its text, and a workbook gets it as a date.
struct PlainTime {
    QString text;
};

inline QVariant plainTime(const QString& text) {
    [[maybe_unused]] static const bool converts =
        QMetaType::registerConverter<PlainTime, QString>([](const PlainTime& time) { return time.text; });
    return QVariant::fromValue(PlainTime{text});
}

} // namespace redoscope::ui
