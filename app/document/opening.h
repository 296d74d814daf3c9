#pragma once

#include "document/document.h"

#include "marginalia/core/progress.h"
#include "marginalia/formats/source_file.h"

#include <QStringList>

/// Reading files for the window. These take their time, and are meant for a background job.
namespace marginalia::ui {

struct OpenedFile {
    QString path;
    Model model;
    Document::Origin origin;
};

struct Opened {
    std::vector<OpenedFile> files;
    QStringList strays; ///< Files that are not models, and came without one.
    std::vector<Notice> notices; ///< Failures, and what readers had to say.
    bool needsEncoding = false; ///< Some text could not be decoded.
    QString remediableInput; ///< An input of the last model, refused for want of an encoding or of templates.
};

/// Reads each model, and lays out a network that has no positions. A file that is not a model
/// is the input of the one before it, or of the only model among the files. Any `templates` go to each model first.
[[nodiscard]] Opened openFiles(const QStringList& paths, const QString& templates, const std::string& encoding,
                               const Progress& progress);

/// One for each encoding but the one that has failed.
[[nodiscard]] std::vector<Notice::Offer> encodingOffers(const std::string& failed,
                                                        const std::function<void(const std::string&)>& retry);

/// Asks for a file of templates.
[[nodiscard]] Notice::Offer templatesOffer(QWidget* parent, const std::function<void(const QString&)>& retry);

/// A file, or one of the app's resources. Throws Error.
[[nodiscard]] SourceFile readSource(const QString& path);
[[nodiscard]] bool lacksPositions(const Network& network);
[[nodiscard]] bool namesTemplates(const QString& path);
/// Replaces the model's sequences by those of the file, or its templates if that is named .template. Throws Error.
std::vector<Message> readInputFile(Model& model, const QString& path, const std::string& encoding);

} // namespace marginalia::ui
