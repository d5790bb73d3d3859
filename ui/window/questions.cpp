#include "ui/window/questions.h"

#include <QPushButton>

namespace buffsmith {
namespace {

void fillBox(QMessageBox& box, const QString& headline, const QString& details) {
    box.setWindowTitle("Buffsmith");
    box.setTextFormat(Qt::RichText);
    box.setText(QString("<p><b>%1</b></p><p>%2</p>")
                    .arg(headline.toHtmlEscaped(), details.toHtmlEscaped().replace('\n', "<br>")));
}

} // namespace

QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& details,
                            std::initializer_list<Reply> replies) {
    QMessageBox box(parent);
    fillBox(box, question, details);
    for (const Reply& reply : replies) {
        QPushButton* button = box.addButton(reply.text, reply.role);
        if (!box.defaultButton()) box.setDefaultButton(button);
        if (reply.role == QMessageBox::RejectRole) box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

void tellOfFailure(QWidget* parent, const QString& failure, const QString& details) {
    QMessageBox box(parent);
    fillBox(box, failure, details);
    box.exec();
}

} // namespace buffsmith
