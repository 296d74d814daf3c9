#include "theme/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace marginalia::ui {
namespace {

Language& currentLanguage()
{
    static Language current = Language::English;
    return current;
}

} // namespace

QString codeOf(Language language)
{
    return language == Language::Chinese ? "zh_CN" : "en";
}

QString nameOf(Language language)
{
    return language == Language::Chinese ? "简体中文" : "English";
}

std::optional<Language> languageCoded(const QString& code)
{
    for (const Language known : allLanguages) {
        if (QLocale(code).language() == QLocale(codeOf(known)).language())
            return known;
    }
    return std::nullopt;
}

Language systemLanguage()
{
    for (const QString& code : QLocale::system().uiLanguages()) {
        if (const auto known = languageCoded(code))
            return *known;
    }
    return Language::English;
}

Language language()
{
    return currentLanguage();
}

void applyLanguage(Language language)
{
    currentLanguage() = language;
    QLocale::setDefault(language == Language::English ? QLocale::system() : QLocale(codeOf(language)));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::English)
        return;
    // Qt's own file has the standard buttons and the file dialog.
    for (const QString& stem :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/marginalia_")}) {
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(stem + codeOf(language)))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace marginalia::ui
