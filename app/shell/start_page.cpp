#include "shell/start_page.h"

#include "course/lesson_file.h"
#include "document/preferences.h"
#include "stage/thumbnail.h"
#include "theme/controls.h"
#include "theme/painting.h"
#include "theme/wording.h"

#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace marginalia::ui {
namespace {

class ExampleCard : public QAbstractButton {
public:
    explicit ExampleCard(const Example& example)
        : m_summary(example.summary)
        , m_model(example.load())
    {
        setObjectName(example.id);
        setText(example.title);
        setToolTip(example.description);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setMinimumSize(170, 170);
        setMaximumSize(520, 330);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& colours = theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF card = grown(rect(), -1.5);
        painter.setPen(hasFocus() ? QPen(colours.accent(), 2) : QPen(underMouse() ? colours.ink : colours.border));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(card, 12, 12);
        paintThumbnail(painter, card.adjusted(12, 12, -12, -82), m_model);
        const auto line = [&](double fromBottom) {
            return QRectF(card.left() + 16, card.bottom() - fromBottom, card.width() - 32, 20);
        };
        QFont caption = uiFont(10, QFont::DemiBold);
        caption.setCapitalization(QFont::AllUppercase);
        caption.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
        paintText(painter, line(74), toPlain(kindTitle(kindOf(m_model))), caption, colours.muted, Qt::AlignLeft);
        paintText(painter, line(54), text(), uiFont(16, QFont::Bold), colours.ink, Qt::AlignLeft);
        paintText(painter, line(32), m_summary, uiFont(13), colours.muted, Qt::AlignLeft);
    }

private:
    QString m_summary;
    Model m_model;
};

QPushButton* makeEntry(const QString& text, const QString& toolTip, const char* role)
{
    auto* button = new QPushButton(withoutMnemonics(text));
    button->setToolTip(toolTip);
    button->setProperty("role", role);
    button->setCursor(Qt::PointingHandCursor);
    reachByTab(button);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace

StartPage::StartPage()
{
    setFocusPolicy(Qt::ClickFocus);
    auto* layout = makeLayout<QHBoxLayout>(this, 0);
    layout->addWidget(makeSide());
    layout->addWidget(makeGallery(), 1);
}

QWidget* StartPage::makeSide()
{
    auto* side = new QFrame;
    side->setObjectName("startSide");
    side->setFixedWidth(320);
    auto* layout = makeLayout<QVBoxLayout>(side, 6, {30, 28, 30, 16});
    QLabel* name = makeLabel(tr("Marginalia"));
    name->setFont(uiFont(30, QFont::Bold));
    layout->addWidget(name);
    layout->addWidget(makeLabel(tr("Every number shows its working."), "caption"));

    layout->addSpacing(18);
    layout->addWidget(makeCaption(tr("New")));
    auto* others = new QMenu(this);
    for (std::size_t n = 0; n < kindNames.size(); ++n) {
        const auto kind = static_cast<ModelKind>(n);
        const auto make = [this, kind] { emit newRequested(kind); };
        if (kind > ModelKind::Hmm && kind != ModelKind::Crf) {
            others->addAction(toPlain(kindTitle(kind)), this, make);
            continue;
        }
        QPushButton* button =
            makeEntry("+   " + toPlain(kindTitle(kind)), tr("Start a model of this kind from nothing"), "new");
        button->setObjectName("new-" + fromUtf8(kindName(kind)));
        connect(button, &QPushButton::clicked, this, make);
        layout->addWidget(button);
    }
    QPushButton* more = makeEntry(tr("+   Another kind ▾"), tr("The other kinds of model"), "new");
    connect(more, &QPushButton::clicked, others,
            [more, others] { others->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    layout->addWidget(more);

    layout->addSpacing(14);
    layout->addWidget(makeCaption(tr("Open")));
    QPushButton* open = makeEntry(
        tr("Open a file…"),
        tr("A Marginalia document, a network (BIF, XMLBIF, NET, XDSL, UAI), an hmmlearn HMM or a CRFsuite model"),
        "new");
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    layout->addWidget(open);

    layout->addSpacing(14);
    layout->addWidget(makeCaption(tr("Recent")));
    const QStringList recent = preferences::recentFiles().mid(0, 5);
    auto* list = makeLayout<QVBoxLayout>(nullptr, 0);
    for (const QString& path : recent) {
        QPushButton* button = makeEntry(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 236),
                                        toToolTip(path), "entry");
        button->setObjectName("recent");
        connect(button, &QPushButton::clicked, this, [this, path] { emit fileRequested(path); });
        list->addWidget(button);
    }
    if (recent.empty())
        list->addWidget(makeLabel(tr("Nothing opened yet."), "hint"));
    layout->addLayout(list);
    layout->addStretch();
    return side;
}

QWidget* StartPage::makeCourseCard()
{
    const QString id = nextCourseLesson();
    const bool isBegun = id != courseLessons().front() || LessonProgress::recall(id).total > 0;
    auto* card = new QFrame;
    card->setProperty("role", "card");
    QLabel* title = makeLabel(isBegun ? courseTitle(id) : tr("From Markov chains to CRFs, in twelve short lessons"));
    title->setFont(uiFont(16, QFont::Bold));
    QToolButton* practise = makeButton(tr("Exercises"), tr("Endless exercises that mark themselves"));
    QToolButton* begin = makeButton(isBegun ? tr("Continue ›") : tr("Start the course ›"), courseTitle(id), "primary");
    practise->setObjectName("exercises");
    begin->setObjectName("course");
    connect(practise, &QToolButton::clicked, this, &StartPage::practiceRequested);
    connect(begin, &QToolButton::clicked, this, [this, id] { emit lessonRequested(id); });
    auto* text = makeLayout<QVBoxLayout>(nullptr, 3);
    text->addWidget(makeCaption(tr("The course")));
    text->addWidget(title);
    auto* layout = makeLayout<QHBoxLayout>(card, 8, {16, 12, 16, 12});
    layout->addLayout(text, 1);
    layout->addWidget(practise);
    layout->addWidget(begin);
    return card;
}

QWidget* StartPage::makeGallery()
{
    auto* gallery = new QFrame;
    gallery->setObjectName("startExamples");
    auto* layout = makeLayout<QVBoxLayout>(gallery, 12, {36, 28, 36, 26});
    layout->addWidget(makeCourseCard());
    layout->addSpacing(6);
    auto* others = new QMenu(this);
    auto* heading = makeLayout<QHBoxLayout>(nullptr, 8);
    heading->addWidget(makeCaption(tr("Examples to step through")), 1);
    heading->addWidget(makeMenuButton(others, tr("All the examples ▾"),
                                      tr("By family of models, with their books and numbers"), "small"));
    layout->addLayout(heading);
    auto* grid = makeLayout<QGridLayout>(nullptr, 14);
    fillWithExamples(others, [this](const Example& example) { emit exampleRequested(example); });
    for (int index = 0; const Example& example : featuredExamples()) {
        auto* card = new ExampleCard(example);
        connect(card, &QAbstractButton::clicked, this, [this, example] { emit exampleRequested(example); });
        grid->addWidget(card, index / 4, index % 4);
        ++index;
    }
    layout->addLayout(grid, 100);
    layout->addStretch(1);
    return gallery;
}

} // namespace marginalia::ui
