#include "panels/chain_panels.h"

#include "theme/form_dialog.h"
#include "theme/wording.h"

#include <QCoreApplication>

namespace marginalia::ui {
namespace {

class MatrixCrfPanel : public ChainPanel {
    Q_DECLARE_TR_FUNCTIONS(MatrixCrfPanel)

public:
    explicit MatrixCrfPanel(Player& player)
        : ChainPanel(player)
    {
        auto* fields = makeLayout<QVBoxLayout>(add(new QWidget), 6);
        QSpinBox* length = makeSpinBox(1, limits::matrixPositions);
        fields->addWidget(makeFieldRow(tr("Positions"), length));
        connect(length, &QSpinBox::valueChanged, this, [this](int positions) {
            const bool drops = positions < model().length();
            document().editOrTell<MatrixCrf>({tr("Change Positions")},
                                             [&](MatrixCrf& crf) { crf.setLength(positions); });
            if (drops)
                emit document().noticed(
                    {Message::tr("The matrices of the later positions are gone. Undo brings them back.")});
        });
        keepReading([this, length] {
            const QSignalBlocker quiet(length);
            length->setValue(model().length());
        });
        fields->addWidget(makeEnd(tr("Start label"), &MatrixCrf::start));
        fields->addWidget(makeEnd(tr("Stop label"), &MatrixCrf::stop));
        m_matrices = makeLayout<QVBoxLayout>(add(new QWidget), 12);
        keepReading([this] { readMatrices(); });
        addStateNames(tr("Labels"));
    }

private:
    [[nodiscard]] const MatrixCrf& model() const { return document().as<MatrixCrf>(); }

    QWidget* makeEnd(const QString& label, int MatrixCrf::* end)
    {
        auto* choice = new QComboBox;
        choice->setFocusPolicy(Qt::TabFocus);
        connect(choice, &QComboBox::activated, this, [this, label, end](int index) {
            document().editOrTell<MatrixCrf>({label}, [&](MatrixCrf& crf) { crf.*end = index; });
        });
        keepReading([this, choice, end] {
            choice->clear();
            for (const std::string& name : model().labels)
                choice->addItem(fromUtf8(name));
            choice->setCurrentIndex(model().*end);
        });
        return makeFieldRow(label, choice);
    }

    /// Cards are kept when their matrices go, since one of them may be handling the event.
    void readMatrices()
    {
        const MatrixCrf& crf = model();
        while (m_cards.size() < crf.matrices.size()) {
            m_matrices->addWidget(m_cards.emplace_back(new TableCard(player())));
            m_cards.back()->setHeading(formula::tex("M_#1", formula::integer(std::ssize(m_cards))));
        }
        const auto count = static_cast<int>(crf.labels.size());
        for (int n = 0; n < std::ssize(m_cards); ++n) {
            m_cards[n]->setVisible(n <= crf.length());
            m_cards[n]->bind({std::min(n, crf.length()), {count, count, namesFrom(crf.labels), namesFrom(crf.labels)}});
        }
    }

    QVBoxLayout* m_matrices = nullptr;
    std::vector<TableCard*> m_cards;
};

} // namespace

ParameterPanel* makeMatrixCrfPanel(Player& player)
{
    return new MatrixCrfPanel(player);
}

} // namespace marginalia::ui
