#include "ui/editors/formula_box.h"

#include "engine/formula/tokens.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStringListModel>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <cmath>
#include <utility>

namespace buffsmith {
namespace {

constexpr int pixelsPerStep = 4;
constexpr int oneLineHeight = 26;
constexpr int mostHeight = 400;
constexpr int completionsWidth = 200;
/// How near to a number the pointer must be to drag it.
constexpr int numberReach = 8;

class FormulaColours final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        const std::string text = line.toStdString();
        int place = 0;
        std::size_t done = 0;
        for (Token token = tokenAt(text, 0); token.type != Token::Type::End; token = tokenAt(text, done)) {
            place += static_cast<int>(token.begin - done);
            const int length = spanOfBytes(token.text, 0, token.text.size()).length;
            setFormat(place, length, colourOf(token));
            place += length;
            done = token.end();
        }
    }

private:
    static QColor colourOf(const Token& token) {
        const Theme& theme = Theme::current();
        switch (token.type) {
        case Token::Type::Number: return theme.accent;
        case Token::Type::Text:
        case Token::Type::UnclosedText: return theme.good;
        case Token::Type::Word: return isReservedName(token.text) ? theme.warning : theme.text;
        case Token::Type::Stray: return theme.bad;
        default: return theme.faintText;
        }
    }
};

} // namespace

FormulaBox::FormulaBox(std::function<Completions(const QString&)> complete)
    : m_complete(std::move(complete)), m_colours(new FormulaColours(document())) {
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    setFixedHeight(oneLineHeight);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &FormulaBox::fitHeight);
    connect(this, &QTextEdit::textChanged, this, &FormulaBox::tidyTyping);
}

bool FormulaBox::isCutShort() const {
    return m_keepsToOneLine && !hasFocus() && document()->firstBlock().layout()->lineCount() > 1;
}

void FormulaBox::fitHeight() {
    const int wanted = static_cast<int>(std::ceil(document()->size().height())) + 2;
    setFixedHeight(isCutShort() ? oneLineHeight : std::clamp(wanted, oneLineHeight, mostHeight));
}

void FormulaBox::showText(const QString& text) {
    const QSignalBlocker quiet(this);
    if (text != m_text) setPlainText(text);
    m_text = toPlainText();
}

void FormulaBox::setTextAlignment(Qt::Alignment alignment) {
    QTextOption option = document()->defaultTextOption();
    option.setAlignment(alignment);
    document()->setDefaultTextOption(option);
}

void FormulaBox::setDefaultText(const QString& text) {
    if (std::exchange(m_defaultText, text) != text) viewport()->update();
}

void FormulaBox::paintEvent(QPaintEvent* event) {
    if (hasFocus() || (!m_text.isEmpty() && !isCutShort())) return QTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(m_text.isEmpty() ? Theme::current().faintText : Theme::current().text);
    const QRect area = viewport()->rect().adjusted(4, 0, -4, 0);
    painter.drawText(area, static_cast<int>(document()->defaultTextOption().alignment() | Qt::AlignVCenter),
                     fontMetrics().elidedText(m_text.isEmpty() ? m_defaultText : m_text, Qt::ElideRight, area.width()));
}

void FormulaBox::underline(const Problems& problems) {
    QList<ExtraSelection> marks;
    const auto length = static_cast<int>(m_text.size());
    for (const Problem& problem : problems) {
        const TextSpan span =
            problem.formula.empty() ? TextSpan{0, length} : spanOfBytes(problem.formula, problem.begin, problem.end);
        ExtraSelection mark{QTextCursor(document()), {}};
        // What is missing at the end is marked on the last sign.
        mark.cursor.setPosition(std::max(0, std::min(span.begin, length - 1)));
        mark.cursor.setPosition(std::min(span.begin + std::max(span.length, 1), length), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(problem.isWarning ? Theme::current().warning : Theme::current().bad);
        marks.append(mark);
    }
    if (!marks.empty() || !extraSelections().empty()) setExtraSelections(marks);
}

void FormulaBox::replace(TextSpan span, const QString& text) {
    QTextCursor caret = textCursor();
    caret.setPosition(span.begin);
    caret.setPosition(span.begin + span.length, QTextCursor::KeepAnchor);
    caret.insertText(text);
    setTextCursor(caret);
}

void FormulaBox::tidyTyping() {
    const QString typed = toPlainText();
    // Colouring counts as a change too.
    if (typed == m_text) return;
    m_text = withAsciiSigns(typed).replace('\n', ' ');
    if (m_text != typed) {
        const int place = textCursor().position();
        QTextCursor caret = textCursor();
        caret.joinPreviousEditBlock();
        caret.select(QTextCursor::Document);
        caret.insertText(m_text);
        caret.endEditBlock();
        caret.setPosition(place);
        setTextCursor(caret);
    }
    emit edited();
}

bool FormulaBox::isCompleting() const {
    return m_completer && m_completer->popup()->isVisible();
}

void FormulaBox::offerCompletions() {
    const int place = textCursor().position();
    const Completions found = m_complete(m_text.left(place));
    if (found.words.empty() || found.words == QStringList(m_text.mid(found.begin, place - found.begin))) {
        if (m_completer) m_completer->popup()->hide();
        return;
    }
    if (!m_completer) {
        m_completer = new QCompleter(new QStringListModel(this), this);
        m_completer->setWidget(this);
        m_completer->setCompletionMode(QCompleter::PopupCompletion);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
                [this](const QString& word) { replace({m_wordBegin, textCursor().position() - m_wordBegin}, word); });
    }
    m_wordBegin = found.begin;
    static_cast<QStringListModel*>(m_completer->model())->setStringList(found.words);
    m_completer->complete(cursorRect().adjusted(0, 0, completionsWidth, 4));
}

bool FormulaBox::takeCompletionKey(const QKeyEvent& event) {
    const int key = event.key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isEnter && key != Qt::Key_Tab && key != Qt::Key_Escape) return false;
    QAbstractItemView* list = m_completer->popup();
    const QModelIndex chosen = list->currentIndex();
    list->hide();
    if (key == Qt::Key_Escape) return true;
    // Enter takes only a word that was picked, so that a name which begins a longer one can be confirmed.
    if (isEnter && !chosen.isValid()) return false;
    replace({m_wordBegin, textCursor().position() - m_wordBegin},
            (chosen.isValid() ? chosen : list->model()->index(0, 0)).data().toString());
    return true;
}

bool FormulaBox::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) m_colours->rehighlight();
    if (event->type() == QEvent::KeyPress && isCompleting() && takeCompletionKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QTextEdit::event(event);
}

void FormulaBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit finished();
    } else if (key == Qt::Key_Escape) {
        emit cancelled();
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offerCompletions();
    } else if (const auto number = numberAt(m_text, textCursor().position());
               number && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        step(m_text, *number, (key == Qt::Key_Up ? 1 : -1) * (event->modifiers() & Qt::ShiftModifier ? 10 : 1));
    } else {
        const QString before = m_text;
        QTextEdit::keyPressEvent(event);
        if (m_text != before || isCompleting()) followWordBeingTyped();
    }
}

void FormulaBox::followWordBeingTyped() {
    const QChar last = document()->characterAt(textCursor().position() - 1);
    if (last.isLetterOrNumber() || QString("_.'\"").contains(last)) {
        offerCompletions();
    } else if (m_completer) {
        m_completer->popup()->hide();
    }
}

void FormulaBox::step(QString text, TextSpan number, int steps) {
    const QString moved = steppedNumber(text.mid(number.begin, number.length), steps, m_isWhole);
    showText(text.replace(number.begin, number.length, moved));
    QTextCursor caret = textCursor();
    caret.setPosition(number.begin + static_cast<int>(moved.size()));
    setTextCursor(caret);
    emit stepped();
}

void FormulaBox::focusInEvent(QFocusEvent* event) {
    QTextEdit::focusInEvent(event);
    fitHeight();
    m_wasFocusedByClick = event->reason() == Qt::MouseFocusReason;
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) selectAll();
}

void FormulaBox::focusOutEvent(QFocusEvent* event) {
    QTextEdit::focusOutEvent(event);
    fitHeight();
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason) return;
    QTextCursor caret = textCursor();
    caret.clearSelection();
    setTextCursor(caret);
    emit finished();
}

std::optional<TextSpan> FormulaBox::numberUnder(QPoint point) const {
    const QTextCursor caret = cursorForPosition(point);
    const std::optional<TextSpan> number = numberAt(m_text, caret.position());
    const bool isAll = number && number->length == m_text.size();
    return isAll || std::abs(cursorRect(caret).x() - point.x()) < numberReach ? number : std::nullopt;
}

void FormulaBox::mousePressEvent(QMouseEvent* event) {
    const std::optional<TextSpan> number = numberUnder(event->pos());
    // Once the box is being typed in, a drag selects text instead, unless the box holds just the number.
    const bool isFirst = std::exchange(m_wasFocusedByClick, false);
    if (event->button() == Qt::LeftButton && number && (isFirst || number->length == m_text.size()))
        m_press = Press{event->globalPosition().toPoint().x(), m_text, *number, isFirst};
    QTextEdit::mousePressEvent(event);
}

void FormulaBox::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press) {
        QTextEdit::mouseMoveEvent(event);
        viewport()->setCursor(!hasFocus() && numberUnder(event->pos()) ? Qt::SizeHorCursor : Qt::IBeamCursor);
        return;
    }
    const int steps = (event->globalPosition().toPoint().x() - m_press->x) / pixelsPerStep;
    m_press->hasMoved = m_press->hasMoved || std::abs(steps) > 1;
    if (m_press->hasMoved) step(m_press->text, m_press->number, steps);
}

void FormulaBox::mouseReleaseEvent(QMouseEvent* event) {
    QTextEdit::mouseReleaseEvent(event);
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (press && press->hasMoved) {
        emit finished();
    } else if (press && press->isFirst && press->number.length == m_text.size()) {
        selectAll();
    }
}

void FormulaBox::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    emit menuOpening(*menu, isByMouse ? numberUnder(event->pos()) : numberAt(m_text, textCursor().position()));
    menu->addSeparator();
    menu->addAction(tr("Cut"), this, &QTextEdit::cut)->setEnabled(textCursor().hasSelection());
    menu->addAction(tr("Copy"), this, &QTextEdit::copy)->setEnabled(textCursor().hasSelection());
    menu->addAction(tr("Paste"), this, &QTextEdit::paste)->setEnabled(canPaste());
    menu->popup(event->globalPos());
}

} // namespace buffsmith
