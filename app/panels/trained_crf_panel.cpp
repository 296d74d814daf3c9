#include "panels/chain_panels.h"

#include "panels/attribute_card.h"
#include "panels/text_block.h"
#include "panels/weight_browser.h"
#include "theme/wording.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/crfsuite_items.h"
#include "marginalia/inspect/attribute_use.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

/// Of a trained model's many state weights, shows those that fire at the cell the step is about.
class TrainedCrfPanel : public ChainPanel {
    Q_DECLARE_TR_FUNCTIONS(TrainedCrfPanel)

public:
    explicit TrainedCrfPanel(Player& player)
        : ChainPanel(player)
    {
        // A model with templates is mostly worked on as text. One without needs them only to read columns.
        const bool hasTemplates = !document().as<TrainedCrf>().templates->empty();
        addCaptionChoice();
        auto* browser = add(new WeightBrowser(player));
        m_attribute = add(new AttributeCard(player, widget()));
        addTokenEditor();
        addAllSequences(tr("All the sentences"));
        if (hasTemplates)
            addTemplates();
        m_firing = add(new TableCard(player, tr("State weights that fire")));
        m_where = add(makeLabel({}, "hint"));
        m_transition = add(new TableCard(player, tr("Transitions: from row to column")));
        if (!hasTemplates)
            addTemplates();
        m_firing->view().setMostRows(7);
        m_transition->view().setMostRows(8);
        connect(&document(), &Document::changed, this, &TrainedCrfPanel::readDocument);
        connect(&player, &Player::stepChanged, this, &TrainedCrfPanel::showFiring);
        const auto followMode = [this, browser] {
            const bool isInspecting = isInspection(this->player().algorithm());
            browser->setVisible(isInspecting);
            m_firing->setVisible(!isInspecting);
            m_where->setVisible(!isInspecting);
        };
        connect(&player, &Player::answerChanged, this, followMode);
        followMode();
        readDocument();
    }

protected:
    void revealTable(const Source& source) override
    {
        const auto* cell = std::get_if<TableCell>(&source);
        if (!cell || cell->table != crfStateTable || !m_firing->isHidden()) {
            ChainPanel::revealTable(source);
            return;
        }
        m_attribute->showWeight(cell->index);
        scrollSoonTo(m_attribute);
    }

private:
    /// Shown if the input has attributes and no words of its own.
    void addCaptionChoice()
    {
        auto* choice = new QComboBox;
        choice->setObjectName("caption");
        choice->setFocusPolicy(Qt::TabFocus);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choice->setToolTip(tr("The attribute that stands for each token’s word"));
        QWidget* row = add(makeFieldRow(tr("Words from"), choice));
        connect(choice, &QComboBox::activated, this, [this, choice] {
            document().editOrTell<TrainedCrf>({tr("Choose the Captions")}, [&](TrainedCrf& crf) {
                crf.captionPrefix = choice->currentData().toByteArray().toStdString();
            });
        });
        keepReading([this, choice, row, shown = std::make_shared<Shared<std::vector<TrainedCrf::Sequence>>>()] {
            const auto& crf = document().as<TrainedCrf>();
            if (&*std::exchange(*shown, crf.sequences) != &*crf.sequences) {
                const Item* first = crf.sequences->empty() ? nullptr : &crf.sequences->front().front();
                row->setVisible(first && first->columns.empty() && first->word.empty());
                choice->clear();
                choice->addItem(tr("Any attribute named for a word"), QByteArray());
                for (const auto& [prefix, sample] :
                     row->isHidden() ? std::vector<AttributeFamily>() : attributeFamilies(crf))
                    choice->addItem(fromUtf8(escapeBytes(prefix) + "  " + shortened(sample, 40)),
                                    QByteArray::fromStdString(prefix));
            }
            choice->setCurrentIndex(choice->findData(QByteArray::fromStdString(crf.captionPrefix)));
        });
    }

    /// A token that no templates make is edited as its attributes.
    void addTokenEditor()
    {
        m_token = add(new TextBlock(
            tr("Attributes of this token"), tr("name, or name:value"), 6, [this](const std::string& text) {
                return document().edit<TrainedCrf>({tr("Edit Token")}, [&](TrainedCrf& crf) {
                    if (!m_subject)
                        return;
                    std::vector<TrainedCrf::Sequence> sequences = *crf.sequences;
                    typeAttributes(sequences[m_subject->sequence][m_subject->cell.position], *crf.attributes, text);
                    crf.sequences = std::move(sequences);
                });
            }));
        m_token->setToolTip(tr(
            "One on each line, as in CRFsuite’s items. Those that the model lacks come last. A colon in a name is written \\:"));
    }

    void showToken()
    {
        const auto& crf = document().as<TrainedCrf>();
        const Item* item = m_subject ? &(*crf.sequences)[m_subject->sequence][m_subject->cell.position] : nullptr;
        m_token->setVisible(item && item->columns.empty() && player().algorithm() == Algorithm::Why);
        if (!m_token->isHidden())
            m_token->setText(fromUtf8(typedAttributes(*item, *crf.attributes)));
    }

    struct Subject {
        int sequence = 0;
        TrellisCell cell;

        bool operator==(const Subject&) const = default;
    };

    [[nodiscard]] std::optional<Subject> subjectOfStep() const
    {
        const Step* step = player().step();
        if (!step || !std::holds_alternative<TrellisFocus>(step->focus)
            || player().sequence() >= sequenceCount(document().model()))
            return std::nullopt;
        const int labels = document().as<TrainedCrf>().transitionWeights.columns();
        const auto* cell = std::get_if<TrellisCell>(&step->subject);
        const TrellisCell at =
            cell ? *cell : TrellisCell{std::get<TrellisFocus>(step->focus).position, step->key.cell % labels};
        const bool exists = at.state < labels && at.position < sequenceLength(document().model(), player().sequence());
        return exists ? std::optional(Subject{player().sequence(), at}) : std::nullopt;
    }

    void readDocument()
    {
        const auto& crf = document().as<TrainedCrf>();
        const int count = crf.transitionWeights.rows();
        const auto labels = namesFrom(crf.labels);
        m_transition->bind({crfTransitionTable, {count, count, labels, labels}});
        showFiring();
    }

    void showFiring()
    {
        const auto& crf = document().as<TrainedCrf>();
        const std::optional<Subject> subject = subjectOfStep();
        // The order is settled once for each cell, so that a weight stays put while it is dragged.
        if (std::exchange(m_subject, subject) != subject || &*m_input != &*crf.sequences
            || &*m_attributes != &*crf.attributes) {
            m_input = crf.sequences;
            m_attributes = crf.attributes;
            m_features = subject
                ? crf.firing((*crf.sequences)[subject->sequence][subject->cell.position], {{}, subject->cell.state})
                : std::vector<FiringFeature>();
            std::ranges::stable_sort(m_features, std::greater(), [&](FiringFeature f) {
                return std::abs(f.value * crf.stateWeights[f.weight.index]);
            });
        }
        showToken();
        std::vector<std::size_t> weights;
        Names names;
        for (const FiringFeature feature : m_features) {
            weights.push_back(feature.weight.index);
            names.push_back(escapeBytes(crf.attributes->names[crf.attributes->attributeOfWeight(feature.weight.index)])
                            + (feature.value == 1.0 ? "" : " × " + formatNumber(feature.value)));
        }
        m_firing->bind(
            {crfStateTable, {static_cast<int>(weights.size()), 1, namesFrom(std::move(names)), {}, true}, weights});
        if (!subject) {
            m_where->setText(tr("The model has %1 state weights. Those that a step uses show here.")
                                 .arg(numberText(static_cast<double>(crf.stateWeights.size()))));
            return;
        }
        m_where->setText(
            (weights.empty() ? tr("None, for label %1 at position %2.") : tr("For label %1 at position %2."))
                .arg(fromUtf8(crf.labels[subject->cell.state]), QString::number(subject->cell.position + 1)));
    }

    AttributeCard* m_attribute = nullptr;
    TextBlock* m_token = nullptr;
    TableCard* m_firing = nullptr;
    QLabel* m_where = nullptr;
    TableCard* m_transition = nullptr;
    std::optional<Subject> m_subject;
    // Kept only to notice another input, or new training.
    Shared<std::vector<TrainedCrf::Sequence>> m_input;
    Shared<Attributes> m_attributes;
    std::vector<FiringFeature> m_features;
};

} // namespace

ParameterPanel* makeTrainedCrfPanel(Player& player)
{
    return new TrainedCrfPanel(player);
}

} // namespace marginalia::ui
