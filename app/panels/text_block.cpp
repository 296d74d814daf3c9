#include "panels/text_block.h"

#include "theme/theme.h"
#include "theme/wording.h"

#include <QKeyEvent>

namespace marginalia::ui {

TextBlock::TextBlock(const QString& caption, const QString& placeholder, int lines, Take take)
    : m_take(std::move(take))
    , m_heading(makeLayout<QHBoxLayout>(nullptr, 2))
    , m_edit(new QPlainTextEdit)
    , m_apply(makeButton(tr("Apply"), tr("Take this text (Ctrl+Enter)"), "quiet"))
    , m_refusal(makeLabel({}, "error"))
{
    describe(m_edit, caption, tr("Type or paste here. Ctrl+Enter applies it"));
    m_edit->setPlaceholderText(placeholder);
    m_edit->setFont(uiFont(13));
    m_edit->setTabChangesFocus(true);
    m_edit->setFixedHeight(lines * m_edit->fontMetrics().lineSpacing() + 22);
    m_edit->installEventFilter(this);
    QLabel* title = makeCaption(caption);
    title->setMinimumHeight(26);
    m_heading->addWidget(title, 1);
    m_heading->addWidget(m_apply);
    auto* layout = makeLayout<QVBoxLayout>(this, 2);
    layout->addLayout(m_heading);
    layout->addWidget(m_edit);
    layout->addWidget(m_refusal);
    m_apply->hide();
    m_refusal->hide();
    connect(m_apply, &QToolButton::clicked, this, &TextBlock::commit);
    connect(m_edit->document(), &QTextDocument::modificationChanged, this,
            [this](bool isModified) { m_apply->setVisible(isModified && m_take); });
}

void TextBlock::setText(const QString& text)
{
    if (std::exchange(m_shown, text) == text)
        return;
    if (m_edit->toPlainText().trimmed() != text.trimmed())
        m_edit->setPlainText(text);
    m_edit->document()->setModified(false);
    showRefusal({});
}

void TextBlock::showRefusal(const std::optional<Message>& refusal)
{
    showOrHide(m_refusal, refusal ? toPlain(*refusal) : QString());
}

void TextBlock::commit()
{
    if (!m_take || !m_edit->document()->isModified())
        return;
    const std::optional<Message> refusal = m_take(text());
    showRefusal(refusal);
    m_edit->document()->setModified(refusal.has_value());
}

bool TextBlock::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        commit();
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool applies = press && (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter)
        && press->modifiers().testFlag(Qt::ControlModifier);
    if (applies)
        commit();
    return applies;
}

} // namespace marginalia::ui
