#pragma once

#include "core/logminer/sql/Query.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QGridLayout;
class QLineEdit;

namespace redoscope::ui {

class ViewState;

/// The arguments of START_LOGMNR.
class QueryOptionsPanel : public QWidget {
    Q_OBJECT

public:
    explicit QueryOptionsPanel(const ViewState& state);

    /// The error says what is wrong with a bound.
    tl::expected<logminer::MiningRequest, QString> request() const;
    /// What differs from the default, in a line.
    QString summary() const;

Q_SIGNALS:
    void changed();

private:
    QGridLayout* addCheckBoxes();
    QGridLayout* addBounds(const ViewState& state);
    QCheckBox* addCheckBox(const QString& text, const QString& meaning);
    void resolveConflicts(logminer::MiningOption chosen);
    void setRange(const RedoRange& range);

    std::vector<std::pair<logminer::MiningOption, QCheckBox*>> m_options;
    QCheckBox* m_split = nullptr;
    /// The editors of the first and the last SCN.
    std::array<QLineEdit*, 2> m_scns{};
    std::array<QLineEdit*, 2> m_times{};
};

} // namespace redoscope::ui
