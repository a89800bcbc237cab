#pragma once

#include <QAbstractButton>

namespace redoscope::ui {

/// A large button of the start page: an icon, a title, and a line that explains it.
class StartCard : public QAbstractButton {
public:
    enum class Look { Framed, Flat };

    StartCard(const QIcon& icon, const QString& title, const QString& explanation, Look look);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    Look m_look;
};

} // namespace redoscope::ui
