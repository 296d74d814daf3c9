#include "shell/document_tabs.h"

#include "theme/wording.h"

namespace marginalia::ui {
namespace {

/// A plain tab bar keeps room for scroll buttons that it may not need.
class SnugTabBar : public QTabBar {
public:
    [[nodiscard]] QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

protected:
    /// Tabs scroll before their titles become unreadable.
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override
    {
        return tabSizeHint(index).boundedTo({130, QWIDGETSIZE_MAX});
    }
};

} // namespace

DocumentTabs::DocumentTabs(QObject* parent)
    : QObject(parent)
    , m_bar(new SnugTabBar)
    , m_stack(new QStackedWidget)
{
    m_bar->setAccessibleName(tr("Documents"));
    m_bar->setTabsClosable(true);
    m_bar->setMovable(true);
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_bar->setElideMode(Qt::ElideRight);
    m_bar->setFocusPolicy(Qt::NoFocus);
    connect(m_bar, &QTabBar::currentChanged, this, &DocumentTabs::showCurrent);
    connect(m_bar, &QTabBar::tabCloseRequested, this, [this](int index) { emit closeRequested(pageAt(index)); });
}

void DocumentTabs::add(QWidget* page)
{
    m_stack->addWidget(page);
    const int index = m_bar->addTab({});
    m_bar->setTabData(index, QVariant::fromValue(page));
    m_bar->setCurrentIndex(index);
    if (index == 0) // The first tab became current before it had a page.
        showCurrent();
}

void DocumentTabs::remove(QWidget* page)
{
    m_bar->removeTab(indexOf(page));
    m_stack->removeWidget(page);
    page->deleteLater();
}

void DocumentTabs::setTitle(QWidget* page, const QString& title, const QString& toolTip)
{
    m_bar->setTabText(indexOf(page), withoutMnemonics(title));
    m_bar->setTabToolTip(indexOf(page), toolTip.isEmpty() ? toolTip : toToolTip(toolTip));
}

int DocumentTabs::indexOf(QWidget* page) const
{
    int index = m_bar->count() - 1;
    while (index >= 0 && pageAt(index) != page)
        --index;
    return index;
}

void DocumentTabs::showCurrent()
{
    if (QWidget* page = pageAt(m_bar->currentIndex())) {
        m_stack->setCurrentWidget(page);
        page->setFocus();
        emit currentChanged();
    }
}

} // namespace marginalia::ui
