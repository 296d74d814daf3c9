#include "export/web_page.h"

#include "theme/language.h"

#include <QCoreApplication>
#include <QFile>

namespace marginalia::ui {
namespace {

struct WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)
};

} // namespace

std::string webPage(const QString& title, const std::vector<WebStep>& steps)
{
    QString pictures;
    QString phases;
    for (std::size_t n = 0; n < steps.size(); ++n) {
        const WebStep& step = steps[n];
        pictures += QString("<img loading=\"lazy\" alt=\"%1\" src=\"data:image/png;base64,%2\">\n")
                        .arg(step.text.toHtmlEscaped(), QString::fromLatin1(step.png.toBase64()));
        if (n == 0 || step.phase != steps[n - 1].phase)
            phases +=
                QString("<option value=\"%1\">%2</option>").arg(QString::number(n + 1), step.phase.toHtmlEscaped());
    }
    QFile file(":/walkthrough.html");
    file.open(QIODevice::ReadOnly);
    // One call, so that a "%2" in a name is not taken for a place.
    return QString::fromUtf8(file.readAll())
        .arg(codeOf(language()).replace('_', '-'), title.toHtmlEscaped(), pictures, WebPage::tr("◀ Back"),
             WebPage::tr("Next ▶"), WebPage::tr("Step"), WebPage::tr("Phases"), phases)
        .toStdString();
}

} // namespace marginalia::ui
