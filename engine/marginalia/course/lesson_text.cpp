#include "marginalia/course/lesson.h"
#include "marginalia/course/quantity.h"

namespace marginalia {

std::vector<LessonRun> splitMaths(std::string_view markdown)
{
    std::vector<LessonRun> runs;
    std::size_t start = 0;
    for (std::size_t at = 0; (at = markdown.find_first_of("\\`$", at)) != std::string_view::npos;) {
        if (markdown[at] == '\\') {
            at += 2;
            continue;
        }
        const std::string_view mark = markdown.substr(at, markdown.find_first_not_of(markdown[at], at) - at);
        const std::size_t end = markdown.find(mark, at + mark.size());
        if (mark.front() == '$') {
            if (end == std::string_view::npos)
                throw Error(Message::tr("A formula is never closed. For a dollar sign, write \\$."));
            runs.push_back({LessonRun::Kind::Text, markdown.substr(start, at - start)});
            runs.push_back({mark.size() == 1 ? LessonRun::Kind::Inline : LessonRun::Kind::Display,
                            markdown.substr(at + mark.size(), end - at - mark.size())});
            start = end + mark.size();
        }
        at = (end == std::string_view::npos ? at : end) + mark.size();
    }
    runs.push_back({LessonRun::Kind::Text, markdown.substr(start)});
    return runs;
}

std::string scenePage(std::string_view title, std::string_view modelName, const Scene& scene)
{
    return "\n## " + std::string(title) + "\n\n```scene\nmodel: " + std::string(modelName)
        + "\nalgorithm: " + std::string(infoOf(scene.algorithm).name)
        + (scene.sequence > 0 ? "\nsequence: " + std::to_string(scene.sequence + 1) : "")
        + "\nstep: " + std::to_string(scene.step + 1) + "\n```\n";
}

void LessonTask::solve(Scene& scene) const
{
    for (const Instruction& instruction : solution)
        perform(scene, instruction);
}

bool LessonTask::isDoneIn(const Scene& scene) const
{
    try {
        if (conditions.empty())
            return std::ranges::all_of(solution, [&](const Instruction& step) { return isAlreadySo(scene, step); });
        return std::ranges::all_of(conditions,
                                   [&](const std::string& condition) { return isTrueOf(scene, condition); });
    } catch (const Error&) {
        return false;
    }
}

} // namespace marginalia
