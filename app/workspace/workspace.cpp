#include "workspace/workspace.h"

#include "document/opening.h"
#include "panels/ask_bar.h"
#include "panels/guide_panel.h"
#include "panels/mode_bar.h"
#include "panels/parameter_panel.h"
#include "panels/text_block.h"
#include "panels/transport.h"
#include "stage/stage.h"
#include "theme/controls.h"
#include "workspace/step_view.h"

#include "marginalia/formats/formats.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace marginalia::ui {

Workspace::Workspace(Model model, Document::Origin origin)
    : m_document(std::move(model), std::move(origin))
    , m_player(m_document)
    , m_selection(m_document)
{
    // Whatever is being typed is committed by a click anywhere else, and by any step.
    setFocusPolicy(Qt::ClickFocus);
    makeViews();
}

Workspace::~Workspace()
{
    emit closing();
    m_exportJob.wait();
    deleteViews(); // They refer to the document and the player, so they must go first.
}

void Workspace::makeViews()
{
    m_view = new StepView(m_player, m_selection);
    m_transport = new Transport(m_player);
    m_guide = new GuidePanel(m_player, [this] { return stage().tips(); });
    ParameterPanel* parameters = makeParameterPanel(m_player, m_selection);
    connect(parameters, &ParameterPanel::inputFileRequested, this, &Workspace::inputFileRequested);
    connect(parameters, &ParameterPanel::finishedTyping, &stage(), qOverload<>(&QWidget::setFocus));
    auto* layout = makeLayout<QGridLayout>(this, 0);
    layout->addWidget(m_view, 0, 1);
    layout->addWidget(parameters, 0, 2);
    layout->addWidget(new AskBar(m_player, this), 1, 1, 1, 2);
    layout->addWidget(m_transport, 2, 1, 1, 2);
    layout->addWidget(m_guide, 0, 0, 3, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);
    setFocusProxy(&stage());
    setGuideVisible(true);
    for (QAction* action : stepActions()) {
        connect(action, &QAction::triggered, this, [this] {
            if (!m_player.isAsking() || !qobject_cast<AskBar*>(focusWidget() ? focusWidget()->parent() : nullptr))
                setFocus();
            emit stepped();
        });
    }
}

void Workspace::deleteViews()
{
    if (QWidget* focus = focusWidget())
        focus->clearFocus();
    setFocusProxy(nullptr);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    delete layout();
}

void Workspace::retranslate()
{
    finishEditing();
    deleteViews();
    m_player.setInputRefused(false); // That typing has gone with its field.
    makeViews();
}

Stage& Workspace::stage() const
{
    return m_view->stage();
}

QList<QAction*> Workspace::stepActions() const
{
    return m_view->modeBar().modeActions() + m_transport->menuActions();
}

void Workspace::finishEditing()
{
    setFocus();
    m_player.finishProposal();
}

bool Workspace::hasRefusedText() const
{
    return m_player.isInputRefused() || std::ranges::any_of(findChildren<TextBlock*>(), &TextBlock::isRefused);
}

void Workspace::setGuideVisible(bool isVisible)
{
    m_guide->setVisible(isVisible && m_hasGuide);
}

void Workspace::forgoGuide()
{
    m_hasGuide = false;
    setGuideVisible(false);
}

void Workspace::readInput(const QString& path, const std::string& encoding, const QString& templates)
{
    const auto work = [this, path, encoding, templates, before = m_document.snapshot()](const Progress&) {
        const auto model = std::make_shared<Model>(*before);
        if (!templates.isEmpty())
            readTemplates(*model, readSource(templates), encoding);
        const std::vector<Message> notes = readInputFile(*model, path, encoding);
        return [this, path, encoding, templates, before, model, notes] {
            if (m_document.snapshot() != before) { // An edit came first, and must not be lost.
                readInput(path, encoding, templates);
                return;
            }
            m_player.setSequence(0);
            if (const auto* network = std::get_if<Network>(model.get())) {
                const bool isData = network->data != std::get<Network>(*before).data;
                if (isData || !infoOf(m_player.algorithm()).reads(Asks::Evidence))
                    m_player.setAlgorithm(isData ? Algorithm::Fit : Algorithm::Observe);
            }
            if (m_player.algorithm() == Algorithm::Weights && sequenceCount(*model) > 0)
                m_player.setAlgorithm(Algorithm::Why);
            m_player.propose(
                {tr("Open Observations")}, [&](Model& edited) { edited = *model; },
                [this, name = QFileInfo(path).fileName().toStdString(), notes](const std::optional<Message>& refusal) {
                    if (refusal)
                        emit m_document.noticed({Error(*refusal).within(name).message(), true});
                    else if (!notes.empty())
                        emit m_document.noticed({Message::list(notes, " ")});
                });
        };
    };
    const auto fail = [this, path, encoding, templates](const Error& failure) {
        Notice notice{failure.message(), true};
        if (failure.remedy() == Error::Remedy::NameEncoding)
            notice.offers = encodingOffers(
                encoding, [this, path, templates](const std::string& other) { readInput(path, other, templates); });
        if (failure.remedy() == Error::Remedy::OpenTemplates)
            notice.offers = {templatesOffer(
                this, [this, path, encoding](const QString& chosen) { readInput(path, encoding, chosen); })};
        emit m_document.noticed(notice);
    };
    m_inputJob.start(work, fail, std::chrono::milliseconds(50));
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    // Escape gives the keyboard back to the transport, from any table or field.
    if (event->key() == Qt::Key_Escape)
        setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace marginalia::ui
