#include "ui/views/choices.h"

#include "ui/document/qt_text.h"

#include <QAbstractItemView>

namespace buffsmith {

QComboBox* fittedChoice(QComboBox* box, const QString& purpose, int letters) {
    box->setAccessibleName(purpose);
    box->setToolTip(purpose);
    box->setMinimumWidth(60);
    box->setMaxVisibleItems(20);
    box->setMinimumContentsLength(letters);
    if (letters > 0) box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QComboBox* newChoice(const QString& purpose, const QStringList& texts, int letters) {
    auto* box = new QComboBox;
    box->addItems(texts);
    return fittedChoice(box, purpose, letters);
}

void setChoices(QComboBox& box, const std::vector<Choice>& choices, int current) {
    bool isSame = box.count() == std::ssize(choices);
    for (int at = 0; isSame && at < box.count(); ++at)
        isSame = box.itemText(at) == choices[at].text && box.itemData(at) == toQt(choices[at].name);
    if (!isSame) {
        box.clear();
        for (const Choice& choice : choices) box.addItem(choice.text, toQt(choice.name));
        box.view()->setMinimumWidth(std::min(480, box.view()->sizeHintForColumn(0) + 24));
    }
    box.setCurrentIndex(current);
}

} // namespace buffsmith
