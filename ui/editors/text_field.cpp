#include "ui/editors/text_field.h"

#include "ui/editors/formula_text.h"
#include "ui/editors/parts.h"
#include "ui/editors/plain_paste.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTimer>
#include <utility>

namespace buffsmith {

void TypedField::commitTyping() {
    if (!std::exchange(m_isTyping, false) || isRetired()) return;
    const QScopedValueRollback storing(m_isStoring, true);
    storeTyped();
}

void TypedField::sync() {
    const QString stored = storedText();
    if (stored == std::exchange(m_stored, stored) || m_isStoring) return;
    m_isTyping = false;
    showText(stored);
}

QString TypedField::storedText() const {
    return textOfValue(value());
}

void TypedField::cancelTyping() {
    m_isTyping = false;
    showText(storedText());
    refresh();
}

TextField::TextField(Draft& draft, std::string path, Store store)
    : TypedField(draft, std::move(path)), m_store(std::move(store)), m_line(new QLineEdit),
      m_refusal(newParagraph({}, Look::Bad)) {
    QVBoxLayout* column = newColumn(this, 2);
    column->addWidget(m_line);
    column->addWidget(m_refusal);
    m_line->setMinimumWidth(40);
    m_line->installEventFilter(this);
    setFocusProxy(m_line);
    connect(m_line, &QLineEdit::textEdited, this, &TextField::startTyping);
    connect(m_line, &QLineEdit::editingFinished, this, &TextField::commitTyping);
}

QString TextField::storedText() const {
    return m_read ? m_read() : TypedField::storedText();
}

void TextField::showText(const QString& text) {
    m_refusal->hide();
    m_line->setText(text);
    if (!m_line->hasFocus()) m_line->setCursorPosition(0);
}

void TextField::storeTyped() {
    const QString typed = m_line->text().trimmed();
    try {
        m_store ? m_store(typed) : setValue(typed.isEmpty() ? Value() : Value(typed.toStdString()));
        if (!isRetired()) showText(storedText());
    } catch (const DesignError& error) {
        showProblems(m_refusal, error.problems());
    }
}

bool TextField::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) cancelTyping();
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_selectsOnRelease, false) &&
        !m_line->hasSelectedText())
        m_line->selectAll();
    if (event->type() != QEvent::FocusIn) return false;
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    m_selectsOnRelease = reason == Qt::MouseFocusReason;
    if (m_suggest && reason != Qt::PopupFocusReason) {
        QStringList known = m_suggest();
        known.sort();
        delete m_line->completer();
        m_line->setCompleter(new QCompleter(known, m_line));
        connect(m_line->completer(), qOverload<const QString&>(&QCompleter::activated), this, &TextField::startTyping);
    }
    return false;
}

NoteField::NoteField(Draft& draft, std::string path)
    : TypedField(draft, std::move(path)), m_box(new PlainPaste<QPlainTextEdit>) {
    newColumn(this, 0)->addWidget(m_box);
    m_box->setTabChangesFocus(true);
    m_box->setFixedHeight(m_box->fontMetrics().lineSpacing() * 5 + 12);
    m_box->installEventFilter(this);
    setFocusProxy(m_box);
    // A note takes minutes to write, so it goes into the design on the way, where it survives a crash.
    auto* storeSoon = new QTimer(this);
    storeSoon->setSingleShot(true);
    storeSoon->setInterval(500);
    connect(storeSoon, &QTimer::timeout, this, [this] {
        if (!m_box->document()->isEmpty()) commitTyping();
    });
    connect(m_box, &QPlainTextEdit::textChanged, this, [this, storeSoon] {
        startTyping();
        if (!storeSoon->isActive()) storeSoon->start();
    });
}

void NoteField::showText(const QString& text) {
    const QSignalBlocker quiet(m_box);
    m_box->setPlainText(text);
}

void NoteField::storeTyped() {
    const std::string typed = m_box->toPlainText().toStdString();
    setValue(typed.empty() ? Value() : Value(typed), true);
}

bool NoteField::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::FocusOut) return false;
    commitTyping();
    draft().endGesture();
    return false;
}

} // namespace buffsmith
