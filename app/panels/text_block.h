#pragma once

#include "theme/controls.h"

#include "marginalia/core/message.h"

#include <QPlainTextEdit>

namespace marginalia::ui {

/// Lines of text that stand for a part of the model. They are taken when the keyboard leaves, or on
/// Ctrl+Enter; text that is refused stays, with the reason under it.
class TextBlock : public QWidget {
    Q_OBJECT

public:
    /// Returns why the text is refused, or nothing.
    using Take = std::function<std::optional<Message>(const std::string&)>;

    /// Without `take` it is only a place to type.
    TextBlock(const QString& caption, const QString& placeholder, int lines, Take take = {});

    /// The model's own text. Typing is only replaced if that has changed.
    void setText(const QString& text);
    [[nodiscard]] std::string text() const { return m_edit->toPlainText().toStdString(); }
    void showRefusal(const std::optional<Message>& refusal);
    [[nodiscard]] bool isRefused() const { return !m_refusal->isHidden(); }
    void addHeadingButton(QToolButton* button) { m_heading->addWidget(button); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void commit();

    Take m_take;
    QHBoxLayout* m_heading;
    QPlainTextEdit* m_edit;
    QToolButton* m_apply;
    QLabel* m_refusal;
    QString m_shown;
};

} // namespace marginalia::ui
