#include "panels/feature_editor.h"

#include "theme/controls.h"
#include "theme/wording.h"

namespace marginalia::ui {
namespace {

/// Shows an offset as x[i], x[i−1] or x[i+2].
class OffsetBox : public QSpinBox {
public:
    OffsetBox()
    {
        setRange(-1'000'000'000, 1'000'000'000);
        setKeyboardTracking(false);
        setButtonSymbols(NoButtons);
        setFixedWidth(66);
    }

protected:
    [[nodiscard]] QString textFromValue(int offset) const override
    {
        return offset == 0 ? "x[i]" : QString("x[i%1%2]").arg(offset < 0 ? "−" : "+").arg(std::abs(offset));
    }

    [[nodiscard]] int valueFromText(const QString& text) const override { return numberIn(text).toInt(); }

    QValidator::State validate(QString& text, int&) const override
    {
        bool isNumber = numberIn(text).isEmpty();
        if (!isNumber)
            static_cast<void>(numberIn(text).toInt(&isNumber));
        return isNumber ? QValidator::Acceptable : QValidator::Intermediate;
    }

private:
    static QString numberIn(const QString& text)
    {
        QString plain = text.normalized(QString::NormalizationForm_KC).replace("−", "-");
        return plain.removeIf([](QChar character) { return QStringView(u"x[i] ").contains(character); });
    }
};

QComboBox* makeChoice(const QString& name)
{
    auto* box = new QComboBox;
    describe(box, name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

QLabel* makeFieldName(const QString& text)
{
    QLabel* label = makeLabel(text, "hint");
    label->setFixedWidth(66);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return label;
}

QHBoxLayout* makeRow(QWidget* owner, std::initializer_list<std::pair<QWidget*, int>> widgets)
{
    auto* row = makeLayout<QHBoxLayout>(owner, 4);
    for (const auto& [widget, stretch] : widgets)
        row->addWidget(widget, stretch);
    return row;
}

} // namespace

FeatureEditor::FeatureEditor()
    : m_title(makeLabel({}, "hint"))
    , m_previous(makeChoice(tr("The label before")))
    , m_arrow(new QLabel("→"))
    , m_label(makeChoice(tr("The label here")))
    , m_positions(new QLineEdit)
    , m_refusal(makeLabel({}, "error"))
    , m_tests(makeLayout<QVBoxLayout>(nullptr, 6))
{
    setProperty("role", "card");
    m_positions->setObjectName("positions");
    describe(m_positions, tr("Positions"));
    m_positions->setPlaceholderText(tr("all, or 2, 3 or 2-5 or last"));
    m_positions->setToolTip(tr("The positions at which the feature may fire, from 1. Leave it empty for all."));
    QToolButton* addTest = makeButton(tr("+ Condition on x"), tr("Make the feature depend on an observation"), "small");
    addTest->setObjectName("addCondition");
    QToolButton* remove = makeButton(tr("Delete"), tr("Delete this feature"), "quiet");
    remove->setObjectName("deleteFeature");
    QToolButton* done = makeButton(tr("Done"), tr("Close this form. The weight is typed in the table above"), "quiet");
    connect(done, &QToolButton::clicked, this, [this] {
        if (finishTyping())
            emit finished();
    });

    auto* layout = makeLayout<QVBoxLayout>(this, 6, {10, 10, 10, 8});
    layout->addWidget(m_title);
    layout->addLayout(makeRow(nullptr, {{makeFieldName(tr("Label")), 0}, {m_previous, 1}, {m_arrow, 0}, {m_label, 1}}));
    layout->addLayout(makeRow(nullptr, {{makeFieldName(tr("Positions")), 0}, {m_positions, 1}}));
    layout->addWidget(m_refusal);
    layout->addLayout(m_tests);
    layout->addLayout(makeRow(nullptr, {{addTest, 0}, {new QWidget, 1}, {remove, 0}, {done, 0}}));
    m_refusal->hide();

    connect(m_previous, &QComboBox::activated, this,
            [this](int label) { change([&](Feature& feature) { feature.previous = label; }); });
    connect(m_label, &QComboBox::activated, this,
            [this](int label) { change([&](Feature& feature) { feature.label = label; }); });
    connect(m_positions, &QLineEdit::editingFinished, this, &FeatureEditor::readPositions);
    connect(remove, &QToolButton::clicked, this, &FeatureEditor::removeRequested);
    connect(addTest, &QToolButton::clicked, this, [this] {
        change([](Feature& feature) { feature.condition.tests.emplace_back(); });
        m_rows[m_feature.condition.tests.size() - 1].text->setFocus();
    });
}

void FeatureEditor::change(const std::function<void(Feature&)>& edit)
{
    Feature feature = m_feature;
    edit(feature);
    emit edited(feature);
}

void FeatureEditor::readPositions()
{
    try {
        const QString text = m_positions->text().trimmed();
        const bool isAll = QStringList{"all", tr("all")}.contains(text, Qt::CaseInsensitive);
        const std::vector<PositionRange> positions = parsePositions(isAll ? "" : text.toStdString());
        m_refusal->hide();
        m_arePositionsRefused = false;
        change([&](Feature& feature) { feature.condition.positions = positions; });
    } catch (const Error& error) {
        showOrHide(m_refusal, toPlain(error.message()));
        m_arePositionsRefused = true;
    }
}

bool FeatureEditor::finishTyping()
{
    if (isHidden())
        return true;
    readPositions();
    if (m_arePositionsRefused)
        m_positions->setFocus();
    return !m_arePositionsRefused;
}

void FeatureEditor::addTestRow()
{
    const TestRow row{new QWidget, makeChoice(tr("The test")), new OffsetBox, new QLineEdit};
    describe(row.offset, tr("Offset"));
    row.offset->setToolTip(tr("Which observation: type −1 for the one before, 1 for the next, and so on"));
    row.kind->addItems({tr("is"), tr("is not"), tr("starts with"), tr("ends with"), tr("is capitalised")});
    row.text->setObjectName("conditionText");
    describe(row.text, tr("Text to compare with"));
    row.text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* remove = makeButton("×", tr("Remove this condition"), "quiet");
    makeRow(row.widget, {{row.offset, 0}, {row.kind, 4}, {row.text, 3}, {remove, 0}});
    m_tests->addWidget(row.widget);

    const auto index = std::ssize(m_rows);
    const auto read = [this, row, index] {
        if (index >= std::ssize(m_feature.condition.tests))
            return;
        const auto kind = static_cast<ObservationTest::Kind>(row.kind->currentIndex());
        const QString text = kind == ObservationTest::Kind::IsCapitalised ? QString() : row.text->text().trimmed();
        change([&](Feature& feature) {
            feature.condition.tests[index] = {row.offset->value(), kind, text.toStdString()};
        });
    };
    connect(row.offset, &QSpinBox::valueChanged, this, read);
    connect(row.kind, &QComboBox::activated, this, read);
    connect(row.text, &QLineEdit::editingFinished, this, read);
    connect(remove, &QToolButton::clicked, this, [this, index] {
        change([&](Feature& feature) { feature.condition.tests.erase(feature.condition.tests.begin() + index); });
    });
    m_rows.push_back(row);
}

void FeatureEditor::setFeature(const Feature& feature, const Names& labels)
{
    m_feature = feature;
    for (QComboBox* box : {m_previous, m_label}) {
        box->clear();
        for (const std::string& label : labels)
            box->addItem(fromUtf8(label));
    }
    m_previous->setCurrentIndex(feature.previous.value_or(0));
    m_previous->setVisible(feature.previous.has_value());
    m_arrow->setVisible(feature.previous.has_value());
    m_label->setCurrentIndex(feature.label);
    m_arePositionsRefused = m_arePositionsRefused && !isHidden();
    if (!m_arePositionsRefused) {
        m_positions->setText(fromUtf8(formatPositions(feature.condition.positions)));
        const bool neverFires = feature.previous && feature.condition.positions == std::vector{PositionRange{1, 1}};
        showOrHide(m_refusal,
                   neverFires ? tr("This never fires: a transition’s position is that of its second label.")
                              : QString());
    }

    const std::vector<ObservationTest>& tests = feature.condition.tests;
    while (m_rows.size() < tests.size())
        addTestRow();
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const TestRow& row = m_rows[i];
        if (i < tests.size()) {
            const QSignalBlocker quiet(row.offset);
            row.offset->setValue(tests[i].offset);
            row.kind->setCurrentIndex(static_cast<int>(tests[i].kind));
            row.text->setText(fromUtf8(tests[i].text));
            row.text->setVisible(tests[i].kind != ObservationTest::Kind::IsCapitalised);
        }
        row.widget->setVisible(i < tests.size());
    }
}

} // namespace marginalia::ui
