#pragma once

#include "document/document.h"

#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace marginalia::ui {

/// A message that floats above the transport, clear of the picture, and never blocks anything. An error or an offer
/// stays until it is dismissed or the user moves on; anything else fades by itself.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void showNotices(const std::vector<Notice>& notices);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showOffers(const std::vector<Notice>& notices);
    void place();

    QLabel* m_text;
    QWidget* m_offers;
    QTimer m_timer;
};

} // namespace marginalia::ui
