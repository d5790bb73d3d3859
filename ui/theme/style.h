#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

class QButtonGroup;
class QFrame;
class QLabel;
class QToolButton;

namespace buffsmith {

/// Gives the whole application its font, palette and style sheet.
void applyTheme(const Theme& theme);

/// The looks that resources/style.qss knows.
enum class Look : std::uint8_t {
    Plain,
    // Of frames: a panel, a box inside one, a shaded row, a dashed outline.
    Card,
    Inset,
    Band,
    DropZone,
    // Of text.
    Title,
    Figure,
    Heading,
    Strong,
    Faint,
    Good,
    Warning,
    Bad,
    // Of buttons; `Flat` also suits a field that shows its frame only when pointed at.
    Link,
    Flat
};

void setLook(QWidget* widget, Look look);

QFrame* newFrame(Look look = Look::Card);
/// Its text is never taken for markup.
QLabel* newLabel(const QString& text = {}, Look look = Look::Plain);
QToolButton* newButton(const QString& text, Look look = Look::Plain);

/// For a tool tip that holds a designer's words: they stay text, and long lines wrap.
QString plainToolTip(const QString& text);
/// For a button, tab or menu item that holds a designer's words: an `&` stays one.
QString withoutMnemonic(QString text);

/// A row of buttons of which one is chosen.
class SegmentedButtons : public QWidget {
    Q_OBJECT

public:
    explicit SegmentedButtons(const QStringList& texts, QWidget* parent = nullptr);

    int current() const;
    void setCurrent(int index);

signals:
    /// By the user, not by `setCurrent`.
    void chosen(int index);

private:
    QButtonGroup* m_buttons;
};

} // namespace buffsmith
