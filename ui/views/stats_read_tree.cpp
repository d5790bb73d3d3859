#include "ui/views/stats_read_tree.h"

#include "ui/charts/captions.h"
#include "ui/document/qt_text.h"
#include "ui/theme/style.h"

#include <QHeaderView>

namespace buffsmith {
namespace {

QTreeWidgetItem* addStatRow(QTreeWidgetItem* parent, const QString& text, const QString& value) {
    auto* item = new QTreeWidgetItem(parent, {text, value});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setSizeHint(0, {0, 20});
    item->setToolTip(0, plainToolTip(text));
    return item;
}

} // namespace

StatsReadTree::StatsReadTree() {
    setAccessibleName(tr("Stats read"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(13);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemExpanded, this, &StatsReadTree::openStat);
}

void StatsReadTree::showStats(Rules rules, std::vector<StatsRead> parts) {
    clear();
    m_unopened.clear();
    m_rules = std::move(rules);
    m_parts = std::move(parts);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    for (const StatsRead& part : m_parts) {
        QTreeWidgetItem* item = addStatRow(invisibleRootItem(), partLabel(*m_rules, part.part), {});
        item->setFont(0, strong);
        for (const std::pair<int, int>& stat : part.direct) addStat(item, part, stat);
    }
    if (m_rules && m_parts.empty()) addStatRow(invisibleRootItem(), tr("This hit read no stat."), {});
    constexpr int mostOpened = 60;
    int opened = 0;
    for (QTreeWidgetItemIterator item(this); *item && opened++ < mostOpened; ++item) {
        openStat(*item);
        (*item)->setExpanded(true);
    }
}

void StatsReadTree::addStat(QTreeWidgetItem* parent, const StatsRead& part, std::pair<int, int> stat) {
    const StatDetail& detail = part.details.at(stat);
    const Watch watch{m_rules->members[detail.member].name, m_rules->stats[detail.stat].name};
    const Value& formula = m_rules->design.names().entry(Kind::Stat, detail.stat)["formula"];
    const QString label = watchLabel(*m_rules, watch) + (formula.isText() ? " = " + toQt(formula.text()) : "");
    QTreeWidgetItem* item = addStatRow(parent, label, statText(*m_rules, detail.stat, detail.value));
    if (detail.modifiers.empty() && detail.statsRead.empty() && detail.base.value_or(detail.value) == detail.value)
        return;
    item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    m_unopened[item] = {&part, &detail};
}

void StatsReadTree::openStat(QTreeWidgetItem* item) {
    const auto node = m_unopened.extract(item);
    if (!node) return;
    const auto [part, detail] = node.mapped();
    if (detail->base) addStatRow(item, tr("base"), statText(*m_rules, detail->stat, *detail->base));
    addSources(item, *detail);
    if (detail->folded && *detail->folded != detail->value) addStatRow(item, "value", numberText(*detail->folded, 5));
    for (const std::pair<int, int>& stat : detail->statsRead) addStat(item, *part, stat);
}

void StatsReadTree::addSources(QTreeWidgetItem* item, const StatDetail& detail) {
    std::vector<std::string_view> sources;
    std::map<std::string_view, std::vector<const ModifierDetail*>> bySource;
    for (const ModifierDetail& modifier : detail.modifiers) {
        if (!bySource.contains(modifier.source)) sources.emplace_back(modifier.source);
        bySource[modifier.source].push_back(&modifier);
    }
    for (const std::string_view source : sources) {
        const std::vector<const ModifierDetail*>& modifiers = bySource[source];
        const QString name = modifiers.front()->effect
                                 ? tr("%1 (effect)").arg(toQt(m_rules->design.titleOf(Kind::Effect, source)))
                                 : toQt(source);
        const bool hasKeys = modifiers.size() > 1 || !modifiers.front()->key.empty();
        QTreeWidgetItem* parent = hasKeys ? addStatRow(item, name, {}) : item;
        for (const ModifierDetail* modifier : modifiers) {
            const QString label = !hasKeys ? name : modifier->key.empty() ? tr("(no key)") : toQt(modifier->key);
            addStatRow(parent, modifier->isOverruled ? tr("%1, overruled").arg(label) : label,
                       modifier->counts() ? modifierText(detail, modifier->value) : tr("not active"));
        }
    }
}

QString StatsReadTree::modifierText(const StatDetail& detail, double value) const {
    const StatRule& rule = m_rules->stats[detail.stat];
    const bool isFactor = !rule.customFold && (rule.fold == Fold::Multiply || rule.fold == Fold::AddFactors);
    if (isFactor) return "× " + numberText(value, 5);
    return (!rule.customFold && rule.fold == Fold::Add && value >= 0 ? "+" : "") +
           statText(*m_rules, detail.stat, value);
}

} // namespace buffsmith
