#include "course/homework_dialog.h"

#include "theme/controls.h"
#include "theme/wording.h"

#include "marginalia/practice/homework.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace marginalia::ui {
namespace {

constexpr std::array homeworkAlgorithms{Algorithm::Forward, Algorithm::Backward, Algorithm::Viterbi,
                                        Algorithm::Posterior};

} // namespace

std::optional<Message> HomeworkDialog::refusalOf(const Model& model, int sequence)
{
    if (!std::ranges::contains(infoOf(Algorithm::ForwardBackward).kinds, kindOf(model))
        || sequence >= sequenceCount(model))
        return Message::tr("First open or type the HMM or CRF of your homework, with its observations.");
    if (std::ssize(chainStates(model)) * sequenceLength(model, sequence) > mostCells)
        return Message::tr("This trellis is too large to fill in by hand. At most %1 cells can be checked.")
            .arg(mostCells);
    return std::nullopt;
}

HomeworkDialog::HomeworkDialog(QWidget* parent, Model model, int sequence, Algorithm likely)
    : QDialog(parent)
    , m_model(std::move(model))
    , m_sequence(sequence)
    , m_algorithm(new QComboBox)
    , m_scroller(new QScrollArea)
    , m_remark(makeLabel({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Check My Trellis"));
    setMinimumWidth(480);
    for (const Algorithm algorithm : homeworkAlgorithms)
        m_algorithm->addItem(toPlain(infoOf(algorithm).title));
    m_algorithm->setCurrentIndex(static_cast<int>(
        (std::ranges::find(homeworkAlgorithms, likely) - homeworkAlgorithms.begin()) % std::ssize(homeworkAlgorithms)));
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_scroller->setWidget(makeGrid());
    m_remark->setObjectName("verdict");
    m_remark->setMinimumHeight(54);
    m_remark->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    buttons->addButton(tr("Check"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &HomeworkDialog::check);

    connect(m_algorithm, &QComboBox::currentIndexChanged, this, &HomeworkDialog::clearMarks);

    auto* layout = makeLayout<QVBoxLayout>(this, 12, {18, 16, 18, 16});
    layout->addWidget(makeLabel(
        tr("Type the numbers that you worked out, as decimals or fractions. Blank cells are passed over."), "hint"));
    layout->addWidget(makeFieldRow(tr("Trellis"), m_algorithm));
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_remark);
    layout->addWidget(buttons);
    m_cells.front()->setFocus();
}

QWidget* HomeworkDialog::makeGrid()
{
    auto* grid = new QWidget;
    auto* layout = makeLayout<QGridLayout>(grid, 6);
    const auto addName = [layout](const QString& text, int row, int column) {
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setText(text);
        label->setProperty("role", "hint");
        layout->addWidget(label, row, column, column > 0 ? Qt::AlignCenter : Qt::AlignVCenter);
    };
    const Names& states = chainStates(m_model);
    for (int row = 0; const std::string& state : states)
        addName(fromUtf8(state), ++row, 0);
    for (int t = 1; t <= sequenceLength(m_model, m_sequence); ++t) {
        addName(tr("position %1").arg(t), 0, t);
        for (int row = 0; const std::string& state : states) {
            auto* cell = new QLineEdit;
            cell->setFixedWidth(104);
            cell->setAlignment(Qt::AlignCenter);
            describe(cell, tr("%1 at position %2").arg(fromUtf8(state), QString::number(t)));
            layout->addWidget(m_cells.emplace_back(cell), ++row, t);
        }
    }
    return grid;
}

void HomeworkDialog::clearMarks()
{
    for (QLineEdit* cell : m_cells)
        setRole(cell, "");
    m_remark->clear();
}

void HomeworkDialog::check()
{
    clearMarks();
    Names typed;
    for (const QLineEdit* cell : m_cells)
        typed.push_back(cell->text().toStdString());
    HomeworkResult result;
    try {
        result = markTrellis(m_model, m_sequence, homeworkAlgorithms[m_algorithm->currentIndex()], typed);
    } catch (const Error& error) {
        result.remark = error.message();
    }
    const auto fieldOf = [this](TrellisCell cell) {
        return m_cells[cell.position * chainStates(m_model).size() + cell.state];
    };
    for (const TrellisCell cell : result.right)
        setRole(fieldOf(cell), "right");
    if (result.firstWrong) {
        QLineEdit* wrong = fieldOf(*result.firstWrong);
        setRole(wrong, "wrong");
        wrong->setFocus();
        m_scroller->ensureWidgetVisible(wrong);
    }
    setRole(m_remark, result.firstWrong || result.right.empty() ? "warning" : "success");
    m_remark->setText(toPlain(result.remark));
}

} // namespace marginalia::ui
