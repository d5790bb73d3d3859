#include "ui/editors/stat_stack.h"

#include "engine/common/text.h"
#include "engine/edit/first_values.h"
#include "engine/edit/item_path.h"
#include "engine/words/phrases.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/cursor_values.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/formula_box.h"
#include "ui/editors/formula_field.h"
#include "ui/editors/menus.h"
#include "ui/editors/modifier_rows.h"
#include "ui/editors/row_list.h"

#include <QMenu>
#include <QToolButton>

namespace buffsmith {
namespace {

constexpr int foldColumn = 114;
constexpr int narrowBaseColumn = 82;
constexpr int wideBaseColumn = 150;
/// A design with no more stats than this shows them all on every unit.
constexpr std::size_t fewStats = 8;

QHBoxLayout* newStatLine(QWidget* owner) {
    QHBoxLayout* row = newRow(owner, 4);
    row->setContentsMargins(2, 2, 6, 2);
    return row;
}

void addSource(Draft& draft, const Value& design, const std::string& unitPath, const std::string& stat) {
    const std::string list = pathInside(unitPath, "modifiers");
    addItem(draft, design, list, neutralModifier(design, stat, newSourceName(valueAt(design, list), stat)), "source");
}

bool hasModifierOf(const Value& unit, const std::string& stat) {
    return std::ranges::any_of(unit["modifiers"].items(),
                               [&](const Value& each) { return each["stat"].text() == stat; });
}

} // namespace

StatStack::StatStack(Draft& draft, std::string unitPath)
    : Editor(draft, std::move(unitPath)), m_grouping(new SegmentedButtons({tr("By source"), tr("By key")})),
      m_rows(new RowList(2,
                         [this](const std::string& key) {
                             return new StatRow(this->draft(), path(), *this, std::stoul(key),
                                                key.substr(key.find(' ') + 1));
                         })),
      m_baseTitle(newLabel(tr("Base"), Look::Faint)), m_showAll(newButton({}, Look::Link)) {
    QHBoxLayout* heading = newRow();
    heading->addWidget(newLabel(tr("Stats"), Look::Heading), 1);
    heading->addWidget(m_grouping);
    heading->addWidget(withMenu(newButton(tr("+ Modifier")), [this, &draft](QMenu& menu) {
        addStatActions(menu, draft, [this, &draft](const Value& design, const std::string& stat) {
            addSource(draft, design, path(), stat);
        });
    }));
    QHBoxLayout* titles = newStatLine(nullptr);
    titles->addStretch();
    for (const auto& [label, width] : {std::pair(newLabel(tr("Fold (all units)"), Look::Faint), foldColumn),
                                       {m_baseTitle, narrowBaseColumn},
                                       {newLabel(tr("Value"), Look::Faint), valueColumn}}) {
        label->setFixedWidth(width);
        label->setAlignment(width == foldColumn ? Qt::AlignLeft : Qt::AlignRight);
        label->setIndent(width == valueColumn ? 0 : 5);
        titles->addWidget(label);
    }
    QVBoxLayout* column = newColumn(this, 2);
    column->addLayout(heading);
    column->addSpacing(2);
    column->addLayout(titles);
    column->addWidget(m_rows);
    column->addWidget(m_showAll);
    connect(m_grouping, &SegmentedButtons::chosen, this, &StatStack::refresh);
    connect(m_showAll, &QToolButton::clicked, this, [this] {
        m_showsAll = true;
        refresh();
    });
}

std::string_view StatStack::grouping() const {
    return m_grouping->current() == 0 ? "source" : "key";
}

int StatStack::baseColumn() const {
    return std::clamp(width() / 3 - 60, narrowBaseColumn, wideBaseColumn);
}

void StatStack::resizeEvent(QResizeEvent*) {
    if (m_baseTitle->width() != baseColumn()) refresh();
}

void StatStack::noteStatsInUse() {
    for (const Value::Member& base : value()["stats"].members()) m_shown.insert(base.key);
    for (const Value& modifier : value()["modifiers"].items()) m_shown.insert(modifier["stat"].text());
    for (const auto& [name, detail] : draft().values().stats)
        if (!detail.modifiers.empty()) m_shown.insert(name);
}

void StatStack::sync() {
    m_baseTitle->setFixedWidth(baseColumn());
    noteStatsInUse();
    const Value::List& stats = draft().design()["stats"].items();
    RowList::Keys keys;
    std::size_t hidden = 0;
    for (std::size_t index = 0; index < stats.size(); ++index) {
        const std::string& name = stats[index]["name"].text();
        if (!isName(name)) continue;
        if (m_showsAll || stats.size() <= fewStats || m_shown.contains(name) || !stats[index].has("fold")) {
            keys.push_back(std::to_string(index) + " " + name);
        } else {
            ++hidden;
        }
    }
    m_rows->setKeys(keys);
    m_showAll->setVisible(hidden > 0);
    m_showAll->setText("▸ " + tr("Stats that it leaves as they are (%1)").arg(hidden));
}

void StatStack::unfold(const std::string& place) {
    if (isWithin(place, pathOf("modifiers"))) m_rows->extendTo(draft().design()["stats"].items().size());
}

StatRow::StatRow(Draft& draft, std::string unitPath, const StatStack& stack, std::size_t index, std::string name)
    : Editor(draft, std::move(unitPath)), m_stack(stack), m_statPath("stats." + std::to_string(index)),
      m_name(std::move(name)), m_isOpen(hasModifierOf(value(), m_name)), m_problems(newParagraph()) {
    setAccessibleName(toQt(m_name));
    QVBoxLayout* column = newColumn(this, 0);
    column->addWidget(newBand());
    column->addWidget(m_problems);
}

QWidget* StatRow::newBand() {
    m_title = new ShortButton;
    m_title->setObjectName("open");
    connect(m_title, &QToolButton::clicked, this, [this] {
        m_isOpen = !m_isOpen;
        refresh();
    });
    m_fold = new ChoiceField(draft(), pathInside(m_statPath, "fold"), *findField(Kind::Stat, "fold"));
    m_fold->requireValue();
    m_fold->setFixedWidth(foldColumn);
    m_fold->setToolTip(tr("How this stat's modifiers combine. It holds for all units."));
    m_base = new FormulaField(draft(), pathOf("stats." + m_name), *findField(Kind::Unit, "stats"),
                              FormulaField::Shape::Compact);

    m_base->box()->setAccessibleName(tr("Base"));
    m_formula = new ShortLabel(Look::Faint);

    m_formula->hide();
    m_value = newValueLabel(Look::Strong);
    QFrame* band = newFrame(Look::Band);
    band->setMinimumHeight(30);
    QHBoxLayout* row = newStatLine(band);
    row->addWidget(m_title, 1);
    for (QWidget* cell : std::initializer_list<QWidget*>{m_fold, m_base, m_formula, m_value}) row->addWidget(cell);
    return band;
}

QWidget* StatRow::newBody() {
    m_explanation = newParagraph();
    m_groups = new RowList(0, [this](const std::string& key) {
        return new ModifierGroup(draft(), path(), std::stoul(key), m_stack.grouping());
    });
    m_held = new RowList(0, [this](const std::string& key) { return new HeldRow(draft(), m_name, std::stoul(key)); });
    m_addSource = newButton(tr("+ Add source"), Look::Link);
    connect(m_addSource, &QToolButton::clicked, this, [this] { addSource(draft(), draft().design(), path(), m_name); });
    QToolButton* open = newButton(tr("Edit the stat"), Look::Link);
    connect(open, &QToolButton::clicked, this, [this] { emit draft().placeWanted(m_statPath); });
    QHBoxLayout* links = newRow();
    links->addWidget(m_addSource);
    links->addStretch();
    links->addWidget(open);
    auto* body = new QWidget;
    QVBoxLayout* column = newColumn(body, 0);
    column->setContentsMargins(18, 2, 6, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_explanation, m_groups, m_held}) column->addWidget(part);
    column->addLayout(links);
    return body;
}

void StatRow::sync() {
    const Value& stat = valueAt(draft().design(), m_statPath);
    const bool hasFold = stat.has("fold");
    m_title->showTitle(toQt(entryTitle(stat)), m_isOpen);
    m_title->setToolTip(plainToolTip(toQt(m_name + "\n" + stat["note"].text()).trimmed()));
    m_base->setFixedWidth(m_stack.baseColumn());
    m_formula->setFixedWidth(foldColumn + 4 + m_stack.baseColumn());
    m_fold->setVisible(hasFold);
    m_base->setVisible(hasFold);
    m_formula->setVisible(!hasFold);
    m_formula->showText("= " + toQt(formulaInWords(stat["formula"])));
    const Value base = usualBase(draft().design(), stat);
    m_base->box()->setDefaultText(base.isNumber() ? statInWords(stat, base.number()) : textOfValue(base));
    const StatDetail* detail = detailOf(draft(), m_name);
    m_value->showText(detail ? statInWords(stat, detail->value) : QString());
    m_value->setEnabled(!draft().runner().isStale());
    showProblems(m_problems, draft().problemsWithin(m_statPath));
    if (m_isOpen && !m_body) layout()->addWidget(m_body = newBody());
    if (m_body) m_body->setVisible(m_isOpen);
    if (m_isOpen) syncBody();
}

void StatRow::syncBody() {
    const Value& stat = valueAt(draft().design(), m_statPath);
    const StatDetail* detail = detailOf(draft(), m_name);
    QString explanation = stat.has("formula") ? "= " + toQt(formulaInWords(stat["formula"])) : QString();
    if (!explanation.isEmpty() && detail && detail->folded)
        explanation = tr("%1, where value is %2").arg(explanation, toQt(readableNumber(*detail->folded)));
    showText(m_explanation, explanation);
    m_addSource->setVisible(stat.has("fold"));

    // A group is known by its first modifier, so that it keeps its row while it is renamed.
    RowList::Keys groups;
    std::set<std::string_view> named;
    const Value::List& modifiers = value()["modifiers"].items();
    for (std::size_t index = 0; index < modifiers.size(); ++index)
        if (modifiers[index]["stat"].text() == m_name &&
            named.insert(modifiers[index][m_stack.grouping()].text()).second)
            groups.push_back(std::to_string(index).append(" ").append(m_stack.grouping()));
    m_groups->setKeys(groups);

    RowList::Keys held;
    for (std::size_t index = 0; detail && index < detail->modifiers.size(); ++index)
        if (!isWithin(detail->modifiers[index].path, path())) held.push_back(std::to_string(index));
    m_held->setKeys(held);
}

void StatRow::unfold(const std::string& place) {
    const std::vector<std::string_view> steps = splitPath(place);
    if (steps.size() < 4 || steps[2] != "modifiers") return;
    if (value()["modifiers"].at(findItem(value()["modifiers"], steps[3]))["stat"].text() == m_name) m_isOpen = true;
}

} // namespace buffsmith
