#pragma once

#include "engine/check/findings.h"

namespace buffsmith {

/// Things that are worked out from one another, which must not form a loop or too long a chain.
class DependencyGraph {
public:
    /// A node that `isLink` adds to the length of a chain.
    int add(std::string label, bool isLink);
    /// `path` is the field that makes `from` depend on `to`, if one field does.
    void connect(int from, int to, std::string path);

    /// Reports loops and chains past the limit. If there is neither, gives each node after those that it depends on.
    std::optional<std::vector<int>> order(Findings& findings, const char* loopPattern) const;

private:
    struct Edge {
        int to;
        std::string path;
    };

    struct Vertex {
        std::string label;
        bool isLink;
        std::vector<Edge> edges;
    };

    struct Visit {
        int vertex;
        std::size_t edgesTaken;
    };

    std::string pathFrom(const Edge& edge) const;
    void reportLoop(std::span<const Visit> trail, int start, Findings& findings, const char* pattern) const;

    std::vector<Vertex> m_vertices;
};

} // namespace buffsmith
