#include "support/suite.h"

#include "theme/shaped_line.h"
#include "theme/theme.h"

#include <QTest>

namespace marginalia::test {

class ShapedLineTest : public QObject {
    Q_OBJECT

private slots:
    void looksAsQtPaintsIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QFont>("font");
        const QFont plain = ui::uiFont(14);
        QFont underlined = plain;
        underlined.setUnderline(true);
        QFont struck = plain;
        struck.setStrikeOut(true);
        QTest::newRow("number") << "0.01008" << plain;
        QTest::newRow("two scripts") << "box 3，红球" << plain;
        QTest::newRow("markup") << " <b>x</b> &amp;" << plain;
        QTest::newRow("underlined") << "0.01008" << underlined;
        QTest::newRow("struck out") << "0.01008" << struck;
    }

    void looksAsQtPaintsIt()
    {
        QFETCH(QString, text);
        QFETCH(QFont, font);
        const auto picture = [&](const auto& paint) {
            QImage image(200, 40, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setFont(font);
            paint(painter);
            painter.end();
            return image;
        };
        const QFontMetricsF metrics(font);
        const QRectF box(10, 0, 180, 2 * (25 - (metrics.ascent() - metrics.descent()) / 2));
        QCOMPARE(picture([&](QPainter& painter) { ui::ShapedLine::of(text, font).paint(painter, box, Qt::AlignLeft); }),
                 picture([&](QPainter& painter) { painter.drawText(QPointF(10, 25), text); }));
    }
};

const bool isShapedLineTestRegistered = registerSuite<ShapedLineTest>();

} // namespace marginalia::test

#include "shaped_line_test.moc"
