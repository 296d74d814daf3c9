#pragma once

#include <QTextDocument>
#include <QWidget>

namespace marginalia::ui {

/// Markdown with $maths$, at a fixed width. HTML stays text, and no picture or link is followed.
class Prose : public QWidget {
public:
    explicit Prose(int width, int pixelSize = 14);

    /// A formula that cannot be read is shown as it was typed.
    void setMarkdown(std::string_view markdown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Maths;

    void styleBlocks();

    QTextDocument m_text;
    Maths* m_maths;
};

} // namespace marginalia::ui
