#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace buffsmith {

/// How any study is run. None of it changes a result.
struct RunControl {
    /// 0 for one on each core.
    int threads = 0;
    /// When it is triggered, the study throws Cancelled.
    std::stop_token stop;
    /// Is given the share done, from any of the threads but one at a time.
    std::function<void(double)> progress;

    /// For a stage of a study that is this span of the whole.
    RunControl portion(double from, double to) const;
};

/// Fights `begin` up to `end`.
struct Block {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// Does a block on its own thread, and gives what adds the block's result to the whole.
using BlockWorker = std::function<std::function<void()>(Block)>;

/// Cuts the fights into blocks that depend on nothing else, and merges their results one at a time and in order, so the
/// whole is the same on any number of threads. Each thread makes one worker. Of several errors the earliest is thrown.
void runInBlocks(Block fights, const RunControl& control, const std::function<BlockWorker()>& makeWorker);

} // namespace buffsmith
