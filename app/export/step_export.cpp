#include "export/step_export.h"

#include "export/givens_painter.h"
#include "export/pdf_file.h"
#include "export/vector_relay.h"
#include "export/web_page.h"
#include "theme/painting.h"
#include "theme/theme.h"
#include "theme/wording.h"
#include "workspace/slide.h"

#include "marginalia/explain/latex_document.h"
#include "marginalia/explain/tikz_picture.h"

#include <QFileInfo>

#include <QSvgGenerator>

#include <deque>
#include <future>

namespace marginalia::ui {
namespace {

Message exportTitle(const Player& player)
{
    return Message::list({player.document().origin().title.toStdString(), infoOf(player.algorithm()).title}, " · ");
}

/// A slide with a player of its own, never on the screen. It is always light, as paper is.
class HiddenSlide {
public:
    explicit HiddenSlide(const Player& source)
        : m_document(source.document().model(), source.document().origin())
        , m_player(m_document, source)
        , m_selection(m_document)
        , m_slide(m_player, m_selection, toPlain(exportTitle(source)))
    {
        m_slide.setAttribute(Qt::WA_DontShowOnScreen);
        m_slide.setAttribute(Qt::WA_QuitOnClose, false);
        m_slide.setFixedSize(Slide::pageSize);
        m_slide.show();
    }

    const Step& goTo(StepIndex index)
    {
        m_player.goToIndex(index);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        return *m_player.step();
    }

    QImage picture()
    {
        QImage image(Slide::pageSize * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        const LightTheme light;
        image.fill(theme().stage);
        m_slide.render(&image, {}, {}, QWidget::DrawChildren);
        return image;
    }

    void paint(QPainter& painter, Lettering lettering)
    {
        const LightTheme light;
        painter.fillRect(m_slide.rect(), theme().stage);
        renderAsVectors(m_slide, painter, lettering);
    }

private:
    Document m_document;
    Player m_player;
    Selection m_selection;
    Slide m_slide;
};

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// In its 256 commonest colours, which is a third of the size.
QByteArray smallPngOf(const QImage& image)
{
    QHash<QRgb, int> counts;
    QRgb last = 0;
    for (const QRgb pixel :
         std::span(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb))) {
        if (std::exchange(last, pixel) != pixel)
            ++counts[pixel];
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater(), [&](QRgb colour) { return std::pair(counts[colour], colour); });
    return pngOf(image.convertToFormat(QImage::Format_Indexed8, colours.mid(0, 256)));
}

std::string svgOf(HiddenSlide& slide, const QString& title)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(Slide::pageSize);
    svg.setViewBox(QRect({}, Slide::pageSize));
    svg.setDescription("Marginalia");
    QPainter painter(&svg);
    slide.paint(painter, Lettering::Outlines);
    painter.end();
    // Qt 6.4 writes a title unescaped, and later versions escape it.
    return QByteArray(buffer.data()).replace("Qt SVG Document", title.toHtmlEscaped().toUtf8()).toStdString();
}

void paintOpeningSlide(QPainter& painter, const QString& title, const std::vector<GivenTable>& tables)
{
    const LightTheme light;
    const QRectF body = QRectF({}, Slide::pageSize).adjusted(56, 110, -56, -36);
    paintText(painter, {body.left(), 36, body.width(), 48}, title, uiFont(30, QFont::Bold), theme().ink, Qt::AlignLeft);
    const auto scaleAt = [&](double rowWidth) {
        const QSizeF size = GivensPainter(nullptr, tables, rowWidth).size();
        return std::min({1.5, body.width() / size.width(), body.height() / size.height()});
    };
    const double rowWidth = std::ranges::max({700.0, 900.0, 1100.0, 1400.0, 1800.0}, {}, scaleAt);
    const GivensPainter givens(nullptr, tables, rowWidth);
    const double scale = scaleAt(rowWidth);
    painter.save();
    painter.translate(body.topLeft());
    painter.scale(scale, scale);
    givens.paint(painter);
    painter.restore();
}

std::string slidesOf(HiddenSlide& slide, const QString& title, const std::vector<GivenTable>& opening, StepRange range,
                     const std::function<void(int)>& report)
{
    PdfFile pdf(title, QPageSize(QSizeF(Slide::pageSize) / 96, QPageSize::Inch));
    if (!opening.empty())
        paintOpeningSlide(pdf.newPage(), title, opening);
    for (StepIndex index = range.first; index <= range.last; ++index) {
        report(static_cast<int>(index - range.first));
        slide.goTo(index);
        slide.paint(pdf.newPage(), Lettering::Text);
    }
    return pdf.finish();
}

std::string webPageOf(HiddenSlide& slide, const Player& player, StepRange range, const std::function<void(int)>& report)
{
    const Walkthrough walkthrough = *player.walkthrough();
    std::vector<WebStep> steps;
    // Compressing takes longer than painting. A future holds its whole picture until it is collected.
    std::deque<std::future<QByteArray>> pictures;
    auto collectOne = [&, done = std::size_t{0}]() mutable {
        steps[done++].png = pictures.front().get();
        pictures.pop_front();
    };
    for (StepIndex index = range.first; index <= range.last; ++index) {
        report(static_cast<int>(index - range.first));
        const Step& step = slide.goTo(index);
        steps.push_back({{},
                         toPlain(walkthrough.sections()[walkthrough.sectionAt(index)].title),
                         toPlain(step.headline) + ' ' + toPlain(step.sentence) + ' ' + fromUtf8(workingAsText(step))});
        if (pictures.size() >= std::max(1U, std::thread::hardware_concurrency()))
            collectOne();
        pictures.push_back(std::async(std::launch::async, smallPngOf, slide.picture()));
    }
    while (!pictures.empty())
        collectOne();
    return webPage(toPlain(exportTitle(player)), steps);
}

} // namespace

StepFormat stepFormatOf(const QString& path)
{
    const auto found = std::ranges::find(stepExtensions, QFileInfo(path).suffix().toLower());
    if (found == stepExtensions.end())
        throw Error(
            Message::tr("The name must end in one of these: %1.")
                .arg('.' + QStringList(stepExtensions.begin(), stepExtensions.end()).join(", .").toStdString()));
    return static_cast<StepFormat>(found - stepExtensions.begin());
}

bool holdsOneStep(StepFormat format)
{
    return format == StepFormat::Png || format == StepFormat::Svg || format == StepFormat::Tikz;
}

void StepRange::requireWithin(StepIndex size) const
{
    if (last >= size)
        throw Error(Message::tr("There is no step %1: the last is %2.").arg(last + 1, size));
    if (first < 0 || first > last)
        throw Error(Message::tr("The first step must not come after the last."));
    if (last - first >= most)
        throw Error(Message::tr("That is %1 steps. Choose a range of at most %2.").arg(last - first + 1, most));
}

const Walkthrough& finishedWalkthrough(Player& player)
{
    player.finish();
    if (player.problem())
        throw Error(*player.problem());
    if (!player.walkthrough())
        throw Error(Message::tr("There are no steps yet. Add some nodes, or some observations."));
    return *player.walkthrough();
}

std::string exportSteps(Player& player, StepFormat format, StepRange range, const std::function<void(int)>& report)
{
    const Walkthrough& walkthrough = finishedWalkthrough(player);
    range.requireWithin(walkthrough.size());
    if (holdsOneStep(format) && range.first != range.last)
        throw Error(Message::tr("A picture holds one step. For a range, use .pdf, .tex or .html."));
    if (format == StepFormat::Latex)
        return latexSolution(exportTitle(player), walkthrough, range.first, range.last, translator());
    if (format == StepFormat::Tikz)
        return tikzPicture(walkthrough.step(range.first), translator());
    HiddenSlide slide(player);
    if (format == StepFormat::Html)
        return webPageOf(slide, player, range, report);
    if (format == StepFormat::Pdf) {
        const bool isWhole = range.first == 0 && range.last + 1 == walkthrough.size();
        return slidesOf(slide, toPlain(exportTitle(player)),
                        isWhole ? givenTablesOf(player.document().model()) : std::vector<GivenTable>(), range, report);
    }
    slide.goTo(range.first);
    return format == StepFormat::Png ? pngOf(slide.picture()).toStdString()
                                     : svgOf(slide, toPlain(exportTitle(player)));
}

} // namespace marginalia::ui
