#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/views/record/RecordSteps.h"

#include <QWidget>

class QToolButton;

namespace redoscope::ui {

class ColorLegend;
class HexBar;
class Label;
class PlaceholderStack;
class RecordView;

/// The record behind the focus, by itself or within its log, with buttons to step through the others where there are
/// several.
class RecordPane : public QWidget {
    Q_OBJECT

public:
    explicit RecordPane(const Context& context);

private:
    QWidget* createContent();
    void addCommands();
    QWidget* createToolBar();
    /// Brings the dock to the front.
    void reveal();
    void switchView();
    void followFocus();
    void followPick(std::uint32_t offset);
    void showStep(std::size_t place);
    void showReason(const QString& reason, const QString& advice);
    void showPlace(std::size_t place);
    void showTitle(const QString& subject);
    QString subjectOf(const RecordStep& step) const;

    Context m_context;
    RecordView* m_view;
    HexBar* m_bar;
    ColorLegend* m_legend;
    Label* m_title;
    QToolButton* m_previous;
    QToolButton* m_next;
    PlaceholderStack* m_stack;
    QAction* m_wholeLog = nullptr;
    /// The commands that need bytes on screen.
    QList<QAction*> m_byteCommands;
    std::vector<RecordStep> m_steps;
    std::size_t m_place = 0;
    /// The focus is being set from here, to what is on screen already.
    bool m_leading = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
