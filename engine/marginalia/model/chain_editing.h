#pragma once

#include "marginalia/model/model.h"

/// Edits that apply to several kinds of chain model. Each throws Error if it cannot be made.
namespace marginalia {

/// For a Markov chain, an HMM, or a CRF of features or matrices. A position is that in the state diagram.
void addState(Model& model, std::optional<Point> position = {});
/// A CRF's features that mention the label go with it.
void removeState(Model& model, int state);
void renameState(Model& model, int state, std::string_view name);
/// For an HMM: the two change places in every table, which leaves the model the same.
void swapStates(Model& model, int a, int b);

/// Gives a move of probability 0 an equal share of its row.
void addMove(MarkovProcess& process, int from, int to);
/// Shares the move's probability among the rest of its row.
void removeMove(MarkovProcess& process, int from, int to);

/// A new seed draws the data of a bench's experiment again.
void changeSetting(Model& model, Setting setting, double value);
/// A Markov chain or an HMM with one more sequence, drawn as its question says and labelled with its states.
[[nodiscard]] Model withSampledSequence(Model model);

/// For a trained CRF or a bench.
void typeTemplates(Model& model, std::string_view text);

/// An empty path takes the labels away.
void setLabels(Model& model, int sequence, const Path& path);
/// Pins the position to the state, or frees it if it is pinned there already.
void togglePin(Model& model, int sequence, int position, int state);

} // namespace marginalia
