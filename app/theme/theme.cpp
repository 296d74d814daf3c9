#include "theme/theme.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

#include <map>

namespace marginalia::ui {
namespace {

Theme lightTheme()
{
    return {.window = 0xF4F3EF,
            .stage = 0xFFFFFF,
            .working = 0xFFFDF7,
            .card = 0xFFFFFF,
            .border = 0xDCDAD3,
            .ink = 0x1F2430,
            .muted = 0x666C7C,
            .faint = 0xDADDE4,
            .cell = 0xF1F2F6,
            .heat = 0x8794AB,
            .highlight = 0xFFF0BE,
            .observing = 0xEDF4FA,
            .warning = 0x9A6200,
            .error = 0xB3261E,
            .terms = {0x0072B2, 0xD55E00, 0x008A64, 0xB04A8C, 0x6A4FC4, 0x9A7400, 0x0E8499, 0x8A5A44}};
}

Theme darkTheme()
{
    return {.window = 0x1C1F26,
            .stage = 0x14161B,
            .working = 0x1A1A1C,
            .card = 0x262A33,
            .border = 0x383D49,
            .ink = 0xE9EAEE,
            .muted = 0x9CA2B1,
            .faint = 0x373C49,
            .cell = 0x242832,
            .heat = 0x66748F,
            .highlight = 0x54471A,
            .observing = 0x131D29,
            .warning = 0xF0B64D,
            .error = 0xFF8E85,
            .terms = {0x56B4E9, 0xFF9552, 0x3CCB9C, 0xE992C7, 0xAE9BFF, 0xE2C14D, 0x5CD2E0, 0xD3A48C}};
}

Theme& currentTheme()
{
    static Theme current = lightTheme();
    return current;
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.card, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, mix(colours.muted, colours.window, 0.4));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.cell);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, mix(colours.card, colours.accent(), 0.25));
    palette.setColor(QPalette::Link, colours.accent());
    return palette;
}

/// The style sheet, with each @name replaced by its colour.
QString styleSheetOf(const Theme& colours)
{
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colours.window},
        {"@stage", colours.stage},
        {"@card", colours.card},
        {"@border", colours.border},
        {"@ink", colours.ink},
        {"@muted", colours.muted},
        {"@accent", colours.accent()},
        {"@success", colours.success()},
        {"@warning", colours.warning},
        {"@error", colours.error},
        {"@chosen", mix(colours.card, colours.ink, 0.13)},
        {"@hover", mix(colours.window, colours.ink, 0.07)},
        {"@disabled", mix(colours.muted, colours.window, 0.5)}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

/// Fusion, except that the wheel scrolls the panel, and does not change the field that passes under the pointer.
class HouseStyle : public QProxyStyle {
public:
    HouseStyle()
        : QProxyStyle("Fusion")
    {
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (!qobject_cast<QComboBox*>(widget) && !qobject_cast<QAbstractSpinBox*>(widget))
            return;
        widget->installEventFilter(this);
        if (widget->focusPolicy() == Qt::WheelFocus)
            widget->setFocusPolicy(Qt::StrongFocus);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

const Theme& theme()
{
    return currentTheme();
}

void applyAppearance(Appearance appearance)
{
    currentTheme() = appearance == Appearance::Dark ? darkTheme() : lightTheme();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new HouseStyle);
        QApplication::setFont(uiFont(14));
    }
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

LightTheme::LightTheme()
    : m_before(std::exchange(currentTheme(), lightTheme()))
{
}

LightTheme::~LightTheme()
{
    currentTheme() = m_before;
}

QFont uiFont(int pixelSize, QFont::Weight weight)
{
    // Unless the Simplified Chinese face is named, Qt picks the Japanese one.
    static const QStringList families{"Inter", "Noto Sans CJK SC"};
    // A new QFont must find its engine again, which costs more than drawing a number.
    static std::map<std::pair<int, QFont::Weight>, QFont> made;
    if (made.empty())
        qAddPostRoutine([] { made.clear(); });
    const auto [entry, isNew] = made.try_emplace({pixelSize, weight}, families);
    QFont& font = entry->second;
    if (!isNew)
        return font;
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    // Shaped, Inter turns "x1 x2" into "x1 ×2". Scripts that need shaping still get it.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QColor mix(const QColor& from, const QColor& to, double amount)
{
    const auto part = [&](float a, float b) {
        return std::lerp(a, b, static_cast<float>(std::clamp(amount, 0.0, 1.0)));
    };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace marginalia::ui
