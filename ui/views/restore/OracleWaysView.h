#pragma once

#include "core/output/restore/OracleWays.h"

#include <QScrollArea>

namespace redoscope::ui {

/// Oracle's own ways to get the data back, each with what it needs, and with its text to copy.
class OracleWaysView : public QScrollArea {
    Q_OBJECT

public:
    OracleWaysView();

    void display(const std::vector<OracleWay>& ways);

private:
    static QWidget* createEntry(const OracleWay& way);
};

} // namespace redoscope::ui
