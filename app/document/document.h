#pragma once

#include "document/file_stamp.h"

#include "marginalia/model/model.h"

#include <QUndoStack>

namespace marginalia::ui {

/// A model that will never change, so any thread may read it.
using Snapshot = std::shared_ptr<const Model>;

enum class Change : std::uint8_t {
    Content,
    Layout, ///< Only positions, so answers still hold.
};

/// What the undo stack knows of an edit.
struct Edit {
    QString text;
    Change change = Change::Content;
    std::optional<int> gesture = {}; ///< Edits of one gesture, such as a drag, undo as one.
};

struct Notice {
    struct Offer {
        QString label;
        std::function<void()> take;
    };

    Message message; ///< An empty one takes the last notice away.
    bool isError = false;
    std::vector<Offer> offers = {};
};

/// The engine's, for a path from Qt.
void replaceFile(const QString& path, std::string_view text);

/// An open model with its history. Every change to it is an edit that can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    struct Origin {
        QString title;
        QString description = {};
        QString path = {}; ///< Where Save writes. Empty for examples and for imported files.
        std::vector<FileStamp> files = {}; ///< As they were when read or saved, the model's first.
    };

    Document(Model model, Origin origin);

    [[nodiscard]] const Model& model() const { return *m_snapshot; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    /// A trained CRF's table of weights as it was opened. Null for other models, and after training.
    [[nodiscard]] const Table* openedWeights(int table) const;
    /// What the effect of edits is measured from: the model as it was opened, or when it got its present input.
    [[nodiscard]] const Snapshot& baseline() const { return m_baseline; }
    void setBaseline(Snapshot baseline) { m_baseline = std::move(baseline); }
    template <class Kind>
    [[nodiscard]] const Kind& as() const
    {
        return std::get<Kind>(model());
    }
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] bool isModified() const { return !m_undoStack.isClean(); }

    /// Changes a copy of the model and commits it. If `change` throws Error, nothing has changed
    /// and its message is returned.
    template <class Kind = Model, class Function>
    [[nodiscard]] std::optional<Message> edit(const Edit& description, const Function& change)
    {
        return editModel(description, [&](Model& model) {
            if constexpr (std::is_same_v<Kind, Model>)
                change(model);
            else
                change(std::get<Kind>(model));
        });
    }

    /// The same, but a refusal becomes a notice. Returns whether the edit was accepted.
    template <class Kind = Model, class Function>
    bool editOrTell(const Edit& description, const Function& change)
    {
        const std::optional<Message> refusal = edit<Kind>(description, change);
        if (refusal)
            emit noticed({*refusal, true});
        return !refusal;
    }

    /// Makes the snapshot current, unless it equals the current one.
    void commit(const Edit& description, Snapshot snapshot);
    [[nodiscard]] int beginGesture() { return ++m_gestures; }

    /// Throws Error, as replaceFile does.
    void save(const QString& path);
    /// Whether Save would overwrite what another program has written.
    [[nodiscard]] bool wouldOverwriteChanges() const;
    void retitle(const QString& title, const QString& description);
    /// For when its files have been opened again elsewhere. Save then asks for a name.
    void detachFromFiles();

signals:
    /// The last moment to commit something that the coming edit must build on.
    void aboutToEdit();
    /// For views to read the model again. They must set nothing else in motion from here.
    void changed(marginalia::ui::Change change);
    /// Follows changed(), for whatever sends signals of its own: by now every view is up to date.
    void settled(marginalia::ui::Change change);
    /// The title, the path or isModified() has changed.
    void stateChanged();
    void noticed(const marginalia::ui::Notice& notice);
    /// Asks for a model made from this one to be opened in a tab of its own.
    void derived(const marginalia::Model& model, const QString& title, bool asFactorGraph);

private:
    class Swap;

    std::optional<Message> editModel(const Edit& description, const std::function<void(Model&)>& change);

    Snapshot m_snapshot;
    Snapshot m_opened = m_snapshot;
    Snapshot m_baseline = m_snapshot;
    Origin m_origin;
    QUndoStack m_undoStack;
    int m_gestures = 0;
    bool m_isSwapping = false;
};

} // namespace marginalia::ui
