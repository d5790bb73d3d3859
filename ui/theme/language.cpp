#include "ui/theme/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace buffsmith {

void applyLanguage(Language language) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::English) return;
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& file : {qtFolder + "/qtbase_zh_CN", QString(":/translations/buffsmith_zh_CN")}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(file)) QCoreApplication::installTranslator(translator);
    }
}

} // namespace buffsmith
