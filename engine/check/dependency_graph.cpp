#include "engine/check/dependency_graph.h"

#include "engine/common/limits.h"

#include <algorithm>

namespace buffsmith {

int DependencyGraph::add(std::string label, bool isLink) {
    m_vertices.push_back({std::move(label), isLink, {}});
    return static_cast<int>(m_vertices.size()) - 1;
}

void DependencyGraph::connect(int from, int to, std::string path) {
    std::vector<Edge>& edges = m_vertices[from].edges;
    if (edges.empty() || edges.back().to != to) edges.push_back({to, std::move(path)});
}

std::optional<std::vector<int>> DependencyGraph::order(Findings& findings, const char* loopPattern) const {
    constexpr int unseen = -1;
    constexpr int open = -2;
    constexpr int mostLoops = 20;
    std::vector<int> lengths(m_vertices.size(), unseen);
    std::vector<int> ordered;
    std::vector<Visit> trail;
    int loops = 0;
    for (int first = 0; first < std::ssize(m_vertices); ++first) {
        if (lengths[first] == unseen) trail.push_back({first, 0});
        while (!trail.empty()) {
            const int at = trail.back().vertex;
            const Vertex& vertex = m_vertices[at];
            lengths[at] = open;
            if (trail.back().edgesTaken < vertex.edges.size()) {
                const int next = vertex.edges[trail.back().edgesTaken++].to;
                if (lengths[next] == open && loops++ < mostLoops) reportLoop(trail, next, findings, loopPattern);
                if (lengths[next] == unseen) trail.push_back({next, 0});
                continue;
            }
            const auto longest =
                std::ranges::max_element(vertex.edges, {}, [&](const Edge& e) { return lengths[e.to]; });
            lengths[at] = (vertex.edges.empty() ? 0 : std::max(0, lengths[longest->to])) + (vertex.isLink ? 1 : 0);
            if (lengths[at] > limits::depth) {
                findings.error(pathFrom(*longest),
                               message("'%1' ends a chain deeper than the limit of 200", vertex.label));
                return std::nullopt;
            }
            ordered.push_back(at);
            trail.pop_back();
        }
    }
    return loops == 0 ? std::optional(std::move(ordered)) : std::nullopt;
}

std::string DependencyGraph::pathFrom(const Edge& edge) const {
    const std::vector<Edge>& further = m_vertices[edge.to].edges;
    return edge.path.empty() && !further.empty() ? further.front().path : edge.path;
}

void DependencyGraph::reportLoop(std::span<const Visit> trail, int start, Findings& findings,
                                 const char* pattern) const {
    const std::span loop(std::ranges::find(trail, start, &Visit::vertex), trail.end());
    std::vector<std::string_view> labels;
    std::string path;
    for (const Visit& visit : loop) {
        const Vertex& vertex = m_vertices[visit.vertex];
        if (labels.empty() || labels.back() != vertex.label) labels.push_back(vertex.label);
        // An effect is the likelier place for the fix, since it can freeze the number.
        const std::string& cause = vertex.edges[visit.edgesTaken - 1].path;
        if (path.empty() || cause.starts_with("effects.")) path = cause;
    }
    if (labels.size() == 1 || labels.back() != labels.front()) labels.push_back(labels.front());
    findings.error(path, message(pattern, joined(labels, " → ")));
}

} // namespace buffsmith
