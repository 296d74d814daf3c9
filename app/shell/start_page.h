#pragma once

#include "shell/examples.h"

#include <QWidget>

namespace marginalia::ui {

/// The first thing anyone sees: new models, examples and recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

signals:
    void newRequested(marginalia::ModelKind kind);
    void exampleRequested(const marginalia::ui::Example& example);
    void openRequested();
    void lessonRequested(const QString& id);
    void practiceRequested();
    void fileRequested(const QString& path);

private:
    [[nodiscard]] QWidget* makeSide();
    [[nodiscard]] QWidget* makeCourseCard();
    [[nodiscard]] QWidget* makeGallery();
};

} // namespace marginalia::ui
