#include "panels/notice_bar.h"

#include "theme/controls.h"
#include "theme/wording.h"

#include <QEvent>
#include <QStyle>

namespace marginalia::ui {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent)
    , m_text(new QLabel)
    , m_offers(new QWidget)
{
    setObjectName("notice");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* close = makeButton("×", tr("Dismiss"), "quiet");
    auto* layout = makeLayout<QGridLayout>(this, 8, {14, 8, 8, 8});
    layout->addWidget(m_text, 0, 0);
    layout->addWidget(close, 0, 1, Qt::AlignTop);
    layout->addWidget(m_offers, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    makeLayout<QHBoxLayout>(m_offers, 6)->addStretch(1);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    m_timer.setSingleShot(true);
    m_timer.setInterval(8000);
    m_timer.callOnTimeout(this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::showNotices(const std::vector<Notice>& notices)
{
    QStringList lines;
    for (const Notice& notice : notices)
        lines << toHtml(notice.message);
    const bool isError = std::ranges::any_of(notices, &Notice::isError);
    m_text->setText(lines.mid(0, 6).join("<br>"));
    setAccessibleName(isError ? tr("Error") : tr("Notice"));
    setProperty("isError", isError);
    style()->polish(this);
    showOffers(notices);
    if (isError || !m_offers->isHidden())
        m_timer.stop();
    else
        m_timer.start();
    place();
    setVisible(!m_text->text().isEmpty());
    raise();
}

void NoticeBar::showOffers(const std::vector<Notice>& notices)
{
    for (QToolButton* old : m_offers->findChildren<QToolButton*>()) {
        old->hide();
        old->deleteLater(); // It may be the one that was clicked.
    }
    auto* row = static_cast<QBoxLayout*>(m_offers->layout());
    int count = 0;
    for (const Notice& notice : notices) {
        for (const Notice::Offer& offer : notice.offers) {
            QToolButton* button = makeButton(offer.label, offer.label, "small");
            if (++count <= 9) {
                const QKeySequence keys(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + count));
                giveShortcut(button, keys);
                button->setToolTip(QString("%1 (%2)").arg(offer.label, keys.toString(QKeySequence::NativeText)));
            }
            connect(button, &QToolButton::clicked, this, [this, take = offer.take] {
                hide();
                take();
            });
            row->insertWidget(row->count() - 1, button);
            button->show();
        }
    }
    m_offers->setVisible(count > 0);
}

void NoticeBar::place()
{
    const int barWidth = std::min(620, parentWidget()->width() - 40);
    const int barHeight = heightForWidth(barWidth);
    setGeometry((parentWidget()->width() - barWidth) / 2 - 30, parentWidget()->height() - barHeight - 64, barWidth,
                barHeight);
}

bool NoticeBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace marginalia::ui
