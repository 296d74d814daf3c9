#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "marginalia/explain/network_notation.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/network/inference.h"

namespace marginalia::test {
namespace {

Beliefs beliefsGiven(const Network& network, std::initializer_list<const char*> findings)
{
    Evidence evidence(network.size());
    for (const char* finding : findings)
        addFinding(evidence, network, finding);
    return inferBeliefs(network, evidence);
}

} // namespace

class TextbookTest : public QObject {
    Q_OBJECT

private slots:
    void misconception()
    {
        const auto network = std::get<Network>(example("misconception"));
        QCOMPARE(beliefsGiven(network, {}).partition.nearest(), 7'201'840.0);
        VERIFY_NEAR(beliefsGiven(network, {}).marginals[1][1].nearest(), 0.7361327105, 1e-10);
        VERIFY_NEAR(beliefsGiven(network, {"C=0"}).marginals[1][1].nearest(), 0.05937887615, 1e-10);
        QCOMPARE(mostProbableAssignment(network, Evidence(4)), (Assignment{0, 1, 1, 0}));
    }

    void student()
    {
        const auto network = std::get<Network>(example("student"));
        const auto intelligent = [&](std::initializer_list<const char*> findings) {
            return beliefsGiven(network, findings).marginals[1][1].nearest();
        };
        VERIFY_NEAR(network.score(network.chosenAssignment()).nearest(), 0.004608, 1e-15);
        VERIFY_NEAR(beliefsGiven(network, {}).marginals[4][1].nearest(), 0.502336, 1e-12);
        VERIFY_NEAR(intelligent({"Grade=C"}), 0.07894736842, 1e-10);
        VERIFY_NEAR(intelligent({"Grade=C", "Difficulty=hard"}), 0.1090909091, 1e-10);
        VERIFY_NEAR(intelligent({"Grade=B", "Difficulty=hard"}), 0.3396226415, 1e-10);
        VERIFY_NEAR(intelligent({"Grade=C", "SAT=high"}), 0.5783132530, 1e-10);
    }

    void factorizationsOfTheDrawnExamples()
    {
        const auto textOf = [](const char* id) {
            return NetworkNotation(std::make_shared<const Network>(std::get<Network>(example(id)))).factorizationText();
        };
        QCOMPARE(textOf("five-node"), "P(X1) P(X2 | X1) P(X3 | X2) P(X4 | X2) P(X5 | X3, X4)");
        QCOMPARE(textOf("two-cliques"), "(1/Z) ψ_1(X1, X3, X4) ψ_2(X2, X3, X4)");
    }

    void burglary()
    {
        const auto network = std::get<Network>(example("russell-norvig-burglary"));
        const Beliefs beliefs = inferBeliefs(network, network.evidence());
        VERIFY_NEAR((beliefs.partition * beliefs.marginals[0][0]).nearest(), 0.00059224259, 1e-14);
        VERIFY_NEAR((beliefs.partition * beliefs.marginals[0][1]).nearest(), 0.001491857649, 1e-12);
        VERIFY_NEAR(beliefs.marginals[0][0].nearest(), 0.2841718354, 1e-10);
        VERIFY_NEAR(network.score({1, 1, 0, 0, 0}).nearest(), 0.00062811126, 1e-14);
    }
};

const bool isTextbookTestRegistered = registerSuite<TextbookTest>();

} // namespace marginalia::test

#include "textbook_test.moc"
