#include "shell/main_window.h"

#include "document/preferences.h"
#include "export/export_dialogs.h"
#include "export/model_export.h"
#include "shell/document_tabs.h"
#include "shell/key_list.h"
#include "stage/stage.h"
#include "theme/controls.h"
#include "theme/wording.h"

#include "marginalia/formats/export.h"
#include "marginalia/formats/source_file.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>

namespace marginalia::ui {

void MainWindow::makeTopBar()
{
    QWidget* before = std::exchange(m_topBar, new QFrame);
    const bool showsGuide = !m_showGuide || m_showGuide->isChecked();
    m_documentActions.clear();
    m_topBar->setObjectName("topBar");
    QToolButton* start = makeButton("+", tr("Start page: new models, examples and recent files"), "quiet");
    connect(start, &QToolButton::clicked, this, &MainWindow::showStartPage);
    auto* top = makeLayout<QHBoxLayout>(m_topBar, 2, {12, 6, 10, 6});
    // The menus share the tabs' row, which leaves the stage more height on a projector.
    top->addWidget(makeMenus(), 0, Qt::AlignVCenter);
    top->addSpacing(14);
    top->addWidget(m_tabs->bar());
    top->addWidget(start);
    top->addStretch(1);
    for (const auto& [menu, name, toolTip] :
         {std::tuple(m_lessonMenu, "openLessons", tr("A course in twelve lessons")),
          std::tuple(m_practiceMenu, "openPractice", tr("Exercises, and checks of your own work")),
          std::tuple(m_exportMenu, "openExport", tr("Pictures, slides, LaTeX, a web page and worksheets"))}) {
        QToolButton* button = makeMenuButton(menu, plainTitle(menu->title()), toolTip);
        button->setObjectName(name);
        top->addWidget(button);
        top->addSpacing(3);
    }
    top->addWidget(makeButton(m_present, "primary"));
    m_showGuide->setChecked(showsGuide);
    delete before;
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, m_topBar);
}

QMenuBar* MainWindow::makeMenus()
{
    auto* bar = new QMenuBar;
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    fillFileMenu(bar->addMenu(tr("&File")));

    m_editMenu = bar->addMenu(tr("&Edit"));
    QAction* undo = m_undoGroup.createUndoAction(bar);
    QAction* redo = m_undoGroup.createRedoAction(bar);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    m_editMenu->addActions({undo, redo});
    m_editMenu->addSeparator();

    m_viewMenu = bar->addMenu(tr("&View"));
    fillViewMenu(m_viewMenu);
    m_stepMenu = bar->addMenu(tr("&Step"));
    m_documentActions << m_stepMenu->menuAction();
    fillCourseMenu(bar->addMenu(tr("&Course")));
    QMenu* help = bar->addMenu(tr("&Help"));
    help->addAction(tr("&Keys"), Qt::Key_F1, this, [bar] { showKeyList(*bar); });
    help->addAction(tr("&About Marginalia"), this, [this] {
        QMessageBox::about(
            this, tr("About Marginalia"),
            tr("Marginalia %1\n\nDraw probabilistic graphical models, give them numbers, and step through the "
               "mathematics. Free software under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
    return bar;
}

void MainWindow::fillFileMenu(QMenu* menu)
{
    menu->addAction(tr("S&tart Page"), this, &MainWindow::showStartPage)
        ->setShortcuts({tr("Ctrl+T"), QKeySequence::New});
    QMenu* kinds = menu->addMenu(tr("&New"));
    for (std::size_t n = 0; n < kindNames.size(); ++n) {
        const auto kind = static_cast<ModelKind>(n);
        kinds->addAction(toPlain(kindTitle(kind)), this, [this, kind] { openNew(kind); });
    }
    fillWithExamples(menu->addMenu(tr("&Examples")), [this](const Example& example) { openExample(example); });

    menu->addSeparator();
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFiles);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentFiles())
            recent->addAction(withoutMnemonics(QFileInfo(path).fileName()), this, [this, path] { openFiles({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    m_openInput = menu->addAction(tr("Open O&bservations…"), tr("Ctrl+Shift+O"), this, &MainWindow::chooseInputFile);
    m_documentActions << m_openInput;

    QMenu* encodings = menu->addMenu(tr("Text En&coding"));
    auto* group = new QActionGroup(menu);
    for (const char* name : usualEncodings) {
        QAction* action = group->addAction(encodings->addAction(name, this, [this, name] { setEncoding(name); }));
        action->setCheckable(true);
        connect(encodings, &QMenu::aboutToShow, action, [this, action] {
            action->setChecked(
                action->text().compare(m_encoding.empty() ? "UTF-8" : fromUtf8(m_encoding), Qt::CaseInsensitive) == 0);
        });
    }

    menu->addSeparator();
    m_documentActions << menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(*workspace(), false); });
    m_documentActions << menu->addAction(tr("Save &As…"), tr("Ctrl+Shift+S"), this,
                                         [this] { save(*workspace(), true); });
    m_exportMenu = menu->addMenu(tr("E&xport"));
    fillExportMenu(m_exportMenu);
    menu->addSeparator();
    menu->addAction(tr("C&lose Tab"), tr("Ctrl+W"), this, [this] { closePage(m_tabs->current()); });
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::fillExportMenu(QMenu* menu)
{
    const auto add = [this, menu](const QString& text, const std::function<void(Player&)>& write) {
        m_documentActions << menu->addAction(text, this, [this, write] {
            workspace()->finishEditing();
            write(workspace()->player());
        });
        return m_documentActions.back();
    };
    add(tr("This Step as a &Picture…"), [this](Player& player) { exportPictureWithDialog(this, player); });
    for (const auto& [text, format] :
         {std::pair(tr("PDF &Slides…"), StepFormat::Pdf), std::pair(tr("A &Web Page…"), StepFormat::Html),
          std::pair(tr("A &LaTeX Solution…"), StepFormat::Latex),
          std::pair(tr("The Picture as &TikZ…"), StepFormat::Tikz)})
        add(text, [this, chosen = format](Player& player) { exportStepsWithDialog(this, player, chosen); });
    add(tr("&Copy the Formula as LaTeX"), copyWorkingAsLatex)->setShortcut(tr("Ctrl+Shift+C"));
    menu->addAction(tr("A W&orksheet…"), this,
                    [this] { exportWorksheetWithDialog(this, [this](const Notice& notice) { tell(notice); }); });
    menu->addSeparator();
    m_export = menu->addAction(tr("The &Model…"), tr("Ctrl+E"), this, [this] {
        workspace()->finishEditing();
        exportWithDialog(this, workspace()->document());
    });
    QMenu* tables = menu->addMenu(tr("As CS&V"));
    m_documentActions << tables->menuAction();
    for (const auto& [title, table] :
         {std::pair(tr("&Tagged Output…"), CsvTable::Tagged), std::pair(tr("&Weights…"), CsvTable::Weights),
          std::pair(tr("&Mistakes…"), CsvTable::Mistakes)}) {
        QAction* action = tables->addAction(title, this, [this, chosen = table] {
            workspace()->finishEditing();
            exportCsvWithDialog(this, workspace()->document(), chosen, workspace()->exportJob());
        });
        connect(tables, &QMenu::aboutToShow, action, [this, action, chosen = table] {
            action->setEnabled(hasCsv(workspace()->document().model(), chosen));
        });
    }
}

void MainWindow::fillLanguageMenu(QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    const auto add = [this, menu, group](const QString& text, std::optional<Language> choice) {
        QAction* action = group->addAction(menu->addAction(text));
        action->setCheckable(true);
        action->setChecked(choice == preferences::language());
        const auto choose = [this, choice] {
            preferences::setLanguage(choice);
            changeLanguage(choice.value_or(systemLanguage()));
        };
        connect(action, &QAction::triggered, this, choose, Qt::QueuedConnection); // It deletes this menu.
    };
    add(tr("As the System"), {});
    for (const Language known : allLanguages)
        add(nameOf(known), known);
}

void MainWindow::fillViewMenu(QMenu* menu)
{
    QAction* dark = menu->addAction(tr("&Dark Theme"), this, [this](bool isDark) {
        preferences::setAppearance(isDark ? Appearance::Dark : Appearance::Light);
        applyAppearance(preferences::appearance());
        update();
    });
    dark->setObjectName("darkTheme");
    dark->setCheckable(true);
    dark->setChecked(preferences::appearance() == Appearance::Dark);
    fillLanguageMenu(menu->addMenu("&Language / 语言")); // For someone who cannot read the present one.
    m_showGuide = menu->addAction(tr("Show the &Guide"), Qt::Key_F9, this, &MainWindow::showCurrentDocument);
    m_showGuide->setCheckable(true);
    m_showGuide->setChecked(true);
    menu->addAction(tr("&Next Tab"), tr("Ctrl+Tab"), this, [this] { m_tabs->cycle(1); });
    menu->addAction(tr("Pre&vious Tab"), tr("Ctrl+Shift+Tab"), this, [this] { m_tabs->cycle(-1); });
    menu->addSeparator();
}

void MainWindow::showCurrentDocument()
{
    for (QAction* action : std::exchange(m_borrowedActions, {})) {
        for (QMenu* menu : {m_editMenu, m_viewMenu, m_stepMenu}) {
            if (action)
                menu->removeAction(action);
        }
    }
    Workspace* current = workspace();
    m_undoGroup.setActiveStack(current ? &current->document().undoStack() : nullptr);
    for (QAction* action : m_documentActions)
        action->setEnabled(current != nullptr);
    const bool isNetwork = current && std::holds_alternative<Network>(current->document().model());
    m_export->setEnabled(isNetwork || (current && !exportFormats(current->document().model()).empty()));
    m_openInput->setText(isNetwork ? tr("Open Evidence or &Data…") : tr("Open O&bservations…"));
    showWindowTitle();
    if (!current)
        return;
    current->setGuideVisible(m_showGuide->isChecked());
    const auto borrow = [this](QMenu* menu, const QList<QAction*>& actions) {
        menu->addActions(actions);
        m_borrowedActions += QList<QPointer<QAction>>(actions.begin(), actions.end());
    };
    borrow(m_editMenu, current->stage().editActions());
    borrow(m_viewMenu, current->stage().viewActions());
    borrow(m_stepMenu, current->stepActions());
}

} // namespace marginalia::ui
