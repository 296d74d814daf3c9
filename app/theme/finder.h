#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

#include <functional>

namespace marginalia::ui {

/// A list that narrows as the user types, and closes when one item is chosen or the focus leaves.
class Finder : public QFrame {
    Q_OBJECT

public:
    /// `adds` says that Shift was held.
    using Choose = std::function<void(int item, bool adds)>;

    /// Opens one in the owner's window, under a point of the owner. It goes when the owner does.
    static void open(QWidget* owner, QPoint under, const QString& prompt, const QStringList& items, Choose choose);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Finder(QWidget* owner, const QStringList& items, Choose choose);

    void narrow(const QString& text);
    void finish(const QModelIndex& chosen, bool adds);

    QWidget* m_owner;
    Choose m_choose; ///< Empty once closed.
    QSortFilterProxyModel m_matches;
    QLineEdit* m_field;
    QListView* m_list;
};

} // namespace marginalia::ui
