#include "course/lesson_file.h"

#include "document/graph_layout.h"
#include "document/opening.h"
#include "theme/language.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/formats.h"

#include <QDir>
#include <QSettings>

namespace marginalia::ui {
namespace {

QString modelPathIn(const QDir& folder, const QString& name)
{
    if (!name.contains('.')) {
        const QString example = ":/examples/" + name + ".marginalia";
        if (!QFileInfo(example).isFile()) {
            Names examples;
            for (const QFileInfo& file : QDir(":/examples").entryInfoList())
                examples.push_back(file.baseName().toStdString());
            throw Error(Message::tr("There is no example “%1”. A file’s name needs its extension. %2")
                            .arg(excerpt(name.toStdString()), NameIndex(examples).hint(name.toStdString())));
        }
        return example;
    }
    const QFileInfo file(folder.filePath(name));
    if (!file.isFile())
        throw Error(Message::tr("There is no file “%1” in the lesson’s folder.").arg(excerpt(name.toStdString())));
    // With links resolved, so that a lesson from a stranger cannot read other files.
    if (!file.canonicalFilePath().startsWith(QDir(folder.canonicalPath()).filePath("x").chopped(1)))
        throw Error(Message::tr("“%1” is outside the lesson’s folder.").arg(excerpt(name.toStdString())));
    return file.filePath();
}

QString progressKey(const QString& idOrPath)
{
    return "lessons/" + QString::fromLatin1(idOrPath.toUtf8().toPercentEncoding());
}

} // namespace

QStringList courseLessons()
{
    QStringList ids = QDir(":/tutorials/en").entryList({"*.md"}, QDir::Files, QDir::Name);
    return ids.replaceInStrings(".md", "");
}

QString lessonPath(const QString& idOrPath)
{
    return courseLessons().contains(idOrPath) ? QString(":/tutorials/%1/%2.md").arg(codeOf(language()), idOrPath)
                                              : idOrPath;
}

QString findLesson(const QString& name)
{
    const QStringList ids = courseLessons();
    for (const QString& id : ids) {
        if (name == id || name == id.section('-', 1) || name.toInt() == id.section('-', 0, 0).toInt())
            return id;
    }
    if (!QFileInfo(name).isFile())
        throw Error(Message::tr("“%1” is neither a file nor a lesson of the course: %2.")
                        .arg(excerpt(name.toStdString()), ids.join(", ").toStdString()));
    return QFileInfo(name).absoluteFilePath();
}

QString courseTitle(const QString& id)
{
    const QString heading = QString::fromStdString(readSource(lessonPath(id)).bytes).section('\n', 0, 0);
    return QString("%1. %2").arg(courseLessons().indexOf(id) + 1).arg(heading.mid(2).trimmed());
}

Lesson loadLesson(const QString& path, const std::string& encoding, const Progress& progress)
{
    const auto findModel = [&](const std::string& name) {
        Model model =
            readModel(readSource(modelPathIn(QFileInfo(path).dir(), QString::fromStdString(name))), encoding).model;
        if (auto* network = std::get_if<Network>(&model); network && lacksPositions(*network))
            static_cast<void>(layOut(*network, progress));
        return model;
    };
    const SourceFile file = readSource(path);
    const std::string text =
        locatingErrors([&] { return file.name; }, [&] { return decodeUnlessUtf8(file.bytes, encoding); });
    return readLesson(text, findModel, progress);
}

void appendScene(const QString& path, const QString& title, const Scene& scene)
{
    const QFileInfo lesson(path);
    // Only UTF-8 can be added to without rewriting what is there.
    const std::string before =
        lesson.exists() ? readSource(path).bytes : "# " + lesson.completeBaseName().toStdString() + '\n';
    locatingErrors([&] { return lesson.fileName().toStdString(); }, [&] { requireUtf8(before); });
    QString name;
    for (int n = 1; name.isEmpty() || lesson.dir().exists(name); ++n)
        name = lesson.completeBaseName().simplified() + '-' + QString::number(n) + ".marginalia";
    replaceFile(lesson.dir().filePath(name), writeDocument(scene.model));
    replaceFile(path,
                before + (before.ends_with('\n') ? "" : "\n")
                    + scenePage(title.simplified().toStdString(), name.toStdString(), scene));
}

LessonProgress LessonProgress::recall(const QString& idOrPath)
{
    const QVariantMap saved = QSettings().value(progressKey(idOrPath)).toMap();
    LessonProgress progress{saved["page"].toInt(), {}, saved["total"].toInt()};
    for (const QVariant& item : saved["done"].toList())
        progress.done << item.toInt();
    return progress;
}

void LessonProgress::remember(const QString& idOrPath) const
{
    QSettings().setValue(
        progressKey(idOrPath),
        QVariantMap{{"page", page}, {"total", total}, {"done", QVariantList(done.begin(), done.end())}});
}

QString nextCourseLesson()
{
    const QStringList ids = courseLessons();
    return *std::find_if(ids.begin(), ids.end() - 1,
                         [](const QString& id) { return !LessonProgress::recall(id).isComplete(); });
}

} // namespace marginalia::ui
