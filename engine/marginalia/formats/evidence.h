#pragma once

#include "marginalia/formats/source_file.h"
#include "marginalia/network/network.h"

/// Evidence as people and files write it. An unknown name, or a variable given two states, throws Error.
namespace marginalia {

/// "Rain=yes". Either name may itself contain an equals sign.
void addFinding(Evidence& evidence, const Network& network, std::string_view finding);
/// The variable that the text starts with, and whatever follows its equals sign.
[[nodiscard]] std::pair<int, std::optional<std::string_view>> splitFinding(const NetworkNames& names,
                                                                           std::string_view finding);

/// Each item is one variable, perhaps with the state to choose, or several with commas between.
std::vector<int> variablesNamed(Network& network, const Names& items);

/// A JSON object from variables to states, or a UAI .evid file with one sample.
void addEvidenceText(Evidence& evidence, const Network& network, std::string_view text);
void addEvidenceFile(Evidence& evidence, const Network& network, SourceFile file, std::string_view encoding = {});

/// The observed states, as a UAI .evid file.
[[nodiscard]] std::string writeEvid(const Network& network);

} // namespace marginalia
