#include "cli/invocation.h"

#include "cli/chain_options.h"
#include "cli/network_options.h"

#include "marginalia/formats/export.h"
#include "marginalia/formats/formats.h"
#include "marginalia/formats/replace_file.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>

#include <format>
#include <print>
#endif

namespace marginalia::cli {

void printNotes(const std::string& file, const std::vector<Message>& notes)
{
    for (const Message& note : notes)
        std::println(stderr, "marginalia-cli: note: {}: {}", file, note.english());
}

Invocation::Invocation(Options options)
    : m_options(std::move(options))
{
    if (isatty(fileno(stderr)) != 0)
        m_progress.onFraction = [this](double fraction) { showStatus(std::format("{:3.0f}%", 100 * fraction)); };
}

Invocation::~Invocation()
{
    clearProgress();
}

SourceFile Invocation::open(const std::string& path)
{
    SourceFile file = readFile(path);
    m_lastFile = file.name;
    return file;
}

Model Invocation::read()
{
    Imported imported = [&] {
        const Stopwatch watch(m_seconds.model);
        return readModel(open(m_options.model), m_options.encoding);
    }();
    printNotes(m_lastFile, imported.notes);
    return readInto(std::move(imported.model), m_options.input);
}

Model Invocation::readInto(Model model, const std::string& input)
{
    const Stopwatch watch(m_seconds.input);
    const std::string modelFile = m_lastFile;
    if (!m_options.templates.empty())
        readTemplates(model, readFile(m_options.templates), m_options.encoding);
    if (!input.empty()) {
        const std::vector<Message> notes = readInput(model, open(input), m_options.encoding);
        printNotes(m_lastFile, notes);
    }
    applyNetworkOptions(model, m_options, modelFile);
    applyChainOptions(model, m_options, m_lastFile);
    return model;
}

Model Invocation::readOther()
{
    const Stopwatch watch(m_seconds.model);
    Imported imported = readModel(open(m_options.otherModel), m_options.encoding);
    printNotes(m_lastFile, imported.notes);
    if (!m_options.otherTemplates.empty())
        readTemplates(imported.model, readFile(m_options.otherTemplates), m_options.encoding);
    if (!m_options.otherInput.empty())
        printNotes(m_options.otherInput, readInput(imported.model, open(m_options.otherInput), m_options.encoding));
    return std::move(imported.model);
}

std::string Invocation::readText(const std::string& path)
{
    const Stopwatch watch(m_seconds.input);
    SourceFile file = open(path);
    return locatingErrors([&] { return m_lastFile; },
                          [&] { return decodeText(std::move(file.bytes), m_options.encoding); });
}

Model Invocation::readFinished()
{
    Model model = read();
    if (const auto draft = firstDraft(model))
        throw Error(*draft).within(m_options.model);
    return model;
}

void Invocation::write(const Model& model)
{
    const std::string extension = std::filesystem::path(m_options.output).extension().string().erase(0, 1);
    const Exported exported = compute([&] { return exportModel(model, extension); });
    printNotes(m_options.output, exported.losses);
    replaceFile(m_options.output, exported.text);
}

void Invocation::print(std::string_view text)
{
    clearProgress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error(Message::tr("The output cannot be written: %1.").arg(std::generic_category().message(errno)));
}

std::string Invocation::timesAsJson() const
{
    return std::format(R"({{"model": {:.6f}, "input": {:.6f}, "compute": {:.6f}}})", m_seconds.model, m_seconds.input,
                       m_seconds.compute);
}

void Invocation::showStatus(const std::string& status)
{
    const std::scoped_lock lock(m_progressLock);
    if (!m_progress.onFraction || Clock::now() < m_nextProgress)
        return;
    m_nextProgress = Clock::now() + std::chrono::milliseconds(100);
    m_showsProgress = true;
    std::print(stderr, "\r{}\x1b[K", status);
}

void Invocation::clearProgress()
{
    if (std::exchange(m_showsProgress, false))
        static_cast<void>(std::fputs("\r\x1b[K", stderr));
}

} // namespace marginalia::cli
