#pragma once

#include "marginalia/course/scene.h"
#include "marginalia/practice/problem.h"

/// A lesson is Markdown with blocks that set a scene, set a task or ask a question; see docs/lessons.md.
/// Every text here is Markdown with $maths$, and has had its numbers filled in.
namespace marginalia {

struct LessonTask {
    std::string ask;
    std::string hint;
    std::string after; ///< Shown once it is done.
    std::vector<Instruction> solution;
    Names conditions; ///< If there are none, it is done when all that the solution does is already so.

    /// A scene in which a condition makes no sense, say because a node has gone, has not done it.
    [[nodiscard]] bool isDoneIn(const Scene& scene) const;
    /// Throws Error.
    void solve(Scene& scene) const;
};

struct LessonQuestion {
    std::string ask;
    std::string after;
    Wanted wanted;
};

struct LessonPage {
    using Part = std::variant<std::string, LessonTask, LessonQuestion>;

    std::string title;
    std::optional<int> scene; ///< Its own, or else the last one before it.
    std::vector<Part> parts;
};

struct LessonFault {
    int line = 0;
    Message cause;
};

struct Lesson {
    std::string title;
    std::vector<LessonPage> pages; ///< There is at least one.
    std::vector<Scene> scenes;
    std::vector<LessonFault> faults; ///< A block with one is left out.
};

/// Finds a lesson's model by the name that it gives. Throws Error.
using ModelFinder = std::function<Model(const std::string& name)>;

/// Also plays the lesson: it fills in the numbers, and checks that each task's solution does it, and is needed.
[[nodiscard]] Lesson readLesson(std::string_view text, const ModelFinder& findModel, const Progress& progress = {});

/// A page for the end of a lesson, with the scene of that model.
[[nodiscard]] std::string scenePage(std::string_view title, std::string_view modelName, const Scene& scene);

/// Text or, between dollar signs, a formula.
struct LessonRun {
    enum class Kind : std::uint8_t { Text, Inline, Display };

    Kind kind = Kind::Text;
    std::string_view text;
};

/// Code spans and \$ are text. Throws Error for a formula that is never closed.
[[nodiscard]] std::vector<LessonRun> splitMaths(std::string_view markdown);

} // namespace marginalia
