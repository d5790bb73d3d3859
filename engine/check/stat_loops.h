#pragma once

#include "engine/check/dependency_graph.h"

namespace buffsmith {

/// Finds a stat, tag or `active_when` that depends on itself, judged by names over the whole design.
class StatLoops {
public:
    explicit StatLoops(Findings& findings);

    void note(const Entry& entry);
    void note(const FormulaSite& site, const Expression& tree);
    void report() const;

private:
    // Each stat has two nodes: its folded value, and the stat as it is read.
    static int foldedNode(int stat) { return 2 * stat; }
    static int statNode(int stat) { return 2 * stat + 1; }
    int foldedNode(std::string_view stat) const;
    int tagNode(std::string_view tag);
    int activityNode(const Entry& effect);
    int nodeFedBy(const FormulaSite& site);
    int nodeReadBy(const Expression& term);

    Findings& m_findings;
    DependencyGraph m_graph;
    std::unordered_map<std::string, int> m_tags;
    std::unordered_map<const Value*, int> m_activities;
};

} // namespace buffsmith
