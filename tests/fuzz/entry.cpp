#include "fuzz/parsers.h"

#include "marginalia/core/error.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

const marginalia::test::FuzzedParser& chosenParser()
{
    using namespace marginalia::test;
    const char* name = std::getenv("MARGINALIA_FUZZ_PARSER");
    const auto found = std::ranges::find(fuzzedParsers(), name ? name : "", &FuzzedParser::name);
    if (found != fuzzedParsers().end())
        return *found;
    for (const FuzzedParser& parser : fuzzedParsers())
        std::cout << parser.name << '\n';
    std::exit(name ? 2 : 0);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's interface.

/// Puts the seeds in the corpus, which is the first argument.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    for (int n = 0; const std::string& seed : chosenParser().seeds) {
        if (const std::filesystem::path corpus = *count > 1 ? (*arguments)[1] : ""; is_directory(corpus))
            std::ofstream(corpus / ("seed-" + std::to_string(++n)), std::ios::binary) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    static const marginalia::test::FuzzedParser& parser = chosenParser();
    try {
        parser.read({reinterpret_cast<const char*>(bytes), size});
    } catch (const marginalia::Error&) {
        return 0;
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
