#include "app/user.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/suite.h"

#include "course/lesson_view.h"
#include "document/preferences.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QXmlStreamReader>

namespace marginalia::test {
namespace {

QStringList placesIn(const QString& text)
{
    QStringList places;
    for (const QRegularExpressionMatch& place : QRegularExpression("%\\d").globalMatch(text))
        places << place.captured();
    places.sort();
    places.removeDuplicates();
    return places;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        ui::applyLanguage(ui::Language::English);
    }

    void severalLessonsSurviveAChangeOfLanguage()
    {
        User user;
        user.window().openLesson("03-independence").finishLoading();
        user.window().openLesson("05-energies-and-features").finishLoading();
        user.window().changeLanguage(ui::Language::Chinese);
        QTRY_VERIFY(user.window().windowTitle().startsWith("能量与特征"));
    }

    /// ./run lint checks that the file has all the text of the sources.
    void everyTranslationIsFinishedAndKeepsItsPlaces()
    {
        QXmlStreamReader reader(contentsOf(sourcePath("resources/translations/marginalia_zh_CN.ts")));
        QString source;
        int count = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.isStartElement() && reader.name() == u"translation") {
                QVERIFY2(reader.attributes().isEmpty(), qUtf8Printable(source));
                QCOMPARE(placesIn(reader.readElementText()), placesIn(source));
                ++count;
            }
        }
        QVERIFY(!reader.hasError() && count > 1000);
    }

    void switchingKeepsWhatIsOpen()
    {
        User user;
        user.window().openLesson("08-viterbi").finishLoading();
        user.window().showPractice();
        user.open({examplePath("boxes-and-balls")});
        user.enter(Algorithm::Viterbi);
        user.player().goToStep({Phase::Viterbi, 0, 0});
        user.click(user.cell(Hmm::emissionTable, {0, 0}));
        user.type("0.25\n");
        const Model edited = user.model();

        user.command("简体中文");
        QVERIFY(ui::preferences::language() == ui::Language::Chinese);
        VERIFY_CONTAINS(user.find<QMenuBar>()->actions().front()->text(), "文件");
        QVERIFY(user.model() == edited && user.player().step()->key == (StepKey{Phase::Viterbi, 0, 0}));
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.model() == example("boxes-and-balls"));
        user.press(Qt::Key_Right);
        QVERIFY2(user.sentence().contains(QRegularExpression("\\p{Han}")) && user.player().index() == 1,
                 qUtf8Printable(user.sentence()));
        user.window().openLesson("08-viterbi").finishLoading();
        user.settle();
        QVERIFY(user.find<QLabel>("pageTitle")->text().contains(QRegularExpression("\\p{Han}")));
        user.open({"/no/such/model.bif"});
        QVERIFY2(user.notice().contains(QRegularExpression("\\p{Han}")), qUtf8Printable(user.notice()));

        user.command("English");
        VERIFY_CONTAINS(user.find<QMenuBar>()->actions().front()->text(), "File");
    }

    void codesAreTakenAsSystemsGiveThem()
    {
        for (const char* code : {"zh", "zh_CN", "zh-Hans-CN"})
            QVERIFY(ui::languageCoded(code) == ui::Language::Chinese);
        QVERIFY(ui::languageCoded("en-GB") == ui::Language::English);
        QVERIFY(!ui::languageCoded("de_DE") && !ui::languageCoded("nonsense"));
    }
};

const bool isLanguageTestRegistered = registerSuite<LanguageTest>();

} // namespace marginalia::test

#include "language_test.moc"
