#pragma once

#include "marginalia/formats/imported.h"
#include "marginalia/formats/source_file.h"

/// The way in for every file. Each function throws Error, naming the file, the place and the cause.
namespace marginalia {

/// Thrown for a file that is in no format of models, as opposed to a damaged one.
class NotAModel : public Error {
public:
    explicit NotAModel(const Error& error)
        : Error(error)
    {
    }
};

/// Recognises the format by content. `encoding` names that of a text file with no byte-order mark.
[[nodiscard]] Imported readModel(SourceFile file, std::string_view encoding = {});

/// Replaces the sequences of a chain model by those of the file, and returns notes for the user.
/// A network takes a file of evidence, or a table of data, from which an empty one gets its nodes.
std::vector<Message> readInput(Model& model, SourceFile file, std::string_view encoding = {});

/// Gives a trained CRF or a bench the templates of the file, so that it takes columns as its input.
void readTemplates(Model& model, SourceFile file, std::string_view encoding = {});

/// The usual extensions of the formats of models, for file dialogs.
[[nodiscard]] std::vector<std::string_view> modelExtensions();

} // namespace marginalia
