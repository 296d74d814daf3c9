#include "panels/notice_bar.h"

#include "theme/controls.h"
#include "theme/wording.h"

#include <QEvent>
#include <QStyle>

namespace marginalia::ui {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent)
    , m_text(new QLabel)
{
    setObjectName("notice");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* close = makeButton("×", tr("Dismiss"), "quiet");
    auto* layout = makeLayout<QHBoxLayout>(this, 8, {14, 8, 8, 8});
    layout->addWidget(m_text, 1);
    layout->addWidget(close, 0, Qt::AlignTop);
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
    if (isError)
        m_timer.stop();
    else
        m_timer.start();
    place();
    setVisible(!notices.empty());
    raise();
}

void NoticeBar::place()
{
    const int barWidth = std::min(620, parentWidget()->width() - 40);
    setGeometry((parentWidget()->width() - barWidth) / 2 - 30, 96, barWidth, heightForWidth(barWidth));
}

bool NoticeBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace marginalia::ui
