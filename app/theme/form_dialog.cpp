#include "theme/form_dialog.h"

#include "theme/controls.h"
#include "theme/wording.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace marginalia::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent)
    , m_form(makeLayout<QFormLayout>(new QWidget, 8))
    , m_refusal(makeLabel({}, "error"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(400);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    scroller->setWidget(m_form->parentWidget());
    auto* layout = makeLayout<QVBoxLayout>(this, 12, {18, 16, 18, 16});
    layout->addWidget(makeLabel(explanation, "hint"));
    layout->addWidget(scroller);
    layout->addWidget(m_refusal);
    m_refusal->hide();
}

template <class Field>
Field* FormDialog::addRow(const QString& label, Field* field)
{
    auto* caption = new QLabel;
    caption->setTextFormat(Qt::PlainText);
    caption->setText(label);
    describe(field, label);
    caption->setMinimumHeight(field->sizeHint().height());
    m_form->addRow(caption, field);
    if (m_form->rowCount() == 1)
        field->setFocus();
    return field;
}

QSpinBox* FormDialog::addCount(const QString& label, int value, int least, int most)
{
    QSpinBox* field = addRow(label, makeSpinBox(least, most));
    field->setValue(value);
    field->setKeyboardTracking(true);
    field->selectAll();
    return field;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices, int current)
{
    QComboBox* field = addRow(label, new QComboBox);
    field->addItems(choices);
    field->setCurrentIndex(current);
    return field;
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text)
{
    return addRow(label, new QLineEdit(text));
}

QCheckBox* FormDialog::addSwitch(const QString& label, bool isOn)
{
    QCheckBox* field = addRow(label, new QCheckBox);
    field->setChecked(isOn);
    return field;
}

void FormDialog::ask(const QString& button, const Apply& apply)
{
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    buttons->addButton(button, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, apply] {
        const std::optional<Message> refusal = apply();
        showOrHide(m_refusal, refusal ? toPlain(*refusal) : QString());
        if (!refusal)
            accept();
    });
    layout()->addWidget(buttons);
    setModal(true);
    show();
}

QSpinBox* makeSpinBox(int least, int most)
{
    auto* field = new QSpinBox;
    field->setRange(least, most);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace marginalia::ui
