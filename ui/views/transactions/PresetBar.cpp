#include "ui/views/transactions/PresetBar.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/transactions/TransactionTreeModel.h"

#include <QActionGroup>

namespace redoscope::ui {
namespace {

struct PresetWords {
    const char* name;
    QString title;
    QString meaning;
};

PresetWords wordsFor(TransactionPreset preset) {
    switch (preset) {
    case TransactionPreset::Open:
        return {"presetOpen", PresetBar::tr("Open"), PresetBar::tr("Neither committed nor rolled back in these logs")};
    case TransactionPreset::Long:
        return {"presetLong", PresetBar::tr("Long"),
                PresetBar::tr("At least %1 seconds from the first record to the last").arg(longTransactionSeconds)};
    case TransactionPreset::Large:
        return {"presetLarge", PresetBar::tr("Large"),
                PresetBar::tr("At least %1 row changes, or %2 of redo")
                    .arg(countText(largeTransactionChanges), sizeText(largeTransactionBytes))};
    case TransactionPreset::RolledBack:
        return {"presetRolledBack", PresetBar::tr("Rolled back"), PresetBar::tr("Ended by a rollback")};
    case TransactionPreset::PartlyRolledBack:
        return {"presetPartlyRolledBack", PresetBar::tr("Partly rolled back"),
                PresetBar::tr("With a rollback to a savepoint, or a statement that failed")};
    case TransactionPreset::All:
        break;
    }
    return {"presetAll", PresetBar::tr("All"), PresetBar::tr("All transactions that pass the filter")};
}

} // namespace

PresetBar::PresetBar(const Context& context, TransactionTreeModel& model)
    : m_context(context), m_model(model), m_presets(new QActionGroup(this)) {
    setObjectName("presetBar");
    setAccessibleName(tr("Kinds of transaction"));
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    for (const TransactionPreset preset : transactionPresets) {
        const PresetWords words = wordsFor(preset);
        QAction* action = context.commands.add(MenuGroup::None, words.name, words.title);
        action->setCheckable(true);
        action->setToolTip(words.meaning);
        connect(action, &QAction::triggered, this, [this, preset] { m_model.setPreset(preset); });
        addAction(m_presets->addAction(action));
    }
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    addNetEffectSwitch();
    for (QAction* action : actions()) {
        widgetForAction(action)->setFocusPolicy(action->isCheckable() ? Qt::TabFocus : Qt::NoFocus);
    }
    connect(&model, &RowListModel::statusChanged, this, &PresetBar::refresh);
    refresh();
}

void PresetBar::addNetEffectSwitch() {
    QAction* action =
        m_context.commands.add(MenuGroup::ViewLists, "showNetEffect", tr("N&et Effect"), tr("Ctrl+Shift+N"));
    action->setCheckable(true);
    m_context.commands.enableWithLogs(action);
    action->setIconText(tr("Net effect"));
    action->setToolTip(tr("Only what committed transactions left behind, in place of all that happened (%1)")
                           .arg(action->shortcut().toString(QKeySequence::NativeText)));
    ViewState* state = &m_context.state;
    connect(action, &QAction::triggered, state, &ViewState::setShowsNetEffect);
    connect(state, &ViewState::criteriaChanged, action,
            [action, state] { action->setChecked(state->showsNetEffect()); });
    addAction(action);
}

void PresetBar::refresh() {
    for (const TransactionPreset preset : transactionPresets) {
        QAction* action = m_presets->actions().at(toNumber(preset));
        const std::uint32_t count = m_context.listing.counts().byPreset[toNumber(preset)];
        action->setIconText(tr("%1  %2").arg(action->text(), countText(count)));
        action->setChecked(preset == m_model.preset());
    }
}

} // namespace redoscope::ui
