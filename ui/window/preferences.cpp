#include "ui/window/preferences.h"

#include "ui/theme/style.h"

#include <QDir>
#include <QLocale>

namespace buffsmith {

QString recoveryFolder() {
    return QFileInfo(preferences().fileName()).dir().filePath("recovery");
}

void applyPreferences() {
    applyLanguage(chosenLanguage());
    applyTheme(preferences().value("dark", Theme::current().isDark).toBool() ? Theme::dark() : Theme::light());
}

void chooseTheme(bool isDark) {
    preferences().setValue("dark", isDark);
    applyTheme(isDark ? Theme::dark() : Theme::light());
}

void chooseLanguage(Language language) {
    preferences().setValue("language", language == Language::Chinese ? "zh_CN" : "en");
    applyLanguage(language);
}

Language chosenLanguage() {
    const QString name = preferences().value("language", QLocale::system().name()).toString();
    return name.startsWith("zh") ? Language::Chinese : Language::English;
}

QStringList recentFiles() {
    return preferences().value("recent").toStringList();
}

void addRecentFile(const QString& path) {
    constexpr int mostRecentFiles = 8;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    preferences().setValue("recent", files.mid(0, mostRecentFiles));
}

} // namespace buffsmith
