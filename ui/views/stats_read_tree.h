#pragma once

#include "engine/study/hit_explanation.h"

#include <QTreeWidget>

namespace buffsmith {

/// Each stat that a hit read, which opens to its base, its sources and keys, and the stats that it read in turn.
class StatsReadTree : public QTreeWidget {
    Q_OBJECT

public:
    StatsReadTree();

    void showStats(Rules rules, std::vector<StatsRead> parts);

private:
    void addStat(QTreeWidgetItem* parent, const StatsRead& part, std::pair<int, int> stat);
    void openStat(QTreeWidgetItem* item);
    void addSources(QTreeWidgetItem* item, const StatDetail& detail);
    QString modifierText(const StatDetail& detail, double value) const;

    Rules m_rules;
    std::vector<StatsRead> m_parts;
    /// Stats can read one another in so many ways that each is filled in only when it is opened.
    std::map<const QTreeWidgetItem*, std::pair<const StatsRead*, const StatDetail*>> m_unopened;
};

} // namespace buffsmith
