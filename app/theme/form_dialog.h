#pragma once

#include "marginalia/core/message.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace marginalia::ui {

/// Asks for a few values. It deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// Returns why the values are refused, which is then said in the dialog, or nothing.
    using Apply = std::function<std::optional<Message>()>;

    FormDialog(QWidget* parent, const QString& title, const QString& explanation);

    QSpinBox* addCount(const QString& label, int value, int least, int most);
    QComboBox* addChoice(const QString& label, const QStringList& choices, int current);
    QLineEdit* addText(const QString& label, const QString& text);
    QCheckBox* addSwitch(const QString& label, bool isOn);
    /// Shows the dialog, and returns at once.
    void ask(const QString& button, const Apply& apply);

private:
    template <class Field>
    Field* addRow(const QString& label, Field* field);

    QFormLayout* m_form;
    QLabel* m_refusal;
};

/// A spin box that reports a typed number only when it is finished.
[[nodiscard]] QSpinBox* makeSpinBox(int least, int most);

} // namespace marginalia::ui
