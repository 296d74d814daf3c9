#pragma once

#include "marginalia/chain/feature_crf.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QVBoxLayout>

namespace marginalia::ui {

/// A form for one feature's labels and condition. It announces each change, and holds no document.
class FeatureEditor : public QFrame {
    Q_OBJECT

public:
    FeatureEditor();

    void setTitle(const QString& title) { m_title->setText(title); }
    void setFeature(const Feature& feature, const Names& labels);
    /// Returns false if the positions cannot be read. They then keep the keyboard, and the form must stay open.
    bool finishTyping();

signals:
    void edited(const marginalia::Feature& feature);
    void removeRequested();
    void finished();

private:
    struct TestRow {
        QWidget* widget = nullptr;
        QComboBox* kind = nullptr;
        QSpinBox* offset = nullptr;
        QLineEdit* text = nullptr;
    };

    void addTestRow();
    void change(const std::function<void(Feature&)>& edit);
    void readPositions();

    Feature m_feature;
    QLabel* m_title;
    QComboBox* m_previous;
    QLabel* m_arrow;
    QComboBox* m_label;
    QLineEdit* m_positions;
    QLabel* m_refusal;
    bool m_arePositionsRefused = false;
    QVBoxLayout* m_tests;
    std::vector<TestRow> m_rows; ///< Spare ones are hidden, since a row may be asking for its own removal.
};

} // namespace marginalia::ui
