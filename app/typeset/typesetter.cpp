#include "typeset/typesetter.h"

#include "theme/theme.h"
#include "theme/wording.h"
#include "typeset/math_font.h"

#include <QTextLayout>

#include <span>

namespace marginalia::ui {
namespace {

using Kind = Formula::Kind;

/// A piece of a line that is never broken.
struct Atom {
    MathBox box;
    double gap = 0.0; ///< Before it, unless it starts a line.
    std::optional<int> breakCost; ///< Of starting a line with it; nothing if that is not allowed.
};

using Atoms = std::vector<Atom>;

struct Context {
    double size = 0.0;
    bool isScript = false;
    int depth = 0; ///< How many brackets are open.
    std::optional<int> term;
    double lineWidth = std::numeric_limits<double>::infinity();

    [[nodiscard]] Context script() const { return {std::max(9.0, std::round(size * 0.7)), true, depth, term}; }
    /// TeX's spaces are in eighteenths of an em, and vanish in scripts.
    [[nodiscard]] double space(double eighteenths) const { return isScript ? 0.0 : size * eighteenths / 18; }
    [[nodiscard]] double constant(hb_ot_math_constant_t name) const
    {
        return size * MathFont::instance().constant(name);
    }
};

char32_t mathItalic(char32_t letter)
{
    if (letter == U'h')
        return U'ℎ';
    if (letter == U'φ')
        return U'𝜙';
    for (const auto& [first, last, italic] :
         {std::tuple(U'a', U'z', U'𝑎'), std::tuple(U'A', U'Z', U'𝐴'), std::tuple(U'α', U'ω', U'𝛼')}) {
        if (letter >= first && letter <= last)
            return italic + (letter - first);
    }
    return letter == U'-' ? U'−' : letter;
}

MathBox glyphBox(const MathFont::Glyph& glyph, const Context& context)
{
    const double size = context.size;
    MathBox box{glyph.advance * size, glyph.top * size, -glyph.bottom * size, 0.0, {}, {}, {}};
    box.glyphs.push_back({MathFont::instance().atSize(size), glyph.index, {}, context.term});
    return box;
}

/// In the interface's font, which covers every script.
MathBox interfaceText(const QString& text, double size, const Context& context)
{
    QTextLayout layout(text, uiFont(static_cast<int>(std::lround(size))));
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    MathBox box{line.horizontalAdvance(), 0.85 * size, 0.2 * size, 0.0, {}, {}, {}};
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QList<QPointF> positions = run.positions();
        for (int i = 0; const quint32 index : run.glyphIndexes())
            box.glyphs.push_back({run.rawFont(), index, positions[i++] - QPointF(0.0, line.ascent()), context.term});
    }
    return box;
}

MathBox textBox(const QString& text, const Context& context, bool isItalic = false)
{
    MathBox box;
    for (const char32_t character : text.toUcs4()) {
        const auto glyph = MathFont::instance().glyph(isItalic ? mathItalic(character) : character);
        if (!glyph)
            return interfaceText(text, 0.86 * context.size, context);
        box.append(glyphBox(*glyph, context));
        box.italicCorrection = isItalic ? glyph->italicCorrection * context.size : 0.0;
        box.width += box.italicCorrection;
    }
    return box;
}

/// A bracket or operator of at least that height, centred on the axis.
MathBox tallBox(char32_t character, double height, const Context& context)
{
    const MathBox glyph = glyphBox(MathFont::instance().tallGlyph(character, height / context.size), context);
    MathBox box;
    box.place(glyph, {0.0, (glyph.ascent - glyph.descent) / 2 - context.constant(HB_OT_MATH_CONSTANT_AXIS_HEIGHT)});
    return box;
}

MathBox pack(std::span<const Atom> atoms)
{
    MathBox box;
    for (const Atom& atom : atoms)
        box.append(atom.box, &atom == atoms.data() ? 0.0 : atom.gap);
    return box;
}

MathBox withScripts(MathBox base, const MathBox* below, const MathBox* above, const Context& context)
{
    const double end = base.width;
    const double tucked = end - base.italicCorrection;
    if (below)
        base.place(*below, {tucked, context.constant(HB_OT_MATH_CONSTANT_SUBSCRIPT_SHIFT_DOWN) * (above ? 1.1 : 0.8)});
    if (above)
        base.place(*above, {end, -context.constant(HB_OT_MATH_CONSTANT_SUPERSCRIPT_SHIFT_UP)});
    base.width += context.constant(HB_OT_MATH_CONSTANT_SPACE_AFTER_SCRIPT);
    base.italicCorrection = 0.0;
    return base;
}

/// 3.2e-45 is set as 3.2 × 10 to the power −45.
MathBox numberBox(const std::string& number, const Context& context)
{
    const QString text = fromUtf8(context.isScript ? number : groupThousands(number)).replace('-', "−");
    const qsizetype e = text.contains('/') || text.contains('%') ? -1 : text.indexOf('e');
    if (e < 0)
        return textBox(text, context);
    const MathBox power = textBox(text.mid(e + 1), context.script());
    return withScripts(textBox(text.left(e) + "×10", context), nullptr, &power, context);
}

/// Turns a formula into a row of atoms, by the rules of TeX and the constants of the font.
class Setter {
public:
    static Atoms atomsOf(const Formula& formula, const Context& context)
    {
        Setter setter;
        setter.add(formula, context);
        return std::move(setter.m_atoms);
    }

private:
    static MathBox boxOf(const Formula& formula, const Context& context) { return pack(atomsOf(formula, context)); }

    void push(MathBox box)
    {
        m_atoms.push_back({std::move(box), std::exchange(m_gap, 0.0), std::exchange(m_breakCost, {})});
    }

    void leaveGap(double gap, std::optional<int> breakCost = {})
    {
        m_gap = std::max(m_gap, gap);
        m_breakCost = breakCost ? breakCost : m_breakCost;
    }

    void add(const Formula& formula, Context context)
    {
        context.term = formula.term ? formula.term : context.term;
        const std::size_t first = m_atoms.size();
        addParts(formula, context);
        for (std::size_t i = first; (formula.term || formula.link) && i < m_atoms.size(); ++i) {
            MathBox& box = m_atoms[i].box;
            const QRectF line(0.0, -0.8 * context.size, box.width, 1.12 * context.size);
            box.regions.push_back({line.united(box.bounds()).adjusted(i == first ? 0.0 : -m_atoms[i].gap, 0, 0, 0),
                                   formula.term, formula.link});
        }
    }

    void addParts(const Formula& formula, const Context& context)
    {
        const QString text = fromUtf8(formula.text);
        switch (formula.kind) {
        case Kind::Row:
            for (const Formula& child : formula.children)
                add(child, context);
            break;
        case Kind::Name:
            add(formula::expandName(formula.text), context);
            break;
        case Kind::Letter:
        case Kind::Word:
            push(textBox(text, context, formula.kind == Kind::Letter));
            break;
        case Kind::Number:
            push(numberBox(formula.text, context));
            break;
        case Kind::Phrase:
            push(textBox(toPlain(*formula.message), context));
            break;
        case Kind::Aside:
            leaveGap(context.space(4));
            push(muted(interfaceText(toPlain(*formula.message), std::max(11.0, 0.58 * context.size), context)));
            break;
        case Kind::Function:
        case Kind::LargeOperator:
        case Kind::Under:
            leaveGap(context.space(m_atoms.empty() ? 0 : 3));
            push(operatorBox(formula, context));
            leaveGap(context.space(formula.kind == Kind::Function ? 1 : 3));
            break;
        case Kind::Operator:
        case Kind::Relation:
            addInfix(formula, context);
            break;
        case Kind::Comma:
            push(textBox(",", context));
            leaveGap(context.space(m_inList ? 8 : 3), 4 * context.depth + 1);
            break;
        case Kind::Gap:
            leaveGap(context.isScript ? 0.25 * context.size : context.space(4), 4 * context.depth + 2);
            break;
        case Kind::Subscript:
        case Kind::Superscript:
            push(scriptsBox(formula, context));
            break;
        case Kind::Fraction:
            if (MathBox box = fractionBox(formula, context); box.width <= context.lineWidth - 2 * context.size)
                push(std::move(box));
            else // Only a row can be broken.
                add(formula::tex("[#1] #3 [#2]", formula.children[0], formula.children[1],
                                 formula::atom(Kind::Operator, "/")),
                    context);
            break;
        case Kind::Fence:
            addFence(formula, context);
            break;
        case Kind::Hat:
            push(hatBox(formula.children.front(), context));
            break;
        case Kind::Struck:
            push(struckBox(formula.children.front(), context));
            break;
        case Kind::Result:
            push(resultBox(formula.children.front(), context));
            break;
        }
    }

    void addInfix(const Formula& formula, const Context& context)
    {
        const bool isRelation = formula.kind == Kind::Relation;
        const double gap = context.space(!isRelation ? 4 : context.depth == 0 ? 5 : formula.text == "|" ? 3 : 1.5);
        const bool isProduct = formula.text == "×" || formula.text == "·";
        leaveGap(gap, 4 * context.depth + (isProduct ? 3 : isRelation ? 0 : 1));
        push(textBox(formula.text == "·" ? "⋅" : fromUtf8(formula.text), context));
        leaveGap(gap);
    }

    void addFence(const Formula& formula, Context context)
    {
        ++context.depth;
        Setter inside;
        inside.m_inList = formula.text == "[]";
        inside.add(formula.children.front(), context);
        const double axis = context.constant(HB_OT_MATH_CONSTANT_AXIS_HEIGHT);
        double reach = 0.0;
        for (const Atom& atom : inside.m_atoms)
            reach = std::max({reach, atom.box.ascent - axis, atom.box.descent + axis});
        const double padding = context.space(inside.m_inList ? 1.5 : 0);
        push(tallBox(formula.text.front(), 1.45 * reach, context));
        if (!inside.m_atoms.empty())
            inside.m_atoms.front().gap = padding;
        std::ranges::move(inside.m_atoms, std::back_inserter(m_atoms));
        leaveGap(padding);
        push(tallBox(formula.text.back(), 1.45 * reach, context));
    }

    static MathBox muted(MathBox box)
    {
        for (MathBox::Glyph& glyph : box.glyphs)
            glyph.isMuted = true;
        return box;
    }

    static MathBox operatorBox(const Formula& formula, const Context& context)
    {
        const QString text = fromUtf8(formula.text);
        if (formula.kind == Kind::Function)
            return textBox(text, context);
        if (formula.kind == Kind::LargeOperator)
            return tallBox(text.toUcs4().front(), context.constant(HB_OT_MATH_CONSTANT_DISPLAY_OPERATOR_MIN_HEIGHT),
                           context);
        const MathBox base = operatorBox(formula.children[0], context);
        const MathBox limit = boxOf(formula.children[1], context.script());
        const double width = std::max(base.width, limit.width);
        MathBox box;
        box.place(base, {(width - base.width) / 2, 0.0});
        box.place(limit,
                  {(width - limit.width) / 2,
                   base.descent + 0.7 * context.constant(HB_OT_MATH_CONSTANT_LOWER_LIMIT_GAP_MIN) + limit.ascent});
        return box;
    }

    static MathBox scriptsBox(const Formula& formula, const Context& context)
    {
        const Formula& base = formula.children[0];
        const MathBox script = boxOf(formula.children[1], context.script());
        if (formula.kind == Kind::Superscript)
            return withScripts(boxOf(base, context), nullptr, &script, context);
        if (base.kind != Kind::Superscript)
            return withScripts(boxOf(base, context), &script, nullptr, context);
        const MathBox above = boxOf(base.children[1], context.script());
        return withScripts(boxOf(base.children[0], context), &script, &above, context);
    }

    static MathBox fractionBox(const Formula& formula, const Context& context)
    {
        const MathBox over = boxOf(formula.children[0], context);
        const MathBox under = boxOf(formula.children[1], context);
        const double axis = context.constant(HB_OT_MATH_CONSTANT_AXIS_HEIGHT);
        const double clearance = context.constant(HB_OT_MATH_CONSTANT_FRACTION_NUM_DISPLAY_STYLE_GAP_MIN) * 1.8;
        const double margin = context.space(2);
        const double width = std::max(over.width, under.width) + 2 * margin;
        MathBox box;
        box.place(over, {(width - over.width) / 2, -(axis + clearance + over.descent)});
        box.place(under, {(width - under.width) / 2, -axis + clearance + under.ascent});
        const double bar = std::round(-axis) + 0.5; // On a pixel, so that it is sharp.
        box.rules.push_back({{margin / 2, bar, width - margin / 2, bar},
                             std::max(1.0, context.constant(HB_OT_MATH_CONSTANT_FRACTION_RULE_THICKNESS)),
                             context.term});
        box.width = width;
        return box;
    }

    static MathBox hatBox(const Formula& letter, const Context& context)
    {
        MathBox box = boxOf(letter, context);
        const MathBox hat = textBox("ˆ", context);
        const double width = box.width;
        const double rise = std::max(0.0, box.ascent - context.constant(HB_OT_MATH_CONSTANT_ACCENT_BASE_HEIGHT));
        box.place(hat,
                  {(width - hat.width) / 2 + 0.06 * context.size + 0.25 * rise, -rise}); // It leans as the letter does.
        box.width = width;
        return box;
    }

    static MathBox struckBox(const Formula& inside, const Context& context)
    {
        MathBox box = muted(boxOf(inside, context));
        box.rules.push_back(
            {{-1.0, 0.22 * context.size, box.width + 1.0, -0.62 * context.size}, context.size / 18, context.term});
        return box;
    }

    static MathBox resultBox(const Formula& inside, const Context& context)
    {
        MathBox box;
        box.append(boxOf(inside, context), context.space(5));
        box.width += context.space(5);
        box.ascent = std::max(box.ascent + 2, 0.84 * context.size);
        box.descent = std::max(box.descent, 0.22 * context.size);
        box.regions.push_back({box.bounds(), {}, {}, true});
        return box;
    }

    Atoms m_atoms;
    double m_gap = 0.0;
    std::optional<int> m_breakCost;
    bool m_inList = false; ///< Directly inside square brackets, where commas part whole terms.
};

/// How many atoms go on a line: up to the cheapest break that leaves it at least a quarter full.
std::size_t lineLength(std::span<const Atom> atoms, double width)
{
    std::optional<std::size_t> best;
    std::pair<bool, int> bestRank;
    double used = atoms.front().box.width;
    for (std::size_t i = 1; i < atoms.size(); ++i) {
        if (const auto cost = atoms[i].breakCost) {
            const std::pair rank(used < width / 4, *cost);
            if (!best || rank <= bestRank) {
                best = i;
                bestRank = rank;
            }
        }
        used += atoms[i].gap + atoms[i].box.width;
        if (used > width && best)
            return *best;
    }
    return atoms.size();
}

} // namespace

MathBox typeset(const Formula& formula, double size)
{
    return pack(Setter::atomsOf(formula, {size, false, 0, {}}));
}

std::vector<MathBox> typesetLines(const Formula& formula, double size, double width)
{
    const Atoms atoms = Setter::atomsOf(formula, {size, false, 0, {}, width});
    std::vector<MathBox> lines;
    for (std::span<const Atom> rest = atoms; !rest.empty();) {
        const std::size_t length = lineLength(rest, width);
        lines.push_back(pack(rest.first(length)));
        rest = rest.subspan(length);
    }
    return lines;
}

} // namespace marginalia::ui
