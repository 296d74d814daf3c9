#include "fuzz/seeds.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/export.h"
#include "marginalia/formats/formats.h"

#include <map>

namespace marginalia::test {
namespace {

const std::map<std::string, Model>& seedModels()
{
    static const auto models = [] {
        std::map<std::string, Model> all;
        for (const char* folder : {"/resources/examples", "/tests/documents"}) {
            for (const auto& file : std::filesystem::directory_iterator(std::string(MARGINALIA_SOURCE_DIR) + folder))
                all.emplace(file.path().stem().string(), readModel(readFile(file.path())).model);
        }
        return all;
    }();
    return models;
}

std::string exported(const char* model, const char* extension)
{
    return exportModel(seedModel(model), extension).text;
}

std::vector<std::string> savedDocuments()
{
    std::vector<std::string> texts;
    for (const auto& [name, model] : seedModels()) {
        if (name.starts_with("v1-"))
            texts.push_back(writeDocument(model));
    }
    return texts;
}

constexpr const char* lessonSeed = R"(# Title
## One
```scene
model: student
algorithm: eliminate
evidence: Grade=C
query: Letter
step: 2
```
It is $P(x_1)$ = [?](=cliques), [?](=P(SAT=high|Grade=A)).
```task
ask: Join.
add edge: Difficulty, SAT
done: edges > 4
```
```question
ask: Are they?
answer: independent Difficulty, Intelligence | Grade
```
## Two
```scene
model: boxes-and-balls
algorithm: viterbi
number: transition, 1, 2 = 0.3
observations: red white
pins: 1=box_1
```
```question
ask: Which?
right: This
wrong: That
because: [?](=forward/last)
```
)";

} // namespace

const Model& seedModel(const std::string& name)
{
    const auto found = seedModels().find(name);
    if (found == seedModels().end())
        throw Error(name);
    return found->second;
}

std::vector<std::string> seedsFor(const std::string& parser)
{
    static const std::map<std::string, std::vector<std::string>> seeds{
        {"document", savedDocuments()},
        {"bif",
         {exported("student", "bif"),
          "network n { property a; }\nvariable \"A\" { type discrete [2] { a b }; property position = (1, 2); }\n"
          "/* c */ variable B { type discrete [2] { a, b }; } probability (A) { table 1 3; }\n"
          "probability (B | A) { (a) 0.5, 0.5; default 0.1 0.9; }"}},
        {"xmlbif", {exported("student", "xml")}},
        {"net", {exported("student", "net")}},
        {"xdsl",
         {exported("student", "xdsl"),
          "<smile><nodes><deterministic id='A'><state id='a'/><state id='b'/><resultingstates>a</resultingstates>"
          "</deterministic><noisymax id='B'><state id='a'/><state id='b'/><parents>A</parents><strengths>1 0</strengths>"
          "<parameters>0.5 0.5 0 1 0.1 0.9</parameters></noisymax></nodes><extensions><genie><submodel id='s'>"
          "<node id='A'><name>x</name><position>1 2 3 4</position></node></submodel></genie></extensions></smile>"}},
        {"uai", {exported("student", "uai"), exported("misconception", "uai")}},
        {"hmmlearn", {exported("boxes-and-balls", "json"), exported("sitting-or-running", "json")}},
        {"crfsuite", {exported("v1-trained-crf", "crfsuite")}},
        {"crfpp",
         {"version: 100\ncost-factor: 1\nmaxid: 8\nxsize: 1\n\nA\nB\n\nU0:%x[0,0]\nB\n\n0 B\n4 U0:a\n6 U0:b\n\n"
          "1\n2\n3\n4\n0.5\n-1\n0\n2\n"}},
        {"crf-layer",
         {R"({"labels": ["O", "B"], "transitions": [[0.5, -1], [2, -Infinity]], "start_transitions": [1, 0],
              "end_transitions": [0, 4], "sequences": [{"tokens": ["a", 7], "emissions": [[1, 2], [3, 5]], "gold": [0, "B"]}]})"}},
        {"evidence", {R"({"Grade": "C"})", "1\n2 0 1 3 0"}},
        {"data", {"Title\n\nGrade;SAT\r\nA;high\n\"C\";NA\n"}},
        {"symbols", {"red white ?\nred/box_1 white/box_2", "red,white;red"}},
        {"symbol-table", {"day,ball,state\n1,red,box 1\n2,white,box 2\n\n1,red,box 3"}},
        {"fasta", {">one\n1266\nN34\n>two\n5"}},
        {"measurements", {"Title\nx;y\n1,5;2\nNA;3\n\n4;5", "1 2\n3 4"}},
        {"sentences", {"the/D dog/N\na/D cat/N"}},
        {"items", {"A\tw\\:x\ty:0.5\nB\tz\\\\\n\nA\tw"}},
        {"dictionaries",
         {R"({"X": [[{"a": "b", "c": 0.5, "d": true, "f": {"i": ["j"]}}, ["p"]]], "y": [["A", "B"]]})"}},
        {"columns", {"-DOCSTART- -X- O\n\nThe DT B-NP\ndog NN I-NP\n\nIt PRP B-NP", "The/DT/B-NP dog/NN/I-NP"}},
        {"templates", {"# c\nU0:%x[-1,0]/%x[0,1]\nB\nB1:%x[0,0]"}},
        {"pasted-table", {"\ta\tb\nx\t0,5\t1/2\ny\t25%\t０．７５", "1 2"}},
        {"number", {"1/4", "25%", "1,5e-3", "０．５"}},
        {"positions", {"2, 4-last"}},
        {"path", {"box_1 → box_2, box_3"}},
        {"factorization",
         {"p(x) = P(Grade | Difficulty, Intelligence) P(SAT)", R"(\frac{1}{Z} \psi_{1}(Grade,SAT) ψ2（Letter）)"}},
        {"maths",
         {R"(\alpha_{t}(j) = \frac{\sum_{i=1}^{N} \hat{a}_{ij} \text{ so}}{\exp[x^2]} \arg\max_y \mid \quad)"}},
        {"lesson", {lessonSeed}},
    };
    return seeds.at(parser);
}

} // namespace marginalia::test
