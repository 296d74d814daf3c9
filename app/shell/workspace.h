#pragma once

#include "document/player.h"
#include "document/selection.h"
#include "shell/export_dialog.h"

#include <QWidget>

namespace marginalia::ui {

class GuidePanel;
class ModeBar;
class Stage;
class Transport;

/// One document's tab: its stage, working, tables, guide and transport, wired to one Player.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Model model, Document::Origin origin);
    ~Workspace() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] QList<QAction*> stepActions() const;
    void setGuideVisible(bool isVisible);
    /// Brings into the document whatever is still being typed or checked.
    void finishEditing();

    void exportCsv(CsvTable table);
    /// Reads observations in the background, and takes them as an edit.
    void readInput(const QString& path, const std::string& encoding);

signals:
    void inputFileRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document m_document;
    Player m_player;
    Selection m_selection;
    BackgroundJob m_inputJob;
    BackgroundJob m_exportJob;
    Stage* m_stage;
    ModeBar* m_modeBar;
    Transport* m_transport;
    GuidePanel* m_guide;
};

} // namespace marginalia::ui
