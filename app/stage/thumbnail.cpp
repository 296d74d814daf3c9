#include "stage/thumbnail.h"

#include "stage/camera.h"
#include "stage/diagram_painter.h"
#include "stage/graph_painter.h"
#include "stage/trellis_painter.h"
#include "theme/painting.h"

#include "marginalia/explain/algorithms.h"

namespace marginalia::ui {
namespace {

void paintFitted(QPainter& painter, const QRectF& box, const QRectF& bounds, const std::function<void()>& paint)
{
    painter.save();
    painter.translate(box.topLeft());
    Camera camera;
    camera.fit(bounds, box.size(), 1.0);
    painter.setTransform(camera.toView(box.size()), true);
    paint();
    painter.restore();
}

Step typicalStep(Model model)
{
    if (std::holds_alternative<Network>(model))
        return makeWalkthrough(model, Algorithm::Draw).step(0);
    if (std::holds_alternative<MarkovChain>(model))
        return makeWalkthrough(model, Algorithm::Diagram).step(1);
    if (auto* bench = std::get_if<Bench>(&model)) {
        // A few sentences are enough for a picture, and take no time to train on.
        bench->training =
            std::vector(bench->training->begin(),
                        bench->training->begin() + std::min<std::ptrdiff_t>(20, std::ssize(*bench->training)));
        bench->sequences = bench->training;
        Step step = makeWalkthrough(model, Algorithm::Compare).step(4);
        std::get<TrellisFocus>(step.focus).tracks.clear();
        return step;
    }
    const Walkthrough walkthrough = makeWalkthrough(model, Algorithm::Viterbi);
    return walkthrough.step(walkthrough.indexOf({Phase::Viterbi, sequenceLength(model, 0) - 1, 1}));
}

} // namespace

void paintFittedGraph(QPainter& painter, const QRectF& box, const StepMarks& marks)
{
    const Network& network = *std::get<GraphFocus>(marks.step->focus).network;
    GraphScene scene;
    scene.rebuild(network, GraphScene::Style::Nodes);
    const QRectF bounds = grown(scene.bounds(), 26);
    paintFitted(painter, box, bounds, [&] { GraphPainter(scene, network, marks).paint(painter, bounds, 1.0); });
}

void paintThumbnail(QPainter& painter, const QRectF& box, const Model& model)
{
    const Step step = typicalStep(model);
    if (const auto* trellis = std::get_if<TrellisFocus>(&step.focus)) {
        const QSizeF view(640, 360);
        const TrellisLayout layout(*trellis, view);
        paintFitted(painter, box, {{}, view}, [&] { TrellisPainter(layout, {&step}).paint(painter); });
    } else if (std::holds_alternative<DiagramFocus>(step.focus)) {
        const DiagramLayout layout(step);
        paintFitted(painter, box, layout.bounds(), [&] { DiagramPainter(layout, {&step}).paint(painter); });
    } else {
        paintFittedGraph(painter, box, {&step});
    }
}

} // namespace marginalia::ui
