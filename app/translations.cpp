#include "app/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace passlens {

void installTranslations(const QLocale &locale)
{
    auto *own = new QTranslator(QCoreApplication::instance());
    if (!own->load(locale, "passlens", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(own);
    // Qt's buttons and key names follow the language that was found, so that the window has only one.
    auto *ofQt = new QTranslator(own);
    if (ofQt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(ofQt);
}

} // namespace passlens
