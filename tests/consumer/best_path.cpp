#include <marginalia/explain/algorithms.h>
#include <marginalia/formats/formats.h>
#include <marginalia/model/decoding.h>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace marginalia;
    try {
        const Model model = readModel(readFile(argc > 1 ? argv[1] : "-")).model;
        for (const Decoding& decoding : decode(model, {})) {
            for (const int state : decoding.path)
                std::cout << chainStates(model)[state] << '\n';
        }
        const Walkthrough forward = makeWalkthrough(model, Algorithm::Forward);
        std::cout << workingAsText(forward.step(forward.size() - 1)) << '\n';
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
