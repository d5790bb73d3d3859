#include "ui/editors/adjustment_board.h"

#include "engine/common/text.h"
#include "engine/edit/arrange.h"
#include "engine/edit/item_path.h"
#include "ui/charts/palette.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/menus.h"
#include "ui/editors/row_list.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <set>

namespace buffsmith {
namespace {

std::string adjustmentPath(std::size_t index) {
    return "adjustments." + std::to_string(index);
}

std::size_t stageOf(const Value& design, const Value& adjustment) {
    return static_cast<std::size_t>(std::max(0, findItem(design["stages"], adjustment["stage"].text())));
}

} // namespace

AdjustmentColumn::AdjustmentColumn(Draft& draft, std::string unitPath, std::string side)
    : Editor(draft, std::move(unitPath)), m_side(std::move(side)),
      m_rows(new RowList(6, [this](const std::string& key) { return newLine(key); })), m_hint(newHint()) {
    const bool isSource = m_side == "source";
    setAccessibleName(isSource ? tr("Source adjustments") : tr("Target adjustments"));
    QLabel* title = newLabel(accessibleName(), Look::Heading);
    title->setToolTip(isSource ? tr("These change the hits that it deals.")
                               : tr("These change the hits that it takes."));
    QToolButton* add = newSignButton("+", tr("Attach an adjustment"));
    add->setObjectName("add");
    QHBoxLayout* heading = newRow();
    heading->addWidget(title, 1);
    heading->addWidget(withMenu(add, [this](QMenu& menu) { fillAddMenu(menu); }));
    QVBoxLayout* column = newColumn(this, 2);
    column->addLayout(heading);
    column->addWidget(m_rows);
    column->addWidget(m_hint, 1);
    column->addStretch();
    m_rows->setMovable([this](std::size_t from, std::size_t to) { moveLine(from, to); });
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QWidget* AdjustmentColumn::newHint() {
    QFrame* zone = newFrame(Look::DropZone);
    zone->setMaximumHeight(140);
    QLabel* words = newParagraph(tr("Drop an adjustment here, or pick"));
    words->setAlignment(Qt::AlignCenter);
    QHBoxLayout* links = newRow(nullptr, 2);
    links->addStretch();
    for (const char* name : m_side == "source" ? std::array{"crit", "execute"} : std::array{"armor", "dodge"}) {
        const Preset& preset = *findPreset(name);
        QToolButton* link = newButton(translated(preset.title), Look::Link);
        link->setToolTip(translated(preset.help));
        connect(link, &QToolButton::clicked, this, [this, &preset] { applyPreset(draft(), path(), preset); });
        links->addWidget(link);
    }
    links->addWidget(withMenu(newButton(tr("More"), Look::Link), [this](QMenu& menu) { fillAddMenu(menu); }));
    links->addStretch();
    QVBoxLayout* column = newColumn(zone, 2);
    column->setContentsMargins(4, 10, 4, 10);
    column->addStretch();
    column->addWidget(words);
    column->addLayout(links);
    column->addStretch();
    return zone;
}

void AdjustmentColumn::fillAddMenu(QMenu& menu) {
    addAttachActions(menu, draft(), pathOf("adjustments"), Kind::Adjustment, m_side);
    addPresetActions(menu, draft(), path(), m_side == "source" ? Preset::Group::Source : Preset::Group::Target);
}

std::vector<AdjustmentColumn::Line> AdjustmentColumn::lines() const {
    const Value& design = draft().design();
    std::set<Line> found;
    for (const Value& name : value()["adjustments"].items()) {
        const auto index = static_cast<std::size_t>(findItem(design["adjustments"], name.text()));
        const Value& adjustment = design["adjustments"].at(index);
        if (adjustment["side"].text() == m_side) found.insert({stageOf(design, adjustment), index});
    }
    const std::size_t stages = design["stages"].items().size();
    for (std::size_t stage = 0; !found.empty() && stages > 1 && stage < stages; ++stage) found.insert({stage, {}});
    return {found.begin(), found.end()};
}

void AdjustmentColumn::sync() {
    RowList::Keys keys;
    for (const Line& line : lines())
        keys.push_back(line.adjustment ? std::to_string(*line.adjustment)
                                       : "#" + std::to_string(line.stage + 1) + " · " +
                                             draft().design()["stages"].at(line.stage).text());
    m_rows->setKeys(keys);
    m_hint->setVisible(keys.empty());
}

QWidget* AdjustmentColumn::newLine(const std::string& key) {
    if (!key.starts_with('#')) return new AdjustmentCard(draft(), std::stoul(key), *this);
    auto* heading = new ShortLabel(Look::Faint);
    heading->showText(tr("Stage %1").arg(toQt(key.substr(1))));
    return heading;
}

void AdjustmentColumn::moveLine(std::size_t from, std::size_t to) {
    std::vector<Line> others = lines();
    const std::optional<std::size_t> card = others[from].adjustment;
    // Above the first heading is no stage.
    to = std::clamp<std::size_t>(to, others.front().adjustment ? 0 : 1, others.size() - 1);
    if (!card || to == from) return;
    const std::size_t adjustment = *card;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(from));
    const Line above = to > 0 ? others[to - 1] : Line();
    const Line below = to < others.size() ? others[to] : Line();
    Value design = draft().design();
    const Value moved = design["adjustments"].at(adjustment);
    if (stageOf(design, moved) != above.stage)
        design = withValue(design, adjustmentPath(adjustment) + ".stage", design["stages"].at(above.stage));
    // It moves in the design's list no further than it must, since that order holds for every unit.
    std::size_t index = std::max(adjustment, above.adjustment.value_or(0));
    index = std::min(index, below.adjustment.value_or(index));
    draft().edit(movedItem(design, adjustmentPath(adjustment), index).design,
                 Draft::tr("Move %1").arg(toQt(entryName(moved))));
    if (QWidget* row = m_rows->row(std::to_string(index))) row->setFocus();
}

void AdjustmentColumn::shift(std::size_t adjustment, bool isLater) {
    const std::vector<Line> all = lines();
    const auto row = std::ranges::find(all, std::optional(adjustment), &Line::adjustment) - all.begin();
    moveLine(row, isLater ? row + 1 : std::max<std::ptrdiff_t>(row - 1, 0));
}

AdjustmentCard::AdjustmentCard(Draft& draft, std::size_t index, AdjustmentColumn& column)
    : Editor(draft, adjustmentPath(index)), m_index(index), m_column(column), m_title(new ShortLabel(Look::Strong)),
      m_rate(newLabel({}, Look::Faint)), m_when(newParagraph()), m_what(newParagraph({}, Look::Plain)),
      m_problems(newParagraph()) {
    setLook(this, Look::Inset);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click to edit it, drag to move it. Changes hold for everything that carries it."));
    QToolButton* menu = withMenu(newItemMenuButton(), [this](QMenu& opened) { fillMenu(opened); });
    QHBoxLayout* head = newRow(nullptr, 0);
    head->addWidget(new FlagField(draft, pathOf("off"), FlagField::Sense::Unmuted));
    head->addWidget(m_title, 1);
    head->addSpacing(4);
    head->addWidget(m_rate);
    head->addWidget(menu);
    QVBoxLayout* lines = newColumn(this, 1);
    lines->setContentsMargins(10, 5, 2, 7);
    lines->addLayout(head);
    for (QLabel* line : {m_when, m_what, m_problems}) lines->addWidget(line);
    m_rate->setObjectName("rate");
    m_rate->setToolTip(tr("What it changes damage by, each second"));
    setFocusProxy(menu);
}

void AdjustmentCard::sync() {
    const Value& design = draft().design();
    const std::string& name = entryName(value());
    const Sentence sentence = translatedSentence(Place(design, path()).entry());
    const bool isMuted = value()["off"].isTrue();
    m_title->setText(toQt(entryTitle(value())));
    showText(m_when, tr("%1:").arg(toQt(sentence.when)));
    showText(m_what, toQt(sentence.what));
    for (QLabel* line : {m_when, m_what}) line->setToolTip(plainToolTip(toQt(value()["note"].text())));
    m_title->setEnabled(!isMuted);
    m_what->setEnabled(!isMuted);
    showProblems(m_problems, draft().problemsWithin(path()));
    const SharedResults& results = draft().runner().results();
    const std::optional<double> rate =
        results && !isMuted && !draft().runner().isStale() && value()["on"].text() != "heal"
            ? results->adjustmentRate(entryName(valueAt(design, m_column.path())), name)
            : std::nullopt;
    m_rate->setText(rate ? tr("%1/s").arg((*rate < 0 ? "−" : "+") + toQt(readableNumber(std::abs(*rate), 3))) : "");
    const QColor color = isMuted ? Theme::current().line : colorOf(design, name, Theme::current());
    if (std::exchange(m_color, color) != color) update();
}

void AdjustmentCard::fillMenu(QMenu& menu) {
    menu.addAction(tr("Edit"), this, [this] { emit draft().placeWanted(path()); });
    menu.addAction(tr("Run earlier"), this, [this] { m_column.shift(m_index, false); });
    menu.addAction(tr("Run later"), this, [this] { m_column.shift(m_index, true); });
    menu.addSeparator();
    menu.addAction(tr("Detach"), this,
                   [this] { draft().remove(pathInside(m_column.path(), "adjustments." + entryName(value()))); });
}

void AdjustmentCard::paintEvent(QPaintEvent* event) {
    Editor::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.setClipRect(0, 0, 4, height());
    painter.drawRoundedRect(rect(), 6, 6);
}

void AdjustmentCard::mouseReleaseEvent(QMouseEvent* event) {
    event->ignore();
    if (enclosing<RowList>(this)->isBeingClicked()) emit draft().placeWanted(path());
}

} // namespace buffsmith
