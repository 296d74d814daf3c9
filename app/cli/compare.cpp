#include "cli/commands.h"
#include "cli/text_table.h"

#include "marginalia/formats/json_writer.h"
#include "marginalia/formats/tagged_text.h"
#include "marginalia/model/contest.h"

namespace marginalia::cli {

void compare(Invocation& run)
{
    Model model = run.read();
    auto* bench = std::get_if<Bench>(&model);
    if (!bench)
        throw Error(Message::tr("This is not a comparison bench.")).within(run.options().model);
    if (!run.options().training.empty()) {
        const std::string text = run.readText(run.options().training);
        bench->training = run.compute([&] { return readSentences(text, Tokens::Labelled); });
    }
    const Contest contest = run.compute([&] {
        Contest made(*bench, run.progress());
        if (made.markedSentences() == 0)
            throw Error(Message::tr("No test sentence has labels to compare with. Write each word as word/LABEL."));
        return made;
    });
    JsonWriter json;
    TextRows rows{{"model", "sentences wrong", "labels wrong"}};
    const auto add = [&](Rival rival) {
        const Contest::Result& result = contest.resultOf(rival);
        const double sentences = static_cast<double>(result.wrongSentences) / contest.markedSentences();
        const double labels = static_cast<double>(result.wrongLabels) / contest.markedLabels();
        json.key("model").text(nameOf(rival));
        json.key("sentence_error").number(sentences);
        json.key("label_error").number(labels);
        rows.push_back({nameOf(rival), formatNumber(100 * sentences) + '%', formatNumber(100 * labels) + '%'});
    };
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("sentences").integer(contest.markedSentences());
        json.key("models").array(JsonWriter::Layout::Lines, rivals,
                                 [&](Rival rival) { json.object(JsonWriter::Layout::OneLine, [&] { add(rival); }); });
    });
    run.print(run.options().json ? json.take() : aligned(rows));
}

} // namespace marginalia::cli
