#include "export/worksheet_export.h"

#include "export/givens_painter.h"
#include "export/pdf_file.h"
#include "theme/theme.h"
#include "theme/wording.h"

#include "marginalia/practice/worksheet_latex.h"

#include <QFileInfo>

namespace marginalia::ui {
namespace {

/// Sets paragraphs and pictures down the pages.
class WorksheetPages {
public:
    explicit WorksheetPages(const QString& title)
        : m_pdf(title, QPageSize(QPageSize::A4))
    {
    }

    void startPage()
    {
        m_painter = &m_pdf.newPage();
        m_top = body.top();
    }

    /// `following` is the height of what must stay on the same page.
    void write(const QString& text, const QFont& font, double gap, double following = 0.0)
    {
        constexpr int flags = int{Qt::TextWordWrap} | int{Qt::AlignLeft};
        const double height = QFontMetricsF(font).boundingRect(body, flags, text).height();
        if (m_top + height + following > body.bottom())
            startPage();
        m_painter->setFont(font);
        m_painter->setPen(theme().ink);
        m_painter->drawText(QRectF(body.left(), m_top, body.width(), body.height()), flags, text);
        m_top += height + gap;
    }

    void pose(int number, const Exercise& exercise)
    {
        const GivensPainter givens(std::get_if<Network>(&exercise.model), exercise.tables);
        const double scale = std::min(0.85, (body.width() - 16) / givens.size().width());
        write(QString("%1.  %2").arg(QString::number(number), toPlain(exercise.prompt)), uiFont(14), 10,
              givens.size().height() * scale + 10);
        m_painter->save();
        m_painter->translate(body.left() + 16, m_top);
        m_painter->scale(scale, scale);
        givens.paint(*m_painter);
        m_painter->restore();
        m_top += givens.size().height() * scale + (exercise.tables.empty() ? roomToAnswer : roomToCalculate);
    }

    [[nodiscard]] std::string finish() { return m_pdf.finish(); }

private:
    static constexpr QRectF body{76, 72, 642, 980};
    static constexpr double roomToAnswer = 84.0;
    static constexpr double roomToCalculate = 190.0;

    PdfFile m_pdf;
    QPainter* m_painter = nullptr;
    double m_top = 0.0;
};

std::string worksheetAsPdf(const Worksheet& worksheet)
{
    const LightTheme light;
    WorksheetPages pages(toPlain(worksheet.titleOf(0)));
    std::vector<QStringList> key(worksheet.variants);
    for (int n = 0; n < worksheet.variants; ++n) {
        pages.startPage();
        pages.write(toPlain(worksheet.titleOf(n)), uiFont(22, QFont::Bold), 14);
        pages.write(toPlain(Message::tr("Name: ______________________    Date: ______________")), uiFont(14), 24);
        for (int number = 0; const Exercise& exercise : worksheet.variant(n)) {
            pages.pose(++number, exercise);
            key[n] << QString("%1.  %2").arg(QString::number(number), toPlain(describeAnswer(exercise.wanted)));
        }
    }
    pages.startPage();
    pages.write(toPlain(Message::tr("Answer key")), uiFont(22, QFont::Bold), 8);
    pages.write(toPlain(worksheet.whereWorkingIs()), uiFont(14), 16);
    for (int n = 0; n < worksheet.variants; ++n) {
        pages.write(toPlain(worksheet.titleOf(n)), uiFont(16, QFont::DemiBold), 6,
                    26.0 * static_cast<double>(key[n].size()));
        for (const QString& answer : std::as_const(key[n]))
            pages.write(answer, uiFont(14), &answer == &key[n].constLast() ? 22 : 6);
    }
    return pages.finish();
}

} // namespace

std::string exportWorksheet(const Worksheet& worksheet, const QString& path)
{
    if (worksheet.variants < 1 || worksheet.variants > Worksheet::mostVariants)
        throw Error(Message::tr("A worksheet has from 1 to %1 variants.").arg(Worksheet::mostVariants));
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "pdf" && extension != "tex")
        throw Error(Message::tr("The name must end in one of these: %1.").arg(std::string(".pdf, .tex")));
    return extension == "pdf" ? worksheetAsPdf(worksheet) : worksheetAsLatex(worksheet, translator());
}

} // namespace marginalia::ui
