#include "document/opening.h"

#include "document/graph_layout.h"
#include "document/preferences.h"

#include "marginalia/formats/formats.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QPointer>

namespace marginalia::ui {
namespace {

OpenedFile openModel(const QString& path, const std::string& encoding, const Progress& progress,
                     std::vector<Notice>& notices)
{
    const FileStamp stamp = FileStamp::of(path);
    Imported imported = readModel(readSource(path), encoding);
    if (auto* network = std::get_if<Network>(&imported.model)) {
        if (lacksPositions(*network)) {
            if (auto trouble = layOut(*network, progress))
                imported.notes.push_back(std::move(*trouble));
        } else if (!imported.isDocument) {
            spreadOut(*network);
        }
    }
    for (Message& note : imported.notes)
        notices.push_back({std::move(note)});
    const QFileInfo file(path);
    const bool savesInPlace = imported.isDocument && file.suffix().compare("gz", Qt::CaseInsensitive) != 0;
    return {file.absoluteFilePath(), std::move(imported.model),
            savesInPlace ? Document::Origin{file.completeBaseName(), {}, stamp.path, {stamp}}
                         : Document::Origin{file.fileName(), {}, {}, {stamp}}};
}

} // namespace

std::vector<Notice::Offer> encodingOffers(const std::string& failed,
                                          const std::function<void(const std::string&)>& retry)
{
    std::vector<Notice::Offer> offers;
    for (const char* name : usualEncodings) {
        if (name != (failed.empty() ? "UTF-8" : failed))
            offers.push_back({name, [retry, name] { retry(name); }});
    }
    return offers;
}

Notice::Offer templatesOffer(QWidget* parent, const std::function<void(const QString&)>& retry)
{
    const QString title = QCoreApplication::translate("Opening", "Open Templates…");
    return {title, [asker = QPointer(parent), title, retry] {
                if (const QString path =
                        asker ? QFileDialog::getOpenFileName(asker, title, preferences::lastFolder()) : QString();
                    !path.isEmpty())
                    retry(path);
            }};
}

SourceFile readSource(const QString& path)
{
    const std::string name = QFileInfo(path).fileName().toStdString();
    if (QFile resource(path); path.startsWith(":/") && resource.open(QIODevice::ReadOnly))
        return {name, resource.readAll().toStdString()};
    return {name, readFile(QFile(path).filesystemFileName()).bytes};
}

bool lacksPositions(const Network& network)
{
    return std::ranges::any_of(network.variables, [](const Variable& variable) { return !variable.position; });
}

bool namesTemplates(const QString& path)
{
    return QFileInfo(path).suffix().compare("template", Qt::CaseInsensitive) == 0;
}

std::vector<Message> readInputFile(Model& model, const QString& path, const std::string& encoding)
{
    if (!namesTemplates(path))
        return readInput(model, readSource(path), encoding);
    readTemplates(model, readSource(path), encoding);
    return {};
}

Opened openFiles(const QStringList& paths, const QString& templates, const std::string& encoding,
                 const Progress& progress)
{
    struct Other {
        QString path;
        std::size_t modelsBefore;
        Message whyNotAModel;
    };
    Opened opened;
    std::vector<Other> others;
    const auto report = [&](const Error& error) {
        opened.notices.push_back({error.message(), true});
        opened.needsEncoding = opened.needsEncoding || error.remedy() == Error::Remedy::NameEncoding;
    };
    for (const QString& path : paths) {
        try {
            opened.files.push_back(openModel(path, encoding, progress, opened.notices));
            if (!templates.isEmpty())
                readTemplates(opened.files.back().model, readSource(templates), encoding);
        } catch (const NotAModel& error) {
            others.push_back({path, opened.files.size(), error.message()});
        } catch (const Error& error) {
            report(error);
        }
    }
    std::ranges::stable_partition(others, namesTemplates, &Other::path);
    for (const Other& other : others) {
        OpenedFile* owner =
            opened.files.empty() ? nullptr : &opened.files[std::max<std::size_t>(other.modelsBefore, 1) - 1];
        if (!owner)
            opened.strays << other.path;
        try {
            if (!owner)
                throw Error(other.whyNotAModel);
            owner->origin.files.push_back(FileStamp::of(other.path));
            for (Message& note : readInputFile(owner->model, other.path, encoding))
                opened.notices.push_back({std::move(note)});
            // The document's own observations were replaced, so Save must not overwrite it unasked.
            owner->origin.path.clear();
        } catch (const Error& error) {
            report(error);
            if (owner && owner == &opened.files.back() && error.remedy() != Error::Remedy::None)
                opened.remediableInput = other.path;
        }
    }
    return opened;
}

} // namespace marginalia::ui
