#pragma once

#include "document/background_job.h"
#include "document/selection.h"

#include <QCoreApplication>
#include <QPointF>

namespace marginalia::ui {

/// What a user can do to the drawing of a graph, each as one undoable edit. Refusals become notices.
class GraphCommands {
    Q_DECLARE_TR_FUNCTIONS(GraphCommands)

public:
    enum class Arrangement : std::uint8_t { Row, Column, SpreadAcross, SpreadDown };

    GraphCommands(Document& document, Selection& selection);

    void addNode(QPointF position);
    bool rename(int node, const QString& name);
    bool addEdge(Edge edge);
    void reverseSelectedEdge();
    void removeSelection();

    /// With no index, adds one. Empty text removes it.
    void writeNote(std::optional<int> index, const QString& text, QPointF position);

    /// Puts whatever is selected at its place in `from`, shifted.
    void move(const Network& from, QPointF shift, std::optional<int> gesture);
    void arrange(Arrangement arrangement);
    /// In the background. `done` is called once the nodes have moved.
    void layOut(const std::function<void()>& done);

    /// Puts the selection on the clipboard, as the text of a document.
    /// Returns whether it worked.
    [[nodiscard]] bool copy() const;
    /// Any network that the clipboard holds as text. It is read in the background.
    void paste();
    void duplicate();
    /// Adds the part clear of what is there, and selects it.
    std::optional<Message> insert(const QString& description, const std::function<Network()>& makePart);

private:
    [[nodiscard]] const Network& network() const { return m_document.as<Network>(); }
    [[nodiscard]] Network selectedPart() const;
    void insertCopy(const QString& description, const std::function<Network()>& makePart, bool isAveraged);
    void tell(const std::optional<Message>& refusal) const;

    Document& m_document;
    Selection& m_selection;
    BackgroundJob m_layoutJob;
    BackgroundJob m_pasteJob;
};

} // namespace marginalia::ui
