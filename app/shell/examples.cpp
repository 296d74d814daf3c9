#include "shell/examples.h"

#include "marginalia/formats/formats.h"

#include <QCoreApplication>
#include <QFile>

namespace marginalia::ui {
namespace {

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

} // namespace

Model Example::load() const
{
    QFile file(":/examples/" + id + ".marginalia");
    file.open(QIODevice::ReadOnly);
    return readModel({id.toStdString(), file.readAll().toStdString()}).model;
}

std::vector<Example> examples()
{
    return {
        {"five-node", Examples::tr("Five nodes"), Examples::tr("From the chain rule to parents"),
         Examples::tr("Five variables have 32 joint states. The arrows let five small tables stand for them all.")},
        {"two-cliques", Examples::tr("Two cliques"), Examples::tr("Potentials, and the sum Z"),
         Examples::tr("Two triangles share an edge, and each is a maximal clique. Join X₁ to X₂: how many are left?")},
        {"boxes-and-balls", Examples::tr("Boxes and balls"), Examples::tr("Li Hang’s HMM"),
         Examples::tr(
             "Balls are drawn from three boxes, and only their colours are seen. From Li Hang, examples 10.2 and 10.3.")},
        {"student", Examples::tr("Student"), Examples::tr("Koller and Friedman’s network"),
         Examples::tr(
             "A grade depends on the student and on the course. Observe a C, then a hard course, and watch Intelligence.")},
        {"misconception", Examples::tr("Misconception"), Examples::tr("Koller and Friedman’s Markov network"),
         Examples::tr("Four students study in pairs. Three pairs tend to agree, and C and D tend to differ.")},
        {"li-hang-crf", Examples::tr("Li Hang’s CRF"), Examples::tr("Nine features, two labels"),
         Examples::tr("Three positions and two labels. From Li Hang, examples 11.1 and 11.3.")},
        {"asia", Examples::tr("Asia"), Examples::tr("Lauritzen and Spiegelhalter’s chest clinic"),
         Examples::tr(
             "A patient is short of breath. The graph has one long cycle, so its junction tree needs a fill-in edge.")},
        {"best-together", Examples::tr("Best together"), Examples::tr("One potential: 0, 3, 2, 2"),
         Examples::tr("Each variable’s best state is 1, yet (1, 1) is not the best pair. See Exact ▸ Most probable.")},
        {"chain-given-x", Examples::tr("A chain given x"), Examples::tr("From potentials to a CRF"),
         Examples::tr(
             "Labels like to agree with their neighbours, and with what is observed. See Structure ▸ Log-linear form.")},
    };
}

} // namespace marginalia::ui
