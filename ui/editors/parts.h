#pragma once

#include "engine/words/sentences.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <functional>

class QMenu;

// Small widgets that several editors are made of.
namespace buffsmith {

inline constexpr int signButtonSize = 22;

QVBoxLayout* newColumn(QWidget* owner, int spacing);
QHBoxLayout* newRow(QWidget* owner = nullptr, int spacing = 6);

/// A label that wraps, and is hidden while `showText` gives it nothing.
QLabel* newParagraph(const QString& text = {}, Look look = Look::Faint);
void showText(QLabel* label, const QString& text);
/// Errors in red; warnings alone in amber.
void showProblems(QLabel* label, const Problems& problems);

Sentence translatedSentence(const Entry& entry);

/// A button that shows only a sign, and says what it does in its tool tip.
QToolButton* newSignButton(const QString& sign, const QString& meaning);
QToolButton* newItemMenuButton();
QToolButton* newRemoveButton(const QString& meaning);
/// Gives the button a menu that is filled each time it opens.
QToolButton* withMenu(QToolButton* button, std::function<void(QMenu&)> fill);
void fillOnOpening(QMenu* menu, std::function<void(QMenu&)> fill);

/// Hidden on purpose, and not just because it is new.
inline bool isFoldedAway(const QWidget& widget) {
    return widget.isHidden() && widget.testAttribute(Qt::WA_WState_ExplicitShowHide);
}

template <typename Widget>
Widget* enclosing(QWidget* widget) {
    while (widget && !qobject_cast<Widget*>(widget)) widget = widget->parentWidget();
    return qobject_cast<Widget*>(widget);
}

/// One line that ends in … where there is no room.
class ShortLabel : public QLabel {
    Q_OBJECT

public:
    explicit ShortLabel(Look look = Look::Plain);

    void showText(const QString& text);
    QSize minimumSizeHint() const override { return {16, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A button that reads as a bold line of text, cut short where there is no room. Its row can be dragged by it.
class ShortButton : public QToolButton {
    Q_OBJECT

public:
    static constexpr int arrowWidth = 14;

    ShortButton();

    /// After an arrow that says whether what it opens is open.
    void showTitle(const QString& title, bool isOpen);
    QSize sizeHint() const override { return {arrowWidth, signButtonSize}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// The colour that a thing has in the charts.
class Swatch : public QWidget {
    Q_OBJECT

public:
    Swatch();

    void showThing(const Value& design, std::string_view name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_color;
};

/// Lists its choices only when it is used, so that a page with many stays quick in a large design.
class Dropdown : public QComboBox {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::string value;
        QString help;
    };
    using Choices = std::vector<Choice>;

    Dropdown(std::function<Choices()> listChoices, std::function<void(const std::string&)> choose);

    void showChoice(const Choice& choice);
    void showPopup() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// The wheel scrolls the page; it must not change the design on the way.
    void wheelEvent(QWheelEvent* event) override;

private:
    void fill();

    std::function<Choices()> m_listChoices;
};

} // namespace buffsmith
