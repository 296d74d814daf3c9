#include "marginalia/core/significant_digits.h"
#include "marginalia/core/text.h"
#include "marginalia/course/lesson.h"
#include "marginalia/course/quantity.h"
#include "marginalia/explain/tex_reader.h"
#include "marginalia/formats/source_file.h"

namespace marginalia {
namespace {

/// Any kind of space may follow the marks.
bool isHeading(std::string_view line, std::string_view marks)
{
    return line.starts_with(marks) && line.size() > marks.size() && splitWords(line).front() == marks;
}

/// The value, as a percentage or with as many digits as the text that stands for it.
std::string writtenLike(std::string_view sample, Real value)
{
    const bool isPercentage = sample.ends_with('%');
    const auto significant =
        static_cast<int>(significantDigitsOf(std::string(sample.substr(0, sample.find('e')))).size());
    const int shown = significant == 0 ? Precision().digits : std::min(significant, 15);
    const std::string number = groupThousands(formatNumber(isPercentage ? value * 100.0 : value, {shown, shown}));
    return (number.starts_with('-') ? "−" + number.substr(1) : number) + (isPercentage ? "%" : "");
}

/// Follows the lesson as a learner who does every task would, so numbers are those of that moment.
class LessonReader {
public:
    LessonReader(const ModelFinder& findModel, const Progress& progress)
        : m_findModel(findModel)
        , m_progress(progress)
    {
        m_lesson.pages.emplace_back();
    }

    Lesson read(std::string_view text)
    {
        const std::vector<std::string_view> lines = splitLines(text);
        for (int n = 0; n < std::ssize(lines); ++n) {
            m_progress.checkStop();
            const std::string_view line = trimmed(lines[n]);
            if (!attempt(n + 1, [&] { requireUtf8(line); }))
                continue;
            if (line.starts_with("```")) {
                n = readFence(lines, n);
            } else if (isHeading(line, "#") && m_lesson.title.empty()) {
                m_lesson.title = trimmed(line.substr(1));
            } else if (isHeading(line, "##")) {
                turnPage(std::string(trimmed(line.substr(2))));
            } else {
                m_paragraphLine = m_paragraph.empty() ? n + 1 : m_paragraphLine;
                m_paragraph.append(lines[n]).push_back('\n');
                if (line.empty())
                    endParagraph();
            }
        }
        endParagraph();
        if (m_lesson.title.empty())
            m_lesson.faults.insert(m_lesson.faults.begin(),
                                   {1, Message::tr("The lesson has no title. Start it with “# ” and one.")});
        return std::move(m_lesson);
    }

private:
    /// Returns whether it worked, and otherwise records the fault.
    template <class Work>
    bool attempt(int line, const Work& work)
    {
        try {
            work();
            return true;
        } catch (const Error& error) {
            if (!m_followsBrokenScene)
                m_lesson.faults.push_back({line, error.message()});
            return false;
        }
    }

    [[nodiscard]] const Scene& scene() const
    {
        if (!m_scene)
            throw Error(Message::tr("This needs a scene before it."));
        return *m_scene;
    }

    void turnPage(std::string title)
    {
        endParagraph();
        if (!m_lesson.pages.back().parts.empty() || m_pageHasScene)
            m_lesson.pages.push_back({{}, m_lesson.pages.back().scene, {}});
        m_lesson.pages.back().title = std::move(title);
        m_pageHasScene = false;
    }

    void addProse(const std::string& text)
    {
        std::vector<LessonPage::Part>& parts = m_lesson.pages.back().parts;
        if (auto* prose = parts.empty() ? nullptr : std::get_if<std::string>(&parts.back()))
            *prose += text;
        else if (!trimmed(text).empty())
            parts.emplace_back(text);
    }

    void endParagraph() { addProse(filledIn(std::exchange(m_paragraph, {}), m_paragraphLine)); }

    /// Puts the value for each [0.13](=quantity), and checks the formulas.
    std::string filledIn(std::string text, int firstLine)
    {
        const auto lineOf = [&](std::size_t at) {
            return firstLine
                + static_cast<int>(std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '\n'));
        };
        for (std::size_t middle = 0; (middle = text.find("](=", middle)) != std::string::npos;) {
            const std::size_t first = text.rfind('[', middle);
            std::size_t end = middle + 2;
            for (int depth = 1; end < text.size() && depth > 0; ++end)
                depth += text[end] == '(' ? 1 : text[end] == ')' ? -1 : 0;
            if (first == std::string::npos
                || std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(first), '`') % 2 == 1) {
                middle += 3;
                continue;
            }
            const std::string written = text.substr(first + 1, middle - first - 1);
            std::string value = "?";
            attempt(lineOf(first), [&] {
                value = writtenLike(written, measure(scene(), text.substr(middle + 3, end - middle - 4)).value);
                if (written != "?" && written != value
                    && "−" + written.substr(std::min<std::size_t>(1, written.size())) != value)
                    throw Error(Message::tr("The text says %1, but the engine gives %2.").arg(excerpt(written), value));
            });
            text.replace(first, end - first, value);
            middle = first + value.size();
        }
        std::vector<LessonRun> runs;
        attempt(firstLine, [&] { runs = splitMaths(text); });
        for (const LessonRun& run : runs) {
            if (run.kind != LessonRun::Kind::Text)
                attempt(lineOf(run.text.data() - text.data()), [&] { static_cast<void>(readTex(run.text)); });
        }
        return text;
    }

    /// Returns the line that closes it.
    int readFence(const std::vector<std::string_view>& lines, int opening)
    {
        endParagraph();
        const std::string kind = folded(trimmed(trimmed(lines[opening]).substr(3)));
        int end = opening + 1;
        while (end < std::ssize(lines) && !trimmed(lines[end]).starts_with("```"))
            ++end;
        if (end == std::ssize(lines)) {
            m_lesson.faults.push_back({opening + 1, Message::tr("This block is never closed.")});
            return end;
        }
        if (kind != "scene" && kind != "task" && kind != "question") {
            const auto isInstruction = [](std::string_view line) {
                return line.starts_with("ask:") || line.starts_with("model:") || line.starts_with("algorithm:");
            };
            if (std::any_of(&lines[opening], &lines[end], isInstruction)) {
                m_lesson.faults.push_back(
                    {opening + 1,
                     Message::tr("A block of instructions starts with ```scene, ```task or ```question.")});
                return end;
            }
            std::string code;
            for (int n = opening; n <= end; ++n)
                code.append(lines[n]).push_back('\n');
            addProse(code);
            return end;
        }
        const std::size_t faults = m_lesson.faults.size();
        const std::vector<Instruction> block = instructionsIn(lines, opening + 1, end);
        if (m_lesson.faults.size() > faults)
            return end;
        if (kind == "scene")
            readScene(block, opening + 1);
        else if (kind == "task")
            readTask(block, opening + 1);
        else
            readQuestion(block, opening + 1);
        return end;
    }

    /// A line that starts with a space goes on with the one above.
    std::vector<Instruction> instructionsIn(const std::vector<std::string_view>& lines, int first, int end)
    {
        std::vector<Instruction> block;
        for (int n = first; n < end; ++n) {
            const std::string_view line = trimmed(lines[n]);
            const std::size_t colon = std::min(line.find(':'), line.find("："));
            if (line.empty() || !attempt(n + 1, [&] { requireUtf8(line); }))
                continue;
            if (lines[n].starts_with(' ') && !block.empty())
                block.back().value.append("\n").append(line);
            else if (colon == std::string_view::npos)
                m_lesson.faults.push_back(
                    {n + 1, Message::tr("Write this line as “key: value”, or indent it to go on with the one above.")});
            else
                block.push_back({folded(trimmed(line.substr(0, colon))),
                                 std::string(trimmed(line.substr(colon + (line[colon] == ':' ? 1 : 3)))), n + 1});
        }
        return block;
    }

    void readScene(const std::vector<Instruction>& block, int line)
    {
        const bool hasModel = !block.empty() && block.front().key == "model";
        Scene made;
        m_followsBrokenScene = m_followsBrokenScene && !hasModel;
        const bool isMade =
            attempt(hasModel ? block.front().line : line,
                    [&] {
                        made = hasModel ? Scene{m_findModel(block.front().value)} : scene();
                        made.algorithm = hasModel ? firstMode(made.model) : made.algorithm;
                    })
            && std::ranges::all_of(std::span(block).subspan(hasModel ? 1 : 0),
                                   [&](const Instruction& instruction) {
                                       return attempt(instruction.line, [&] { perform(made, instruction); });
                                   })
            && attempt(line, [&] {
                   if (const auto* network = std::get_if<Network>(&made.model); network && network->variables.empty())
                       return;
                   const StepIndex steps =
                       makeWalkthrough(made.model, made.algorithm, made.sequence, m_progress).size();
                   if (made.step >= steps && made.step != Scene::lastStep)
                       throw Error(Message::tr("There is no step %1: the last is %2.").arg(made.step + 1, steps));
               });
        if (!isMade) {
            m_followsBrokenScene = true;
            m_scene.reset();
            return;
        }
        if (m_pageHasScene)
            turnPage(m_lesson.pages.back().title);
        m_pageHasScene = true;
        m_lesson.pages.back().scene = static_cast<int>(m_lesson.scenes.size());
        m_scene = m_lesson.scenes.emplace_back(std::move(made));
    }

    void readTask(const std::vector<Instruction>& block, int line)
    {
        LessonTask task;
        Scene solved;
        bool isSound = attempt(line, [&] { solved = scene(); });
        for (const Instruction& each : block) {
            if (each.key == "ask" || each.key == "hint")
                (each.key == "ask" ? task.ask : task.hint) = filledIn(each.value, each.line);
            else if (each.key != "done" && each.key != "after")
                isSound = isSound && attempt(each.line, [&] { perform(solved, task.solution.emplace_back(each)); });
        }
        for (const Instruction& each : block) {
            isSound = isSound && (each.key != "done" || attempt(each.line, [&] {
                                      if (!isTrueOf(solved, task.conditions.emplace_back(each.value)))
                                          throw Error(Message::tr("The task’s own solution does not make this true."));
                                  }));
        }
        isSound =
            isSound && attempt(line, [&] {
                if (task.ask.empty() || task.solution.empty())
                    throw Error(Message::tr("A task needs “ask”, and the instructions that solve it."));
                if (task.isDoneIn(scene()))
                    throw Error(Message::tr("This task is done before the learner starts."));
                if (!task.isDoneIn(solved))
                    throw Error(Message::tr(
                        "Doing this solution again would change something, so say with “done” when the task is done."));
            });
        if (!isSound)
            return;
        m_scene = std::move(solved);
        for (const Instruction& each : block)
            task.after = each.key == "after" ? filledIn(each.value, each.line) : task.after;
        m_lesson.pages.back().parts.emplace_back(std::move(task));
    }

    [[nodiscard]] Wanted wantedBy(std::string_view answer) const
    {
        if (answer == "factorization")
            return WantedFactorization{networkOf(scene())};
        if (answer == "maximal cliques")
            return WantedCliques{networkOf(scene())};
        if (answer == "best path") {
            static_cast<void>(
                makeWalkthrough(scene().model, Algorithm::Viterbi, scene().sequence)); // Checks that it has one.
            return WantedPath{scene().model, scene().sequence};
        }
        if (constexpr std::string_view opening = "independent "; answer.starts_with(opening)) {
            // What is given may follow a bar, in place of the scene's evidence.
            const std::size_t bar = answer.find('|');
            Network network = networkOf(scene());
            const Edge pair = parsePair(network, answer.substr(0, bar).substr(opening.size()));
            network.question.query = {pair.from, pair.to};
            for (Variable& variable : network.variables)
                variable.observed = bar == std::string_view::npos ? variable.observed : std::nullopt;
            for (const std::string_view name :
                 splitAt(bar == std::string_view::npos ? "" : trimmed(answer.substr(bar + 1)), ","))
                network.variables[NetworkNames(network).variable(trimmed(name))].observed = 0;
            return WantedIndependence{std::move(network)};
        }
        return measure(scene(), answer);
    }

    void readQuestion(const std::vector<Instruction>& block, int line)
    {
        LessonQuestion question;
        std::optional<Wanted> wanted;
        WantedChoice choice;
        const auto take = [&](const Instruction& each) {
            if (each.key == "answer")
                wanted = wantedBy(each.value);
            else if (each.key == "right" || each.key == "wrong")
                choice.choices.push_back({filledIn(each.value, each.line), each.key == "right", {}});
            else if (each.key == "because" && !choice.choices.empty())
                choice.choices.back().remark = filledIn(each.value, each.line);
            else if (each.key == "ask" || each.key == "after")
                (each.key == "ask" ? question.ask : question.after) = filledIn(each.value, each.line);
            else
                throw Error(Message::tr(
                    "A question has “ask”, “answer” or “right” and “wrong”, “because” after those, and “after”."));
        };
        if (!std::ranges::all_of(block,
                                 [&](const Instruction& each) { return attempt(each.line, [&] { take(each); }); }))
            return;
        attempt(line, [&] {
            const bool hasRight = std::ranges::any_of(choice.choices, &WantedChoice::Choice::isRight);
            if (question.ask.empty() || (wanted ? !choice.choices.empty() : !hasRight))
                throw Error(
                    Message::tr("A question needs “ask”, and either “answer” or choices of which one is “right”."));
            question.wanted = wanted.value_or(choice);
            m_lesson.pages.back().parts.emplace_back(std::move(question));
        });
    }

    const ModelFinder& m_findModel;
    const Progress& m_progress;
    Lesson m_lesson;
    std::optional<Scene> m_scene;
    bool m_pageHasScene = false;
    bool m_followsBrokenScene = false; ///< What goes wrong then is not worth reporting.
    std::string m_paragraph;
    int m_paragraphLine = 1;
};

} // namespace

Lesson readLesson(std::string_view text, const ModelFinder& findModel, const Progress& progress)
{
    return LessonReader(findModel, progress).read(text);
}

} // namespace marginalia
