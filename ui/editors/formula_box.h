#pragma once

#include "engine/common/problem.h"
#include "ui/editors/formula_text.h"
#include "ui/editors/plain_paste.h"

#include <QTextEdit>
#include <functional>

class QCompleter;
class QSyntaxHighlighter;

namespace buffsmith {

/// The text box of a formula: it colours, completes, grows with its text, and lets a number be dragged.
class FormulaBox : public PlainPaste<QTextEdit> {
    Q_OBJECT

public:
    explicit FormulaBox(std::function<Completions(const QString& typed)> complete);

    /// Without `edited`.
    void showText(const QString& text);
    void underline(const Problems& problems);
    void setWholeNumbers(bool isWhole) { m_isWhole = isWhole; }
    void setTextAlignment(Qt::Alignment alignment);
    /// For a narrow cell: a long text is cut short until it is clicked.
    void keepToOneLine() { m_keepsToOneLine = true; }
    /// Shown while it is empty. Unlike a placeholder, it follows the alignment.
    void setDefaultText(const QString& text);

    QSize sizeHint() const override { return {80, height()}; }
    QSize minimumSizeHint() const override { return {40, height()}; }

signals:
    void edited();
    /// A number has been dragged or stepped, and may go on.
    void stepped();
    /// By Enter, by leaving, or at the end of a drag.
    void finished();
    void cancelled();
    /// The box's menu is about to open, over this number if there is one.
    void menuOpening(QMenu& menu, std::optional<buffsmith::TextSpan> number);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// A press on a number, which may turn into a drag.
    struct Press {
        int x = 0;
        QString text;
        TextSpan number;
        bool isFirst = false;
        bool hasMoved = false;
    };

    std::optional<TextSpan> numberUnder(QPoint point) const;
    void step(QString text, TextSpan number, int steps);
    void replace(TextSpan span, const QString& text);
    bool isCutShort() const;
    void fitHeight();
    void tidyTyping();
    void offerCompletions();
    void followWordBeingTyped();
    bool isCompleting() const;
    bool takeCompletionKey(const QKeyEvent& event);

    std::function<Completions(const QString&)> m_complete;
    QSyntaxHighlighter* m_colours;
    QCompleter* m_completer = nullptr;
    int m_wordBegin = 0;
    QString m_text;
    QString m_defaultText;
    std::optional<Press> m_press;
    bool m_wasFocusedByClick = false;
    bool m_isWhole = false;
    bool m_keepsToOneLine = false;
};

} // namespace buffsmith
