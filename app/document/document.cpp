#include "document/document.h"

#include "marginalia/formats/document.h"
#include "marginalia/formats/replace_file.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace marginalia::ui {

void replaceFile(const QString& path, std::string_view text)
{
    marginalia::replaceFile(QFile(path).filesystemFileName(), text);
}

/// The only undo command. Snapshots share whatever an edit leaves alone, so it is small.
class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, const Edit& edit, Snapshot snapshot)
        : QUndoCommand(edit.text)
        , m_document(document)
        , m_change(edit.change)
        , m_gesture(edit.gesture)
        , m_other(std::move(snapshot))
    {
    }

    void redo() override { swap(); }
    void undo() override { swap(); }
    [[nodiscard]] int id() const override { return m_gesture.value_or(-1); }

    bool mergeWith(const QUndoCommand*) override
    {
        // A drag that returns to where it began leaves nothing to undo.
        setObsolete(*m_other == m_document.model());
        return true;
    }

private:
    void swap()
    {
        std::swap(m_document.m_snapshot, m_other);
        const QScopedValueRollback swapping(m_document.m_isSwapping, true);
        emit m_document.changed(m_change);
        emit m_document.settled(m_change);
    }

    Document& m_document;
    Change m_change;
    std::optional<int> m_gesture;
    Snapshot m_other; ///< Whichever model the document does not hold now.
};

Document::Document(Model model, Origin origin)
    : m_snapshot(std::make_shared<const Model>(std::move(model)))
    , m_origin(std::move(origin))
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

const Table* Document::openedWeights(int table) const
{
    const auto* then = std::get_if<TrainedCrf>(m_opened.get());
    const auto* now = std::get_if<TrainedCrf>(&model());
    // Training makes new attributes, whose weights have nothing to do with the old.
    if (!then || !now || &*then->attributes != &*now->attributes)
        return nullptr;
    const Table& opened = tableOf(*m_opened, table);
    return opened.size() == tableOf(model(), table).size() ? &opened : nullptr;
}

std::optional<Message> Document::editModel(const Edit& description, const std::function<void(Model&)>& change)
{
    if (!m_isSwapping)
        emit aboutToEdit();
    const auto edited = std::make_shared<Model>(model());
    try {
        change(*edited);
    } catch (const Error& error) {
        return error.message();
    }
    commit(description, edited);
    return std::nullopt;
}

void Document::commit(const Edit& description, Snapshot snapshot)
{
    // A field that an undo hides loses the focus and commits, but the stack is busy with that undo.
    if (!m_isSwapping && *snapshot != model())
        m_undoStack.push(new Swap(*this, description, std::move(snapshot)));
}

void Document::save(const QString& path)
{
    replaceFile(path, writeDocument(model()));
    m_origin.path = path;
    m_origin.title = QFileInfo(path).completeBaseName();
    m_origin.files = {FileStamp::of(path)};
    m_undoStack.setClean();
    emit stateChanged();
}

bool Document::wouldOverwriteChanges() const
{
    const FileStamp now = FileStamp::of(m_origin.path);
    return !m_origin.path.isEmpty() && now.exists() && !std::ranges::contains(m_origin.files, now);
}

void Document::retitle(const QString& title, const QString& description)
{
    m_origin.title = title;
    m_origin.description = description;
    emit stateChanged();
}

void Document::detachFromFiles()
{
    m_origin = {tr("%1 (my changes)").arg(m_origin.title)};
    emit stateChanged();
}

} // namespace marginalia::ui
