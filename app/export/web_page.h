#pragma once

#include <QString>

#include <vector>

namespace marginalia::ui {

struct WebStep {
    QByteArray png;
    QString phase;
    QString text; ///< The sentence and the working, for those who cannot see the picture.
};

/// One file that needs no network. Its script only turns the pages.
[[nodiscard]] std::string webPage(const QString& title, const std::vector<WebStep>& steps);

} // namespace marginalia::ui
