#pragma once

#include "ui/shared/base/ChartWidget.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/document/Focus.h"
#include "ui/shared/document/Snapshot.h"

namespace redoscope::ui {

/// A chart about the selected transaction, with a heading. It is worked out on a worker, and only while it can be seen.
class TransactionChart : public ChartWidget {
    Q_OBJECT

public:
    /// The transaction that is drawn; None if there is none.
    TransactionId transaction() const { return m_drawn; }
    /// What the heading says of it.
    virtual QString summary() const = 0;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    /// Runs on a worker, and returns what hands the result to the chart on the GUI thread.
    using Work = std::function<std::function<void()>(const Index&, TransactionId, const Job&)>;

    /// `name` is its object name, and that of its pictures. `advice` stands in for it while nothing is selected.
    TransactionChart(const Context& context, const QString& name, const QString& title, QString advice);

    virtual Work prepareWork() = 0;
    virtual void paintPlot(QPainter& painter) const = 0;

    const Context& context() const { return m_context; }
    /// What transaction() refers to.
    const Snapshot& snapshot() const { return m_snapshot; }
    /// The plot lies between the heading and a line for labels.
    QRectF plotArea() const;
    /// Paints two labels below the plot; the second is left out if there is no room.
    void paintEndLabels(QPainter& painter, double left, const QString& first, double right, const QString& last) const;

    void paintChart(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;

private:
    void follow(bool again);

    Context m_context;
    QString m_advice;
    Snapshot m_snapshot;
    TransactionId m_drawn = TransactionId::None;
    TransactionId m_wanted = TransactionId::None;
    /// A transaction is selected, but its end has not been read.
    bool m_unsettled = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
