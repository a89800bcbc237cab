#pragma once

#include "ui/theme/ColorRole.h"

#include <QWidget>

namespace redoscope::ui {

/// A line of swatches with their meanings.
class ColorLegend : public QWidget {
public:
    struct Entry {
        ColorRole color;
        QString meaning;
        bool underlined = false;
    };

    explicit ColorLegend(std::vector<Entry> entries);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const Entry& entry) const;

    std::vector<Entry> m_entries;
};

} // namespace redoscope::ui
