#include "support/files.h"

#include "marginalia/formats/evidence.h"
#include "marginalia/network/editing.h"

#include <QDir>
#include <QJsonDocument>

namespace marginalia::test {

QString sourcePath(const QString& relative)
{
    return QDir(MARGINALIA_SOURCE_DIR).filePath(relative);
}

QString examplePath(const QString& id)
{
    return sourcePath("resources/examples/" + id + ".marginalia");
}

Model example(const QString& id)
{
    return load(examplePath(id));
}

Network exampleNetwork(const QString& id, const std::vector<std::string>& findings)
{
    auto network = std::get<Network>(example(id));
    Evidence evidence = network.evidence();
    for (const std::string& finding : findings)
        addFinding(evidence, network, finding);
    setEvidence(network, evidence);
    return network;
}

QString dataPath(const QString& relative)
{
    return QDir::cleanPath(
        QDir(qEnvironmentVariable("MARGINALIA_DATA", sourcePath("../shared/data"))).filePath(relative));
}

bool hasReferenceData()
{
    return QFileInfo::exists(dataPath("networks"));
}

Model load(const QString& path, const QString& inputPath)
{
    Model model = readModel(readFile(path.toStdString())).model;
    if (!inputPath.isEmpty())
        readInput(model, readFile(inputPath.toStdString()));
    return model;
}

Model parse(const std::string& bytes, std::string_view encoding)
{
    return readModel({"test", bytes}, encoding).model;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QJsonObject jsonIn(const QString& path)
{
    return QJsonDocument::fromJson(contentsOf(path)).object();
}

void writeFile(const QString& path, const QByteArray& contents)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace marginalia::test
