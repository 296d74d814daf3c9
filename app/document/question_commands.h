#pragma once

#include "document/player.h"
#include "document/selection.h"

#include <QCoreApplication>

namespace marginalia::ui {

/// What a user can ask of a network, and tell it: states, evidence and the parts of its Question.
/// Each is one undoable edit. Refusals become notices.
class QuestionCommands {
    Q_DECLARE_TR_FUNCTIONS(QuestionCommands)

public:
    QuestionCommands(Player& player, Selection& selection);

    /// Does to the node what `pick` says. `adds` widens a query, where it would be replaced.
    void apply(Pick pick, int node, bool adds);

    void choose(int node, int state);
    /// Makes that state the query.
    void follow(int node, int state);
    /// Observing a state that is already observed takes the finding back.
    void toggleFinding(int node, int state);
    void toggleSoftEvidence(int node);
    void clearEvidence();
    /// Edits of one gesture undo as one.
    void ask(const QString& description, const std::function<void(Question&)>& change, std::optional<int> gesture = {});

private:
    [[nodiscard]] const Network& network() const { return m_document.as<Network>(); }
    [[nodiscard]] const AlgorithmInfo& mode() const { return infoOf(m_player.algorithm()); }
    void query(int node, bool adds);
    void pair(int node, bool isFirst);
    void cycleFinding(int node);
    /// Tries each of the states in turn, until one is possible.
    void observeOneOf(int node, std::vector<int> states);

    Player& m_player;
    Document& m_document;
    Selection& m_selection;
};

/// What a click does on entering a mode.
[[nodiscard]] Pick firstPickOf(Algorithm algorithm);

} // namespace marginalia::ui
