#pragma once

#include "core/output/rows/PastRow.h"

#include <QWidget>

class QCheckBox;

namespace redoscope {
class PastRows;
}

namespace redoscope::ui {

class Label;

/// Says which rows the grid shows and how far they can be trusted, and offers the options that would give more.
class DataSummary : public QWidget {
    Q_OBJECT

public:
    DataSummary();

    /// `counts` is empty while the rows are being counted.
    void describe(const PastRows& rows, const std::optional<RowCounts>& counts);
    /// For rows that have no verdict.
    void describe(const QString& which, const QString& count);
    /// Says, in place of the count, that other rows are on their way.
    void showWork(const QString& work);

    bool includesIncomplete() const;
    bool confirmsDefinition() const;
    /// It sends no signal.
    void setOptions(bool includeIncomplete, bool confirmsDefinition);

    /// A reason of a verdict, as a sentence.
    static QString sentenceOf(const Problem& reason);

Q_SIGNALS:
    void optionsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class ReasonLine;

    void listReasons(const Problems& reasons);

    Label* m_which;
    Label* m_count;
    std::vector<ReasonLine*> m_reasons;
    QCheckBox* m_includeIncomplete;
    QCheckBox* m_confirm;
};

} // namespace redoscope::ui
