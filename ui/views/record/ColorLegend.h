#pragma once

#include "ui/shared/theme/ColorRole.h"

#include <QWidget>

#include <vector>

namespace redoscope::ui {

/// A line of swatches with their meanings.
class ColorLegend : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        std::vector<ColorRole> colors;
        QString meaning;
        QString explanation;
        bool underlined = false;
    };

    ColorLegend();

    void setEntries(std::vector<Entry> entries);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const Entry& entry) const;

    std::vector<Entry> m_entries;
};

} // namespace redoscope::ui
