#pragma once

#include "ui/shared/document/Context.h"

#include <QToolBar>

class QActionGroup;

namespace redoscope::ui {

class TransactionTreeModel;

/// Above the transactions: the presets, each with its count, and the switch to the net effect.
class PresetBar : public QToolBar {
    Q_OBJECT

public:
    PresetBar(const Context& context, TransactionTreeModel& model);

private:
    void addNetEffectSwitch();
    void refresh();

    Context m_context;
    TransactionTreeModel& m_model;
    QActionGroup* m_presets;
};

} // namespace redoscope::ui
