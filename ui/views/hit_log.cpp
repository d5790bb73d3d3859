#include "ui/views/hit_log.h"

#include "ui/charts/captions.h"
#include "ui/charts/palette.h"
#include "ui/document/qt_text.h"
#include "ui/theme/style.h"

namespace buffsmith {
namespace {

HitFilter filterFor(const RuleSet& rules, const QString& word) {
    const auto matches = [&](const std::string& name, const QString& label) {
        return label.contains(word, Qt::CaseInsensitive) || toQt(name).contains(word, Qt::CaseInsensitive);
    };
    HitFilter filter;
    for (int part = 0; part < std::ssize(rules.parts); ++part)
        filter.parts.push_back(matches(rules.parts[part], partLabel(rules, part)));
    for (int member = 0; member < std::ssize(rules.members); ++member)
        filter.members.push_back(matches(rules.members[member].name, memberLabel(rules, member)));
    return filter;
}

} // namespace

void HitLog::show(SharedResults results, const QString& filter) {
    beginResetModel();
    m_results = std::move(results);
    m_hits.clear();
    if (m_results) {
        std::vector<HitFilter> filters;
        for (const QString& word : filter.simplified().split(' ', Qt::SkipEmptyParts))
            filters.push_back(filterFor(*m_results->rules, word));
        m_hits = m_results->replay->hitsMatching(filters);
    }
    endResetModel();
}

void HitLog::setDimmed(bool isDimmed) {
    m_isDimmed = isDimmed;
    if (!m_hits.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1), {Qt::ForegroundRole});
}

int HitLog::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_hits.size());
}

int HitLog::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString HitLog::textOf(const TracedHit& hit, int column) const {
    const RuleSet& rules = *m_results->rules;
    if (column == TimeColumn) return tr("%1 s").arg(hit.time, 0, 'f', 2);
    if (column == OriginColumn) return partLabel(rules, hit.origin());
    if (column == AmountColumn) return hit.isCancelled ? "–" : (hit.isHeal() ? "+" : "") + numberText(hit.amount);
    QStringList steps;
    for (const TracedStep& step : m_results->trace().stepsOf(hit))
        if (!step.wasSkipped()) steps << partLabel(rules, step.part);
    const bool isDealt = m_results->focus().direction == Direction::Dealt;
    const QString other = (isDealt ? "→ " : "← ") + memberLabel(rules, isDealt ? hit.target : hit.source);
    if (hit.isHeal()) steps.prepend(tr("heal"));
    QString listed = steps.join(ChartText::tr(", "));
    if (rules.members.size() <= 2) return listed;
    return steps.isEmpty() ? other : other + " · " + listed;
}

QVariant HitLog::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const TracedHit& hit = m_results->trace().hits[m_hits[index.row()]];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole: return textOf(hit, column);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (column == AmountColumn ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        if (m_isDimmed) return restColor(Theme::current());
        if (column == AmountColumn && hit.isHeal()) return Theme::current().good;
        return column == TimeColumn || column == StepsColumn ? Theme::current().faintText : Theme::current().text;
    case Qt::ToolTipRole:
        return plainToolTip(memberLabel(*m_results->rules, hit.source) + " → " +
                            memberLabel(*m_results->rules, hit.target) + "\n" + textOf(hit, OriginColumn) + "\n" +
                            textOf(hit, StepsColumn));
    default: return {};
    }
}

} // namespace buffsmith
