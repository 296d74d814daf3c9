#pragma once

#include "marginalia/inspect/evaluation.h"

#include "document/document.h"

#include <QListView>

namespace marginalia::ui {

/// Tokens as cards: each among its neighbours, over a line about its labels. Only the visible ones are written.
class TokenCards : public QListView {
    Q_OBJECT

public:
    struct Card {
        TaggedToken token;
        int other = 0; ///< For `describe`.
    };

    using Describe = std::function<QString(const Card&)>;

    TokenCards();

    /// The tokens are those of the snapshot. It keeps its place if `isSameList`.
    void setCards(Snapshot snapshot, std::vector<Card> cards, Describe describe, bool isSameList);
    /// Marks the card of that token, if there is one.
    void mark(int sequence, int position);

signals:
    void chosen(int sequence, int position);

private:
    class Cards;
    class Painter;

    Cards* m_cards;
};

} // namespace marginalia::ui
