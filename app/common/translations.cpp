#include "app/common/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace passlens {

void installTranslations(const QLocale &locale)
{
    // English has no catalogue, so QTranslator by itself would pass over it for a language further down the list.
    auto *own = new QTranslator(QCoreApplication::instance());
    for (const QString &language : locale.uiLanguages()) {
        if (QLocale(language).language() == QLocale::English ||
            own->load(QLocale(language), "passlens", "_", ":/translations"))
            break;
    }
    if (own->isEmpty())
        return;
    QCoreApplication::installTranslator(own);
    // In a German sentence, 1,709 ms would be read as less than two.
    QLocale::setDefault({QLocale(own->language()).language(), QLocale().territory()});
    // Qt's buttons and key names follow the language that was found, so that the window has only one.
    auto *ofQt = new QTranslator(own);
    if (ofQt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(ofQt);
}

} // namespace passlens
