#pragma once

#include "ui/document/settings.h"
#include "ui/theme/language.h"

// What is remembered from one run to the next.
namespace buffsmith {

QString recoveryFolder();

/// Until they are chosen, theme and language are the system's.
void applyPreferences();
void chooseTheme(bool isDark);
void chooseLanguage(Language language);
Language chosenLanguage();

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace buffsmith
