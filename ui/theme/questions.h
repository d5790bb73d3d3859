#pragma once

#include <QMessageBox>

namespace buffsmith {

struct Reply {
    QString text;
    QMessageBox::ButtonRole role;
};

/// Waits for a reply and gives its role. The first is the default; Escape gives the one that rejects.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& details,
                            std::initializer_list<Reply> replies);

void tellOfFailure(QWidget* parent, const QString& failure, const QString& details);

/// Gives a file whose name ends as `suffix` does, or nothing if the user thinks better of it.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                       const QString& suffix);

} // namespace buffsmith
