#pragma once

#include "shell/examples.h"
#include "theme/language.h"
#include "workspace/workspace.h"

#include <QMainWindow>
#include <QPointer>
#include <QUndoGroup>

#include <list>

namespace marginalia::ui {

class CoursePage;
class DocumentTabs;
class LessonView;
class NoticeBar;

/// Opens, saves and closes documents, and wires the current one to the menus.
/// The files main_window_*.cpp have the menus, opening, keeping work safe, and the course.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Null if the present tab shows no model.
    [[nodiscard]] Workspace* workspace() const;

    void showStartPage();
    void openNew(ModelKind kind);
    void openExample(const Example& example);
    /// Reads in the background. `then` is called with the last workspace opened, if there is one.
    void openFiles(const QStringList& paths, const std::function<void(Workspace&)>& then = {},
                   const QString& templates = {});
    /// Opens what a process that was killed had not saved.
    void recoverWork();
    void setEncoding(const QString& encoding) { m_encoding = encoding.toStdString(); }
    void tell(const Notice& notice);

    LessonView& openLesson(const QString& idOrPath);
    void showPractice();
    void present();
    /// Everything that is open stays so.
    void changeLanguage(Language language);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeTopBar();
    [[nodiscard]] QMenuBar* makeMenus();
    void fillFileMenu(QMenu* menu);
    void fillExportMenu(QMenu* menu);
    void fillCourseMenu(QMenu* menu);
    void fillLanguageMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    void showCurrentDocument();
    void showWindowTitle();

    /// In place of any start page.
    void addPage(QWidget* page);
    void addWorkspace(Model model, Document::Origin origin, const QString& recoveredId = {});
    /// The tab of files that have since changed closes, unless it has unsaved work.
    void supersede(Workspace& outdated, Workspace& fresh);
    /// Starts autosaving it, and watching its files.
    void protect(Document& document, const QString& recoveredId);
    void openFilesAs(const std::string& encoding, const QStringList& paths, const std::function<void(Workspace&)>& then,
                     const QString& templates);
    void addCoursePage(CoursePage* page);
    /// Connects a workspace to the undo actions and the notices.
    void adopt(Workspace* added);
    void addSceneToLesson();
    void checkHomework();
    void offerAsInput(const QString& path, const Notice& notAModel);
    void chooseFiles();
    void chooseInputFile();
    /// Each is empty if the user backed out.
    [[nodiscard]] QString chooseSavePath(const Document& document);
    [[nodiscard]] QString settleConflict(const Document& document);
    /// Each returns false if the user backed out, or saving failed.
    bool save(Workspace& saved, bool asksForPath);
    bool mayClose(Workspace& closing);
    void closePage(QWidget* page);

    DocumentTabs* m_tabs;
    NoticeBar* m_notices = nullptr;
    QUndoGroup m_undoGroup;
    std::list<BackgroundJob> m_openings;
    std::string m_encoding;
    int m_untitled = 0;
    QString m_authoredLesson;

    QWidget* m_topBar = nullptr; ///< It owns the menus and their actions.
    QMenu* m_lessonMenu = nullptr;
    QMenu* m_practiceMenu = nullptr;
    QMenu* m_exportMenu = nullptr;
    QAction* m_present = nullptr;

    QList<QAction*> m_documentActions; ///< Those that need an open document.
    QAction* m_openInput = nullptr;
    QAction* m_export = nullptr;
    QAction* m_showGuide = nullptr;
    /// Each menu that a workspace adds to, and what the current one has added.
    QMenu* m_editMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_stepMenu = nullptr;
    QList<QPointer<QAction>> m_borrowedActions; ///< They go when their workspace remakes its views.
};

} // namespace marginalia::ui
