#pragma once

#include "shell/examples.h"
#include "shell/workspace.h"

#include <QMainWindow>
#include <QUndoGroup>

#include <list>

namespace marginalia::ui {

class DocumentTabs;
class NoticeBar;

/// Opens, saves and closes documents, and wires the current one to the menus.
/// main_window_menus.cpp builds those.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Null on the start page.
    [[nodiscard]] Workspace* workspace() const;

    void showStartPage();
    void openNew(ModelKind kind);
    void openExample(const Example& example);
    /// Reads in the background. `then` is called with the last workspace opened, if there is one.
    void openFiles(const QStringList& paths, const std::function<void(Workspace&)>& then = {},
                   const QString& templates = {});
    void setEncoding(const QString& encoding) { m_encoding = encoding.toStdString(); }
    void tell(const Notice& notice);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QMenuBar* makeMenus();
    void fillFileMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    void showCurrentDocument();
    void showWindowTitle();

    void addWorkspace(Model model, Document::Origin origin);
    void offerAsInput(const QString& path, const Notice& notAModel);
    void chooseFiles();
    void chooseInputFile();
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

    QList<QAction*> m_documentActions; ///< Those that need an open document.
    QAction* m_openInput = nullptr;
    QAction* m_export = nullptr;
    QAction* m_showGuide = nullptr;
    /// Each menu that a workspace adds to, and what the current one has added.
    QMenu* m_editMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_stepMenu = nullptr;
    QList<QAction*> m_borrowedActions;
};

} // namespace marginalia::ui
