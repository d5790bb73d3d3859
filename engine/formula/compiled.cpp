#include "engine/formula/compiled.h"

#include "engine/common/paper.h"
#include "engine/common/problem.h"

#include <functional>

namespace buffsmith {

double Operand::freshLeaf(const Frame& frame) const {
    Cells& owner = *frame[slot];
    const bool isStale = slot <= Slot::Caster && std::isnan(owner.cells[cell]);
    return offset + scale * (isStale ? frame.world->refresh(owner, cell) : owner.cells[cell]);
}

double Formula::refreshOrFail(const Frame& frame) const {
    const double value = root.node ? stale : root.freshLeaf(frame);
    if (!isFinite(value)) throw DesignError(facts->path, message("the result is too large for a number"));
    return value;
}

double Curve::at(double x) const {
    const auto isPast = [&](double point) { return isStepped ? paper::less(x, point) : x < point; };
    const auto next = static_cast<std::size_t>(std::ranges::partition_point(xs, std::not_fn(isPast)) - xs.begin());
    if (next == 0) return ys.front();
    if (next == xs.size() || isStepped) return ys[next - 1];
    return ys[next - 1] + (ys[next] - ys[next - 1]) * (x - xs[next - 1]) / (xs[next] - xs[next - 1]);
}

} // namespace buffsmith
