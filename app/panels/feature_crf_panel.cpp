#include "panels/chain_panels.h"
#include "panels/feature_editor.h"

#include "theme/wording.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

/// The transition or the state features: a table of weights, and a form for the selected row.
class FeatureList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FeatureList)

public:
    FeatureList(Player& player, int table, const QString& caption, std::function<void(QWidget*)> scrollTo)
        : m_document(player.document())
        , m_table(table)
        , m_card(new TableCard(player, caption))
        , m_hint(makeLabel(areTransitions() ? tr("None yet. Each scores a pair of neighbouring labels.")
                                            : tr("None yet. Each scores one label."),
                           "hint"))
        , m_editor(new FeatureEditor)
        , m_scrollTo(std::move(scrollTo))
    {
        QToolButton* add = makeButton(
            tr("+ Add"), areTransitions() ? tr("Add a transition feature") : tr("Add a state feature"), "quiet");
        add->setObjectName(areTransitions() ? "addTransitionFeature" : "addStateFeature");
        m_card->addHeadingButton(add);
        auto* layout = makeLayout<QVBoxLayout>(this, 4);
        layout->addWidget(m_card);
        layout->addWidget(m_hint);
        layout->addWidget(m_editor);

        connect(add, &QToolButton::clicked, this, [this] {
            if (!finishForms())
                return;
            const Feature feature{areTransitions() ? std::optional(0) : std::nullopt, 0, {}};
            edit(tr("Add Feature"), [&](WeightedFeatures& set) { set.add(feature, {1.0, {}}); });
            select(m_count - 1);
        });
        connect(&m_card->view(), &TableView::rowNameClicked, this, [this](int row) {
            if (finishForms())
                select(m_selected == row ? std::nullopt : std::optional(row));
        });
        connect(m_editor, &FeatureEditor::edited, this, [this](const Feature& feature) {
            if (const auto row = m_selected)
                edit(tr("Edit Feature"), [&](WeightedFeatures& set) { set.features[*row] = feature; });
        });
        connect(m_editor, &FeatureEditor::removeRequested, this, [this] {
            if (const auto row = m_selected)
                edit(tr("Delete Feature"), [&](WeightedFeatures& set) { set.remove(*row); });
        });
        connect(m_editor, &FeatureEditor::finished, this, [this] { select({}); });
        connect(&m_document, &Document::changed, this, &FeatureList::readDocument);
        readDocument();
    }

private:
    [[nodiscard]] bool areTransitions() const { return m_table == crfTransitionTable; }
    [[nodiscard]] Message symbolOf(int row) const
    {
        return Message::name((areTransitions() ? "t" : "s") + std::to_string(row + 1));
    }

    void edit(const QString& text, const std::function<void(WeightedFeatures&)>& change)
    {
        m_document.editOrTell<FeatureCrf>(
            {text}, [&](FeatureCrf& crf) { change(areTransitions() ? crf.transitions : crf.states); });
    }

    /// This list's and the other's. Returns false, and shows the form, if one has a mistake in it.
    bool finishForms()
    {
        const QList<FeatureEditor*> forms = parentWidget()->findChildren<FeatureEditor*>();
        const auto mistaken = std::ranges::find_if_not(forms, &FeatureEditor::finishTyping);
        if (mistaken != forms.end())
            m_scrollTo(*mistaken);
        return mistaken == forms.end();
    }

    void select(std::optional<int> row)
    {
        m_selected = row;
        readDocument();
        if (row) {
            for (FeatureEditor* other : parentWidget()->findChildren<FeatureEditor*>()) {
                if (other != m_editor)
                    emit other->finished();
            }
            m_card->view().reveal({*row, 0});
            m_scrollTo(m_editor);
        }
    }

    void readDocument()
    {
        const auto& crf = m_document.as<FeatureCrf>();
        const std::vector<Feature>& features = (areTransitions() ? crf.transitions : crf.states).features;
        if (std::exchange(m_count, static_cast<int>(features.size())) != std::ssize(features))
            m_selected.reset();
        Names names;
        Names details;
        for (const Feature& feature : features) {
            names.push_back(toPlain(symbolOf(static_cast<int>(names.size()))).toStdString() + "   "
                            + (feature.previous ? crf.labels[*feature.previous] + " → " : "y = ")
                            + crf.labels[feature.label]);
            const Message condition = feature.condition.describe();
            details.push_back((condition.empty() ? tr("everywhere") : toPlain(condition)).toStdString());
        }
        const auto weightName = [name = areTransitions() ? tr("weight λ") : tr("weight μ")](int) { return name; };
        m_card->bind(
            {m_table, {m_count, 1, namesFrom(std::move(names)), weightName, true}, {}, namesFrom(std::move(details))});
        m_card->view().selectRow(m_selected);
        m_card->view().setVisible(m_count > 0);
        m_hint->setVisible(m_count == 0);
        if (m_selected) {
            m_editor->setTitle(tr("Editing %1").arg(toPlain(symbolOf(*m_selected))));
            m_editor->setFeature(features[*m_selected], crf.labels);
        }
        m_editor->setVisible(m_selected.has_value());
    }

    Document& m_document;
    int m_table;
    TableCard* m_card;
    QLabel* m_hint;
    FeatureEditor* m_editor;
    std::function<void(QWidget*)> m_scrollTo;
    int m_count = 0;
    std::optional<int> m_selected;
};

class FeatureCrfPanel : public ChainPanel {
    Q_DECLARE_TR_FUNCTIONS(FeatureCrfPanel)

public:
    explicit FeatureCrfPanel(Player& player)
        : ChainPanel(player)
    {
        const auto scrollTo = [this](QWidget* target) { scrollSoonTo(target); };
        add(new FeatureList(player, crfTransitionTable, tr("Transition features"), scrollTo));
        add(new FeatureList(player, crfStateTable, tr("State features"), scrollTo));
        addStateNames(tr("Labels"));
    }
};

} // namespace

ParameterPanel* makeFeatureCrfPanel(Player& player)
{
    return new FeatureCrfPanel(player);
}

} // namespace marginalia::ui
