#include "course/practice_view.h"

#include "course/answer_box.h"
#include "course/homework_dialog.h"
#include "export/export_dialogs.h"
#include "export/givens_painter.h"
#include "theme/controls.h"
#include "theme/form_dialog.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include <QPushButton>
#include <QSettings>

namespace marginalia::ui {
namespace {

constexpr int sheetWidth = 560;

QString seedKey(ExerciseKind kind)
{
    return QString("practice/") + exerciseNames[static_cast<int>(kind)];
}

int rememberedSeed(ExerciseKind kind)
{
    return std::clamp(QSettings().value(seedKey(kind)).toInt(), 1, mostExerciseSeed);
}

class GivensView : public QWidget {
public:
    explicit GivensView(Exercise exercise)
        : m_exercise(std::move(exercise))
        , m_givens(std::get_if<Network>(&m_exercise.model), m_exercise.tables)
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    }

    [[nodiscard]] QSize sizeHint() const override { return (m_givens.size() * largest).toSize(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const double scale =
            std::min({largest, width() / m_givens.size().width(), height() / m_givens.size().height()});
        painter.scale(scale, scale);
        m_givens.paint(painter);
    }

private:
    static constexpr double largest = 1.3;

    Exercise m_exercise;
    GivensPainter m_givens;
};

} // namespace

PracticeView::PracticeView()
{
    pose(m_kind, rememberedSeed(m_kind));
}

void PracticeView::pose(ExerciseKind kind, int seed)
{
    m_kind = kind;
    m_seed = seed;
    m_exercise = makeExercise(kind, seed);
    QSettings().setValue(seedKey(kind), seed);
    setPanel(makePanel());
    QWidget* before = std::exchange(m_sheet, makeSheet());
    display(m_sheet);
    discard(before);
    discard(std::exchange(m_working, nullptr));
}

QWidget* PracticeView::makePanel()
{
    auto* panel = new QFrame;
    auto* layout = makeLayout<QVBoxLayout>(panel, 6, {18, 18, 16, 10});
    QLabel* heading = makeLabel(title());
    heading->setFont(uiFont(19, QFont::Bold));
    layout->addWidget(heading);
    layout->addWidget(makeLabel(
        tr("Work each exercise on paper. There is no end to them, and the same number always gives the same one."),
        "hint"));
    layout->addSpacing(8);
    for (std::size_t n = 0; n < exerciseNames.size(); ++n) {
        const auto kind = static_cast<ExerciseKind>(n);
        auto* button = new QPushButton(toPlain(titleOf(kind)));
        button->setObjectName(QString("practise-") + exerciseNames[n]);
        button->setProperty("role", kind == m_kind ? "new" : "entry");
        reachByTab(button);
        button->setToolTip(tr("Practise this kind of exercise"));
        connect(button, &QPushButton::clicked, this, [this, kind] { pose(kind, rememberedSeed(kind)); });
        layout->addWidget(button);
    }
    QSpinBox* seed = makeSpinBox(1, mostExerciseSeed);
    seed->setValue(m_seed);
    seed->setFocusPolicy(Qt::StrongFocus);
    connect(seed, &QSpinBox::valueChanged, this, [this](int typed) { pose(m_kind, typed); });
    layout->addSpacing(8);
    layout->addWidget(makeFieldRow(tr("Number"), seed));
    QToolButton* worksheet =
        makeButton(tr("Export a worksheet…"), tr("Exercises to print, with an answer key"), "small");
    worksheet->setObjectName("openWorksheet");
    connect(worksheet, &QToolButton::clicked, this,
            [this] { exportWorksheetWithDialog(this, [this](const Notice& notice) { emit noticed(notice); }); });
    layout->addSpacing(8);
    layout->addWidget(worksheet);
    layout->addStretch();

    QToolButton* working = makeButton({}, tr("Switch between the exercise and its walkthrough"));
    QToolButton* another = makeButton(tr("Another ›"), tr("The next exercise of this kind (Ctrl+PgDown)"), "primary");
    working->setObjectName("showWorking");
    another->setObjectName("another");
    giveShortcut(another, Qt::CTRL | Qt::Key_PageDown);
    connect(working, &QToolButton::clicked, this, &PracticeView::toggleWorking);
    connect(this, &CoursePage::changed, working,
            [this, working] { working->setText(workspace() ? tr("Back to the exercise") : tr("Show the working")); });
    connect(another, &QToolButton::clicked, this, [this] { pose(m_kind, m_seed % mostExerciseSeed + 1); });
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, 6);
    buttons->addWidget(working);
    buttons->addStretch();
    buttons->addWidget(another);
    layout->addLayout(buttons);
    return panel;
}

QWidget* PracticeView::makeSheet()
{
    auto* sheet = new QFrame;
    sheet->setObjectName("exercise");
    auto* layout = makeLayout<QVBoxLayout>(sheet, 16, {48, 40, 36, 20});
    QLabel* prompt = makeLabel(toPlain(m_exercise.prompt));
    prompt->setFont(uiFont(19, QFont::Medium));
    auto* answer = new AnswerBox(m_exercise.wanted, sheetWidth);
    layout->addWidget(makeCaption(toPlain(titleOf(m_kind)) + " · " + QString::number(m_seed)));
    layout->addWidget(prompt);
    layout->addWidget(new GivensView(m_exercise));
    layout->addWidget(answer);
    if (!std::holds_alternative<Network>(m_exercise.model)) {
        QToolButton* trellis = makeButton(tr("Check my trellis, cell by cell…"),
                                          tr("Type your trellis, and be shown the first wrong cell"), "small");
        trellis->setObjectName("openHomework");
        connect(trellis, &QToolButton::clicked, this,
                [this] { (new HomeworkDialog(this, m_exercise.model, 0, m_exercise.solution))->open(); });
        layout->addWidget(trellis);
    }
    layout->addStretch(1);
    sheet->setFocusProxy(answer);
    return sheet;
}

void PracticeView::toggleWorking()
{
    if (!m_working)
        m_working =
            addScene({m_exercise.model, m_exercise.solution}, toPlain(titleOf(m_kind)) + ' ' + QString::number(m_seed));
    display(workspace() ? m_sheet : m_working);
}

} // namespace marginalia::ui
