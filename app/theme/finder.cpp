#include "theme/finder.h"

#include "theme/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStringListModel>

namespace marginalia::ui {
namespace {

/// So that typing "x1=0" finds "X₁ = 0".
QString searchable(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(' ');
}

QSize sizeFor(qsizetype rows)
{
    return {290, 62 + 27 * static_cast<int>(std::clamp<qsizetype>(rows, 1, 9))};
}

class SearchableList : public QStringListModel {
public:
    using QStringListModel::QStringListModel;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::UserRole ? searchable(index.data().toString()) : QStringListModel::data(index, role);
    }
};

} // namespace

void Finder::open(QWidget* owner, QPoint under, const QString& prompt, const QStringList& items, Choose choose)
{
    auto* finder = new Finder(owner, items, std::move(choose));
    finder->m_field->setPlaceholderText(prompt);
    describe(finder->m_field, prompt);
    const QSize size = sizeFor(items.size());
    const QSize room = owner->window()->size() - size - QSize(8, 8);
    const QPoint corner = owner->mapTo(owner->window(), under) - QPoint(size.width() / 2, -4);
    finder->setGeometry(
        {{std::max(8, std::min(corner.x(), room.width())), std::max(8, std::min(corner.y(), room.height()))}, size});
    finder->show();
    finder->m_field->setFocus();
}

Finder::Finder(QWidget* owner, const QStringList& items, Choose choose)
    : QFrame(owner->window())
    , m_owner(owner)
    , m_choose(std::move(choose))
    , m_field(new QLineEdit)
    , m_list(new QListView)
{
    setObjectName("finder");
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_field);
    m_matches.setSourceModel(new SearchableList(items, this));
    m_matches.setFilterRole(Qt::UserRole);
    m_list->setModel(&m_matches);
    m_list->setProperty("role", "list");
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(1);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_field->installEventFilter(this);
    auto* layout = makeLayout<QVBoxLayout>(this, 6, {8, 8, 8, 8});
    layout->addWidget(m_field);
    layout->addWidget(m_list);
    connect(m_field, &QLineEdit::textChanged, this, &Finder::narrow);
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex& index) {
        finish(index, QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
    });
    connect(owner, &QObject::destroyed, this, [this] {
        m_choose = {};
        deleteLater();
    });
    narrow({});
}

void Finder::narrow(const QString& text)
{
    const QString wanted = searchable(text);
    m_matches.setFilterFixedString(wanted);
    QModelIndex best = m_matches.index(0, 0);
    for (const Qt::MatchFlag match : {Qt::MatchStartsWith, Qt::MatchExactly})
        best = m_matches.match(m_matches.index(0, 0), Qt::UserRole, wanted, 1, match).value(0, best);
    m_list->setCurrentIndex(best);
    resize(sizeFor(m_matches.rowCount()));
}

void Finder::finish(const QModelIndex& chosen, bool adds)
{
    const Choose choose = std::exchange(m_choose, {});
    if (!choose)
        return;
    if (m_field->hasFocus())
        m_owner->setFocus();
    hide();
    deleteLater();
    if (chosen.isValid())
        choose(m_matches.mapToSource(chosen).row(), adds);
}

bool Finder::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        finish({}, false);
    // No shortcut may change the model while its items are on show.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    if (event->type() != QEvent::KeyPress)
        return event->type() == QEvent::ShortcutOverride;
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    if (key == Qt::Key_Escape)
        finish({}, false);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        finish(m_list->currentIndex(), press->modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QCoreApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

} // namespace marginalia::ui
