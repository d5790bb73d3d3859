#include "ui/editors/parts.h"

#include "ui/charts/palette.h"
#include "ui/document/qt_text.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QPainter>
#include <QWheelEvent>
#include <utility>

namespace buffsmith {

QVBoxLayout* newColumn(QWidget* owner, int spacing) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

QHBoxLayout* newRow(QWidget* owner, int spacing) {
    auto* row = new QHBoxLayout(owner);
    row->setContentsMargins({});
    row->setSpacing(spacing);
    return row;
}

QLabel* newParagraph(const QString& text, Look look) {
    QLabel* label = newLabel(text, look);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    if (text.isEmpty()) label->hide();
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

void showProblems(QLabel* label, const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        const QString cause = translated(problem.cause);
        lines.append(problem.nearest.empty()
                         ? cause
                         : ShortLabel::tr("%1; did you mean '%2'?").arg(cause, toQt(problem.nearest)));
    }
    if (!problems.empty()) setLook(label, hasErrors(problems) ? Look::Bad : Look::Warning);
    showText(label, lines.mid(0, 3).join('\n'));
}

Sentence translatedSentence(const Entry& entry) {
    return sentenceOf(entry, [](const Message& phrase) { return translated(phrase).toStdString(); });
}

QToolButton* newSignButton(const QString& sign, const QString& meaning) {
    QToolButton* button = newButton(sign, Look::Flat);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setFixedSize(signButtonSize, signButtonSize);
    button->setProperty("isSign", true);
    return button;
}

QToolButton* newItemMenuButton() {
    QToolButton* button = newSignButton("⋯", ShortLabel::tr("Move or remove"));
    button->setObjectName("menu");
    return button;
}

QToolButton* newRemoveButton(const QString& meaning) {
    QToolButton* button = newSignButton({}, meaning);
    button->setIcon(QIcon(":/icons/remove.svg"));
    button->setIconSize({12, 12});
    return button;
}

void fillOnOpening(QMenu* menu, std::function<void(QMenu&)> fill) {
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
}

QToolButton* withMenu(QToolButton* button, std::function<void(QMenu&)> fill) {
    QObject::connect(button, &QToolButton::clicked, button, [button, fill = std::move(fill)] {
        auto* menu = new QMenu(button);
        QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
        fillOnOpening(menu, fill);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

ShortLabel::ShortLabel(Look look) {
    setTextFormat(Qt::PlainText);
    setLook(this, look);
}

void ShortLabel::showText(const QString& text) {
    setText(text);
    setToolTip(plainToolTip(text));
}

void ShortLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(isEnabled() ? palette().color(foregroundRole()) : Theme::current().faintText);
    const bool fits = fontMetrics().horizontalAdvance(text()) <= width();
    painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

ShortButton::ShortButton() {
    setLook(this, Look::Strong);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ShortButton::showTitle(const QString& title, bool isOpen) {
    setText((isOpen ? "▾ " : "▸ ") + title);
}

bool ShortButton::event(QEvent* event) {
    const bool isKnown = QToolButton::event(event);
    if (event->isSinglePointEvent()) event->ignore();
    return isKnown;
}

void ShortButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(hasFocus() || underMouse() ? Theme::current().accent : Theme::current().text);
    const QRect area = rect().adjusted(3, 0, 0, 0);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     width() <= arrowWidth ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

Swatch::Swatch() {
    setFixedSize(15, 20);
}

void Swatch::showThing(const Value& design, std::string_view name) {
    const QColor color = colorOf(design, name, Theme::current());
    if (std::exchange(m_color, color) != color) update();
}

void Swatch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.drawRoundedRect(QRect(2, 5, 11, 11), 3, 3);
}

Dropdown::Dropdown(std::function<Choices()> listChoices, std::function<void(const std::string&)> choose)
    : m_listChoices(std::move(listChoices)) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this,
            [this, choose = std::move(choose)] { choose(currentData().toString().toStdString()); });
}

void Dropdown::showChoice(const Choice& choice) {
    if (count() > 0 && currentText() == choice.text && currentData() == toQt(choice.value)) return;
    clear();
    addItem(choice.text, toQt(choice.value));
}

void Dropdown::fill() {
    const QString text = currentText();
    const QVariant chosen = currentData();
    clear();
    for (const Choice& choice : m_listChoices()) {
        addItem(choice.text, toQt(choice.value));
        setItemData(count() - 1, plainToolTip(choice.help), Qt::ToolTipRole);
    }
    if (findData(chosen) < 0) insertItem(0, text, chosen);
    setCurrentIndex(findData(chosen));
}

void Dropdown::showPopup() {
    fill();
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

void Dropdown::keyPressEvent(QKeyEvent* event) {
    fill();
    QComboBox::keyPressEvent(event);
}

void Dropdown::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace buffsmith
