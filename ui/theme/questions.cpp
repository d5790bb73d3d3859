#include "ui/theme/questions.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPushButton>

namespace buffsmith {

QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& details,
                            std::initializer_list<Reply> replies) {
    QMessageBox box(parent);
    box.setWindowTitle("Buffsmith");
    box.setTextFormat(Qt::RichText);
    box.setText(QString("<p><b>%1</b></p><p>%2</p>")
                    .arg(question.toHtmlEscaped(), details.toHtmlEscaped().replace('\n', "<br>")));
    for (const Reply& reply : replies) {
        QPushButton* button = box.addButton(reply.text, reply.role);
        if (!box.defaultButton()) box.setDefaultButton(button);
        if (reply.role == QMessageBox::RejectRole) box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

void tellOfFailure(QWidget* parent, const QString& failure, const QString& details) {
    ask(parent, failure, details, {});
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                       const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted) return {};
    QString file = dialog.selectedFiles().front();
    if (file.endsWith("." + suffix.section('.', -1), Qt::CaseInsensitive)) return file;
    // The dialog takes the end of "balance 1.2" for a suffix, and has not asked about the name that results.
    file += "." + suffix;
    const bool mayWrite =
        !QFileInfo::exists(file) ||
        ask(parent, QCoreApplication::translate("Questions", "Replace %1?").arg(QFileInfo(file).fileName()), {},
            {{QCoreApplication::translate("Questions", "Cancel"), QMessageBox::RejectRole},
             {QCoreApplication::translate("Questions", "Replace"), QMessageBox::DestructiveRole}}) ==
            QMessageBox::DestructiveRole;
    return mayWrite ? file : QString();
}

} // namespace buffsmith
