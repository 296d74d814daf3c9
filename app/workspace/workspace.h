#pragma once

#include "document/player.h"
#include "document/selection.h"

#include <QWidget>

namespace marginalia::ui {

class GuidePanel;
class Stage;
class StepView;
class Transport;

/// One document's tab: its stage, working, tables, guide and transport, wired to one Player.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Model model, Document::Origin origin);
    ~Workspace() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] Stage& stage() const;
    /// It is waited for when the tab closes.
    [[nodiscard]] BackgroundJob& exportJob() { return m_exportJob; }
    [[nodiscard]] QList<QAction*> stepActions() const;
    void setGuideVisible(bool isVisible);
    /// For a page that has a panel of its own in the guide's place.
    void forgoGuide();
    /// Brings into the document whatever is still being typed or checked.
    void finishEditing();
    /// Whether a field still holds typing that the document could not take.
    [[nodiscard]] bool hasRefusedText() const;

    /// Makes the views again, in the present language.
    void retranslate();
    /// Reads observations in the background, and takes them as an edit.
    void readInput(const QString& path, const std::string& encoding, const QString& templates = {});

signals:
    void inputFileRequested();
    /// One of the step actions was triggered.
    void stepped();
    /// The document and the player are about to go.
    void closing();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeViews();
    void deleteViews();

    Document m_document;
    Player m_player;
    Selection m_selection;
    BackgroundJob m_inputJob;
    BackgroundJob m_exportJob;
    StepView* m_view = nullptr;
    Transport* m_transport = nullptr;
    GuidePanel* m_guide = nullptr;
    bool m_hasGuide = true;
};

} // namespace marginalia::ui
