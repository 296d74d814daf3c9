#include "panels/question_panel.h"

#include "panels/pick_row.h"
#include "theme/controls.h"
#include "theme/form_dialog.h"
#include "theme/wording.h"

#include "marginalia/core/limits.h"
#include "marginalia/explain/order_steps.h"
#include "marginalia/network/fitting.h"
#include "marginalia/network/sampling.h"

#include <QMenu>
#include <QRandomGenerator>

namespace marginalia::ui {

QuestionPanel::QuestionPanel(Player& player, Selection& selection)
    : m_player(player)
    , m_document(player.document())
    , m_commands(player, selection)
{
    setObjectName("question");
    setAttribute(Qt::WA_StyledBackground);
    auto* column = makeLayout<QVBoxLayout>(this, 6, {17, 14, 14, 12});
    for (const Pick pick : {Pick::First, Pick::Second, Pick::Query, Pick::Evidence, Pick::Order})
        column->addWidget(m_picks.emplace_back(new PickRow(player, selection, pick)));
    addFactorization();
    addOrder();
    addSampling();
    addData();
    addOffers();
    connect(&player, &Player::answerChanged, this, &QuestionPanel::refresh);
    refresh();
}

QWidget* QuestionPanel::addPart(Asks part, QWidget* widget)
{
    layout()->addWidget(widget);
    m_parts.emplace_back(part, widget);
    return widget;
}

QWidget* QuestionPanel::addField(Asks part, const QString& label, QWidget* field)
{
    return addPart(part, makeFieldRow(label, field));
}

void QuestionPanel::addFactorization()
{
    addPart(Asks::Factorization, makeCaption(tr("Your factorization")));
    m_factorization = new QLineEdit;
    m_factorization->setObjectName("factorization");
    describe(m_factorization, tr("Your factorization"), tr("Type a product of factors, and press Enter"));
    m_factorization->setPlaceholderText(network().isDirected() ? "P(a) P(b|a) …" : "1/Z psi1(a,b) psi2(b,c) …");
    addPart(Asks::Factorization, m_factorization);
    addPart(Asks::Factorization,
            makeLabel(tr("The tables are hidden here, since their headings would give the answer away."), "hint"));
    m_typing = m_document.beginGesture();
    connect(m_factorization, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_commands.ask(
            tr("Type Factorization"), [&](Question& question) { question.factorization = text.toStdString(); },
            m_typing);
        m_player.goToIndex(0);
    });
    connect(m_factorization, &QLineEdit::editingFinished, this, [this] { m_typing = m_document.beginGesture(); });
    connect(m_factorization, &QLineEdit::returnPressed, this, &QuestionPanel::finishedTyping);
}

void QuestionPanel::addOrder()
{
    m_heuristic = new QComboBox;
    m_heuristic->setObjectName("heuristic");
    m_heuristic->setFocusPolicy(Qt::TabFocus);
    m_heuristic->setToolTip(tr("Orders the variables that you have not picked"));
    for (std::size_t i = 0; i < heuristicNames.size(); ++i)
        m_heuristic->addItem(toPlain(heuristicTitle(static_cast<Heuristic>(i))));
    addField(Asks::Order, tr("Heuristic"), m_heuristic);
    connect(m_heuristic, &QComboBox::activated, this, [this](int choice) {
        m_commands.ask(tr("Choose Heuristic"),
                       [&](Question& question) { question.heuristic = static_cast<Heuristic>(choice); });
    });
}

void QuestionPanel::addSampling()
{
    m_samples = makeSpinBox(1, limits::samples);
    m_seed = makeSpinBox(-limits::seed, limits::seed);
    m_samples->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_samples->setToolTip(tr("How many samples to draw"));
    m_seed->setToolTip(tr("The same seed gives the same samples"));
    addField(Asks::Samples, tr("Samples"), m_samples);
    addField(Asks::Samples, tr("Seed"), m_seed);
    for (const auto& [field, member] : {std::pair(m_samples, &Question::samples), std::pair(m_seed, &Question::seed)}) {
        connect(field, &QSpinBox::valueChanged, this, [this, member = member](int value) {
            m_commands.ask(tr("Change Sampling"), [&](Question& question) { question.*member = value; });
        });
    }
}

void QuestionPanel::addData()
{
    addPart(Asks::Data, makeCaption(tr("Data")));
    m_dataSummary = makeLabel({}, "hint");
    addPart(Asks::Data, m_dataSummary);
    QToolButton* open = makeButton(tr("Open a CSV file…"), tr("Read rows of data from a file"), "small");
    open->setObjectName("openInput");
    connect(open, &QToolButton::clicked, this, &QuestionPanel::dataFileRequested);
    auto* menu = new QMenu(this);
    menu->addAction(tr("20 Rows"), this, [this] { makeUpData(20, 0.0); });
    menu->addAction(tr("1,000 Rows"), this, [this] { makeUpData(1000, 0.0); });
    menu->addAction(tr("1,000 Rows, a Fifth of the Cells Missing"), this, [this] { makeUpData(1000, 0.2); });
    menu->addSeparator();
    menu->addAction(tr("Remove the Data"), this, [this] {
        m_document.editOrTell<Network>({tr("Remove Data")}, [](Network& edited) { edited.data = {}; });
    });
    QToolButton* makeUp =
        makeMenuButton(menu, tr("Sample data ▾"), tr("Draw rows of data from the model as it is"), "small");
    makeUp->setObjectName("makeUpData");
    auto* buttons = makeLayout<QHBoxLayout>(addPart(Asks::Data, new QWidget), 6);
    buttons->addWidget(open);
    buttons->addWidget(makeUp);
    buttons->addStretch();

    m_prior = new QLineEdit;
    m_prior->setToolTip(tr("Imaginary rows of data for each cell. 1 is Laplace’s rule."));
    addField(Asks::Data, tr("Prior α"), m_prior);
    connect(m_prior, &QLineEdit::editingFinished, this, [this] {
        m_commands.ask(tr("Change Prior"), [this](Question& question) {
            question.prior = parseCell(m_prior->text().toStdString()).value;
            if (question.prior < 0.0 || question.prior > limits::prior)
                throw Error(Message::tr("A prior must be from 0 to %1.").arg(formatNumber(limits::prior)));
        });
    });
}

void QuestionPanel::addOffers()
{
    m_takeOutcome = makeButton({}, tr("Take the model that this makes"), "primary");
    m_takeOutcome->setObjectName("takeOutcome");
    m_takeOutcome->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    layout()->addWidget(m_takeOutcome);
    connect(m_takeOutcome, &QToolButton::clicked, this, &QuestionPanel::takeOutcome);

    m_approximations = new QFrame;
    m_approximations->setProperty("role", "card");
    auto* card = makeLayout<QVBoxLayout>(m_approximations, 6, {12, 10, 12, 12});
    card->addWidget(makeLabel(tr("Too wide for an exact answer. These give an approximate one:"), "warning"));
    for (const Algorithm method : {Algorithm::Loopy, Algorithm::LikelihoodWeighting, Algorithm::Gibbs}) {
        QToolButton* button = makeButton(toPlain(infoOf(method).title), toPlain(infoOf(method).purpose), "small");
        button->setObjectName("offer-" + fromUtf8(infoOf(method).name));
        connect(button, &QToolButton::clicked, this, [this, method] { m_player.goToStep({Phase::Accuracy}, method); });
        card->addWidget(button);
    }
    layout()->addWidget(m_approximations);
}

void QuestionPanel::makeUpData(int rows, double missing)
{
    const int seed = QRandomGenerator::global()->bounded(limits::seed);
    const auto work = [=, this, before = m_document.snapshot()](const Progress&) {
        return [this, data = Shared(sampleData(std::get<Network>(*before), rows, missing, seed))] {
            m_document.editOrTell<Network>({tr("Sample Data")}, [&](Network& edited) { edited.data = data; });
        };
    };
    m_sampling.start(
        work, [this](const Error& failure) { emit m_document.noticed({failure.message(), true}); },
        std::chrono::milliseconds(50));
}

std::shared_ptr<const Network> QuestionPanel::outcome() const
{
    const auto* focus = m_player.step() ? std::get_if<GraphFocus>(&m_player.step()->focus) : nullptr;
    return focus && m_player.status() == Player::Status::Current ? focus->outcome : nullptr;
}

void QuestionPanel::takeOutcome()
{
    const std::shared_ptr<const Network> made = outcome();
    if (!made)
        return;
    if (m_player.algorithm() == Algorithm::Fit) {
        const Message loss = featuresLostByFitting(network()).value_or(Message());
        m_document.editOrTell<Network>({tr("Fit Tables")}, [&](Network& edited) { edited.factors = made->factors; });
        emit m_document.noticed({Message::list({Message::tr("The tables now hold the fitted numbers."), loss}, " ")});
        return;
    }
    Network opened = *made;
    opened.variables = network().variables; // Nodes and notes may have moved since.
    opened.notes = network().notes;
    emit m_document.derived(opened, tr("%1, moralized").arg(m_document.origin().title), false);
}

void QuestionPanel::refresh()
{
    const AlgorithmInfo& mode = infoOf(m_player.algorithm());
    const Question& question = network().question;
    for (PickRow* row : m_picks)
        row->refresh();
    for (const auto& [part, widget] : m_parts)
        widget->setVisible(mode.reads(part));
    if (const QString text = fromUtf8(question.factorization); m_factorization->text() != text)
        m_factorization->setText(text);
    m_heuristic->setCurrentIndex(static_cast<int>(question.heuristic));
    for (const auto& [field, value] : {std::pair(m_samples, question.samples), std::pair(m_seed, question.seed)}) {
        const QSignalBlocker quiet(field);
        if (field->value() != value)
            field->setValue(value);
    }
    if (!m_prior->hasFocus() || !m_prior->isModified())
        m_prior->setText(fromUtf8(Cell{question.prior, {}}.text()));
    const DataSet& table = *network().data;
    m_dataSummary->setText(table.rows() == 0
                               ? tr("None yet.")
                               : tr("%1 rows of %2 columns.").arg(numberText(table.rows())).arg(table.columns.size()));
    m_takeOutcome->setText(mode.algorithm == Algorithm::Fit ? tr("Use the fitted tables")
                                                            : tr("Open as an undirected graph"));
    m_takeOutcome->setVisible(mode.algorithm == Algorithm::Fit || mode.algorithm == Algorithm::Moralize);
    m_takeOutcome->setEnabled(outcome() != nullptr);
    m_approximations->setVisible(m_player.remedy() == Error::Remedy::Approximate && mode.algorithm != Algorithm::Fit);
    setHidden(mode.asks.empty() && m_takeOutcome->isHidden() && m_approximations->isHidden());
}

} // namespace marginalia::ui
