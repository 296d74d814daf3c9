#pragma once

#include "marginalia/core/progress.h"
#include "marginalia/formats/source_file.h"
#include "marginalia/model/unrolling.h"

#include <chrono>
#include <mutex>

namespace marginalia::cli {

/// Everything that the command line can say.
struct Options {
    std::string model;
    std::string input;
    std::string output;
    bool json = false;
    std::string encoding;

    std::vector<std::string> findings;
    std::string evidenceFile;
    std::vector<std::string> softFindings;
    bool map = false;
    std::string method = "exact";

    // A network's Question; whatever is left out stays as the document has it.
    std::vector<std::string> query;
    std::vector<std::string> order;
    std::optional<Heuristic> heuristic;
    std::optional<int> samples;
    std::optional<int> seed;
    std::optional<double> prior;
    std::optional<std::string> factorization;

    // A chain model's question and marks, likewise.
    std::map<Setting, double> settings;
    std::optional<Notation> notation;
    std::optional<NumberForm> numbers;
    std::vector<std::string> pins;
    std::optional<std::string> path;

    std::string templates;
    bool marginals = false;
    int bestPaths = 0;
    bool labels = false;
    std::optional<Form> form;

    bool enforcesOrder = false;
    std::optional<std::string> caption;
    std::vector<std::string> switchedOff;
    int position = 1;
    std::string label;
    std::string mistakesFile;
    std::string otherModel;
    std::string otherInput;
    std::string otherTemplates;

    std::string training;
    std::optional<int> iterations;
    std::optional<double> tolerance;
    bool counting = false;
    bool letters = false;
    bool dense = false;

    std::string algorithm;
    int sequence = 1;
    std::int64_t from = 1;
    std::optional<std::int64_t> count;
    bool latex = false;
};

/// An Error that is the fault of the command rather than of its files.
class UsageError : public Error {
public:
    explicit UsageError(const Error& error)
        : Error(error)
    {
    }
};

/// On standard error.
void printNotes(const std::string& file, const std::vector<Message>& notes);

/// One run of a command: reads its files, keeps its times, and shows its progress.
class Invocation {
public:
    explicit Invocation(Options options);
    Invocation(const Invocation&) = delete;
    Invocation& operator=(const Invocation&) = delete;
    ~Invocation();

    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }

    /// The model with its input, and with the evidence given in place of any that it was saved with.
    [[nodiscard]] Model read();
    /// The same, but refusing a model with a draft row, whose numbers are not the ones it shows.
    [[nodiscard]] Model readFinished();

    /// The model with the templates, that input if any, and the options.
    [[nodiscard]] Model readInto(Model model, const std::string& input);
    /// The same for the model to compare with, to which no option applies.
    [[nodiscard]] Model readOther();
    [[nodiscard]] std::string readText(const std::string& path);

    /// Returns work(), counting its time as computation and naming the file in any Error.
    template <class Work>
    auto compute(const Work& work)
    {
        const Stopwatch watch(m_seconds.compute);
        return locatingErrors([&] { return m_lastFile; }, work);
    }

    /// On a terminal, once the work has taken a while.
    void showStatus(const std::string& status);
    void print(std::string_view text);
    /// Writes to the output file in the format of its extension, first saying what that cannot hold.
    void write(const Model& model);
    [[nodiscard]] std::string timesAsJson() const;

private:
    using Clock = std::chrono::steady_clock;

    /// Adds its own lifetime to a total.
    class Stopwatch {
    public:
        explicit Stopwatch(double& seconds)
            : m_seconds(seconds)
        {
        }
        Stopwatch(const Stopwatch&) = delete;
        Stopwatch& operator=(const Stopwatch&) = delete;
        ~Stopwatch() { m_seconds += std::chrono::duration<double>(Clock::now() - m_start).count(); }

    private:
        double& m_seconds;
        Clock::time_point m_start = Clock::now();
    };

    [[nodiscard]] SourceFile open(const std::string& path);
    void clearProgress();

    Options m_options;
    std::string m_lastFile;
    struct {
        double model = 0.0;
        double input = 0.0;
        double compute = 0.0;
    } m_seconds;
    Progress m_progress;
    std::mutex m_progressLock;
    Clock::time_point m_nextProgress = Clock::now() + std::chrono::milliseconds(500);
    bool m_showsProgress = false;
};

} // namespace marginalia::cli
