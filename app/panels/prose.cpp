#include "panels/prose.h"

#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/typesetter.h"

#include "marginalia/course/lesson.h"
#include "marginalia/explain/formula_text.h"
#include "marginalia/explain/tex_reader.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace marginalia::ui {
namespace {

/// Stands for a formula while the Markdown is read.
constexpr QChar formulaMark(0xE000);
constexpr int pieceProperty = QTextFormat::UserProperty;

struct ProseFormula {
    Formula formula;
    bool isDisplayed = false;
};

/// The text, with a mark for each formula.
QString withoutFormulas(std::string_view markdown, std::vector<ProseFormula>& formulas)
{
    QString text;
    try {
        for (const LessonRun& run : splitMaths(markdown)) {
            if (run.kind == LessonRun::Kind::Text) {
                text += fromUtf8(run.text).remove(formulaMark);
                continue;
            }
            const bool isDisplayed = run.kind == LessonRun::Kind::Display;
            formulas.push_back({readTex(run.text), isDisplayed});
            text += isDisplayed ? "\n\n" + QString(formulaMark) + "\n\n" : QString(formulaMark);
        }
    } catch (const Error&) {
        formulas.clear();
        return fromUtf8(markdown);
    }
    return text;
}

} // namespace

/// Formulas as objects in the text. Each keeps the punctuation after it, where Qt would break the line.
class Prose::Maths : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    struct Piece {
        MathBox box;
        QString punctuation;
    };

    using QObject::QObject;

    std::vector<Piece> pieces;

    QSizeF intrinsicSize(QTextDocument* text, int, const QTextFormat& format) override
    {
        const Piece& piece = pieces[format.intProperty(pieceProperty)];
        return {piece.box.width + QFontMetricsF(text->defaultFont()).horizontalAdvance(piece.punctuation),
                2 * std::max(piece.box.ascent - middle(*text), piece.box.descent + middle(*text))};
    }

    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* text, int position,
                    const QTextFormat& format) override
    {
        const Piece& piece = pieces[format.intProperty(pieceProperty)];
        const QTextBlock block = text->findBlock(position);
        const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
        const QPointF origin(box.left(), std::round(block.layout()->position().y() + line.y() + line.ascent()));
        painter->save();
        piece.box.paint(*painter, origin, theme().ink);
        painter->setFont(text->defaultFont());
        painter->setPen(theme().ink);
        painter->drawText(origin + QPointF(piece.box.width, 0), piece.punctuation);
        painter->restore();
    }

private:
    /// Qt makes room for an object about this height above the baseline.
    static double middle(const QTextDocument& text) { return QFontMetrics(text.defaultFont()).xHeight() / 4.0; }
};

Prose::Prose(int width, int pixelSize)
    : m_maths(new Maths(this))
{
    setFixedSize(width, 0);
    m_text.setDocumentMargin(0);
    m_text.setUndoRedoEnabled(false);
    m_text.setIndentWidth(18);
    m_text.setDefaultFont(uiFont(pixelSize));
    m_text.documentLayout()->registerHandler(QTextFormat::UserObject, m_maths);
}

void Prose::setMarkdown(std::string_view markdown)
{
    std::vector<ProseFormula> formulas;
    m_text.setLayoutEnabled(false); // Laying out would load pictures.
    m_text.setMarkdown(withoutFormulas(markdown, formulas),
                       {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextCursor picture; !(picture = m_text.find(QChar(QChar::ObjectReplacementCharacter), picture)).isNull();)
        picture.insertText({}, {});
    styleBlocks();

    m_maths->pieces.clear();
    QString spoken = m_text.toPlainText();
    QTextCursor cursor;
    for (const auto& [formula, isDisplayed] : formulas) {
        if (cursor = m_text.find(formulaMark, cursor); cursor.isNull())
            break;
        spoken.replace(spoken.indexOf(formulaMark), 1, fromUtf8(toText(formula)));
        while (QStringView(u",.;:?!)，。；：？！、）").contains(m_text.characterAt(cursor.position())))
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        const QString punctuation = cursor.selectedText().mid(1);
        const double size = m_text.defaultFont().pixelSize() + (isDisplayed ? 3.0 : 2.0);
        QTextCharFormat format;
        format.setObjectType(QTextFormat::UserObject);
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        cursor.removeSelectedText();
        const std::vector<MathBox> lines = typesetLines(formula, size, width() - (isDisplayed ? 2 : 36));
        for (const MathBox& line : lines) {
            const bool isLast = &line == &lines.back();
            format.setProperty(pieceProperty, static_cast<int>(m_maths->pieces.size()));
            m_maths->pieces.push_back({line, isLast ? punctuation : QString()});
            cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
            cursor.insertText(isLast ? QString() : QString(isDisplayed ? QChar(QChar::LineSeparator) : QChar(' ')), {});
        }
        if (QTextBlockFormat block = cursor.blockFormat(); isDisplayed) {
            block.setAlignment(Qt::AlignHCenter);
            cursor.setBlockFormat(block);
        }
    }
    setAccessibleName(spoken);
    m_text.setLayoutEnabled(true);
    m_text.setTextWidth(width());
    setFixedHeight(m_text.isEmpty() ? 0 : static_cast<int>(std::ceil(m_text.size().height())) + 1);
    update();
}

void Prose::styleBlocks()
{
    for (QTextBlock block = m_text.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(block == m_text.begin() ? 0 : block.textList() ? 5 : 10);
        format.setBottomMargin(0);
        // The Chinese face is taller than the Latin, so a fixed gap would make its lines uneven.
        format.setLineHeight(m_text.defaultFont().pixelSize() * 1.5, QTextBlockFormat::MinimumHeight);
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    QTextCharFormat plain;
    plain.setFont(m_text.defaultFont());
    // Chinese has no italics.
    QTextCharFormat stress;
    stress.setFontItalic(false);
    stress.setFontWeight(QFont::Bold);
    static const QRegularExpression han("\\p{Han}");
    for (QTextCursor character; !(character = m_text.find(han, character)).isNull();) {
        if (character.charFormat().fontItalic())
            character.mergeCharFormat(stress);
        if (character.charFormat().fontFamilies().isValid()) // In code, it would fall back to a thin face.
            character.mergeCharFormat(plain);
    }
}

void Prose::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme().ink);
    m_text.documentLayout()->draw(&painter, context);
}

} // namespace marginalia::ui

#include "prose.moc"
