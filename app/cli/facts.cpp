#include "cli/facts.h"

#include "cli/text_table.h"

#include "marginalia/core/overloaded.h"
#include "marginalia/formats/json_writer.h"

namespace marginalia::cli {

void printFacts(Invocation& run, const std::vector<Fact>& facts)
{
    JsonWriter json;
    TextRows rows;
    const auto digits = [](double value) { return formatNumber(value, {10, 10}); };
    const auto add = [&](const Fact& fact) {
        json.key(fact.key);
        std::string& text = rows.emplace_back(std::vector{fact.key, std::string()}).back();
        std::visit(Overloaded{
                       [&](std::size_t count) {
                           json.integer(static_cast<std::int64_t>(count));
                           text = std::to_string(count);
                       },
                       [&](double number) {
                           json.number(number);
                           text = digits(number);
                       },
                       [&](bool truth) {
                           json.truth(truth);
                           text = truth ? "yes" : "no";
                       },
                       [&](const std::string& words) {
                           json.text(words);
                           text = words;
                       },
                       [&](const std::vector<double>& numbers) {
                           json.array(JsonWriter::Layout::OneLine, numbers, [&](double number) {
                               json.number(number);
                               text += (text.empty() ? "" : " ") + digits(number);
                           });
                       },
                       [&](const Names& names) {
                           json.texts(names);
                           for (const std::string& name : names)
                               text += (text.empty() ? "" : " ") + name;
                       },
                   },
                   fact.value);
    };
    json.object(JsonWriter::Layout::Lines, [&] { std::ranges::for_each(facts, add); });
    run.print(run.options().json ? json.take() : aligned(rows));
}

} // namespace marginalia::cli
