#include "ui/editors/row_list.h"

#include "ui/editors/editor.h"
#include "ui/editors/parts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <utility>

namespace buffsmith {
namespace {

constexpr int gapLineWidth = 2;
constexpr int scrollingEdge = 24;
constexpr std::chrono::milliseconds scrollingPause(30);

} // namespace

RowList::RowList(int spacing, MakeRow makeRow)
    : m_makeRow(std::move(makeRow)), m_column(newColumn(this, spacing)), m_more(newButton({}, Look::Link)) {
    m_column->addWidget(m_more);
    hide();
    m_scrollAgain.setSingleShot(true);
    m_scrollAgain.setInterval(scrollingPause);
    connect(&m_scrollAgain, &QTimer::timeout, this, &RowList::followPointer);
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_mostRows *= 2;
        if (auto* owner = enclosing<Editor>(this)) owner->refresh();
    });
}

void RowList::setKeys(const Keys& keys) {
    const Keys wanted(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(std::min(keys.size(), m_mostRows)));
    m_more->setVisible(wanted.size() < keys.size());
    m_more->setText(tr("Show more (%1 left)").arg(keys.size() - wanted.size()));
    if (wanted == m_shown) return;
    m_shown = wanted;
    m_press.reset();
    m_gap.reset();
    std::map<std::string, QWidget*> old = std::exchange(m_rows, {});
    for (const auto& [key, widget] : old) m_column->removeWidget(widget);
    for (const std::string& key : wanted) {
        const auto kept = old.extract(key);
        QWidget* widget = m_rows[key] = kept ? kept.mapped() : m_makeRow(key);
        m_column->insertWidget(m_column->count() - 1, widget);
        widget->show();
    }
    for (const auto& [key, widget] : old) Editor::retire(widget);
    setVisible(!wanted.empty());
}

void RowList::setCount(std::size_t count) {
    Keys keys;
    for (std::size_t index = 0; index < count; ++index) keys.push_back(std::to_string(index));
    setKeys(keys);
}

QWidget* RowList::row(const std::string& key) const {
    const auto found = m_rows.find(key);
    return found == m_rows.end() ? nullptr : found->second;
}

void RowList::extendTo(std::size_t index) {
    m_mostRows = std::max(m_mostRows, index + 1);
}

std::size_t RowList::gapAt(int y) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(m_shown, [&](const std::string& key) { return row(key)->geometry().center().y() < y; }));
}

void RowList::setMovable(MoveRow move) {
    m_moveRow = std::move(move);
    setContentsMargins(0, gapLineWidth, 0, gapLineWidth);
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const auto pressed = std::ranges::find_if(m_shown, [&](const std::string& key) {
        return qobject_cast<Editor*>(row(key)) && row(key)->geometry().contains(event->pos());
    });
    if (!m_moveRow || event->button() != Qt::LeftButton || pressed == m_shown.end()) return event->ignore();
    m_press =
        Press{static_cast<std::size_t>(pressed - m_shown.begin()), event->pos().y(), event->globalPosition().toPoint()};
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press) return event->ignore();
    if (!m_gap && std::abs(event->pos().y() - m_press->y) < QApplication::startDragDistance()) return;
    m_press->pointer = event->globalPosition().toPoint();
    followPointer();
}

/// Near the edge of the page this scrolls it, and goes on doing so while the pointer rests there.
void RowList::followPointer() {
    if (!m_press) return;
    if (const auto* page = enclosing<QScrollArea>(this)) {
        const int y = page->viewport()->mapFromGlobal(m_press->pointer).y();
        const int beyond = y - std::max(scrollingEdge, std::min(y, page->viewport()->height() - scrollingEdge));
        if (beyond != 0 && !m_scrollAgain.isActive()) {
            page->verticalScrollBar()->setValue(page->verticalScrollBar()->value() +
                                                std::clamp(beyond, -scrollingEdge, scrollingEdge));
            m_scrollAgain.start();
        }
    }
    m_gap = gapAt(mapFromGlobal(m_press->pointer).y());
    update();
}

void RowList::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_press) return event->ignore();
    const std::size_t from = m_press->row;
    const std::size_t gap = m_gap ? gapAt(event->pos().y()) : from;
    m_press.reset();
    m_gap.reset();
    update();
    if (const std::size_t to = gap > from ? gap - 1 : gap; to != from) m_moveRow(from, to);
}

void RowList::paintEvent(QPaintEvent*) {
    if (!m_gap) return;
    const int y = *m_gap == 0 ? 0 : row(m_shown[*m_gap - 1])->geometry().bottom() + 1;
    QPainter(this).fillRect(0, y, width(), gapLineWidth, Theme::current().accent);
}

} // namespace buffsmith
