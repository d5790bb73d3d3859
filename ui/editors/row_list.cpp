#include "ui/editors/row_list.h"

#include "ui/editors/editor.h"
#include "ui/editors/parts.h"

#include <QPainter>
#include <QToolButton>
#include <utility>

namespace buffsmith {

RowList::RowList(int spacing, MakeRow makeRow)
    : m_makeRow(std::move(makeRow)), m_column(newColumn(this, spacing)), m_more(newButton({}, Look::Link)) {
    m_column->addWidget(m_more);
    hide();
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

void RowList::markGap(std::optional<std::size_t> gap) {
    m_markedGap = gap;
    update();
}

void RowList::paintEvent(QPaintEvent*) {
    if (!m_markedGap || m_shown.empty() || *m_markedGap > m_shown.size()) return;
    const int y = *m_markedGap == 0 ? 0 : row(m_shown[*m_markedGap - 1])->geometry().bottom() + 2;
    QPainter(this).fillRect(0, y, width(), 2, Theme::current().accent);
}

} // namespace buffsmith
