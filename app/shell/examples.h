#pragma once

#include "document/document.h"

#include "marginalia/explain/algorithms.h"

class QMenu;

namespace marginalia::ui {

/// A model that ships with the app, in resources/examples.
struct Example {
    QString id; ///< Its file's name, without the extension.
    QString title;
    QString summary; ///< Its book and number, if it has one.
    QString description;
    std::optional<Algorithm> mode = {};
    StepKey step = {}; ///< To open in.

    [[nodiscard]] Model load() const;
};

[[nodiscard]] std::vector<Example> examples();
/// The few that the start page has pictures of.
[[nodiscard]] std::vector<Example> featuredExamples();
/// Adds them all, in a submenu for each family of models.
void fillWithExamples(QMenu* menu, const std::function<void(const Example&)>& open);

} // namespace marginalia::ui
