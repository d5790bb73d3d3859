#include "ui/theme/questions.h"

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

} // namespace buffsmith
