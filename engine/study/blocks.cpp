#include "engine/study/blocks.h"

#include "engine/common/problem.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace buffsmith {
namespace {

class BlockQueue {
public:
    BlockQueue(Block fights, const RunControl& control)
        : m_fights(fights), m_control(control), m_taken(fights.begin), m_merged(fights.begin) {}

    void work(const std::function<BlockWorker()>& makeWorker) {
        BlockWorker worker;
        while (const std::optional<Block> block = take()) {
            std::function<void()> merge;
            try {
                if (m_control.stop.stop_requested()) throw Cancelled();
                if (!worker) worker = makeWorker();
                merge = worker(*block);
            } catch (...) {
                // The error takes its turn like any result, so the same one wins on any number of threads.
                return hand(*block, [error = std::current_exception()] { std::rethrow_exception(error); }, true);
            }
            hand(*block, std::move(merge), false);
        }
    }

    void throwAnyError() const {
        if (m_error) std::rethrow_exception(m_error);
    }

private:
    struct Finished {
        std::uint64_t end;
        std::function<void()> merge;
    };

    std::optional<Block> take() {
        constexpr std::size_t mostWaiting = 256;
        constexpr std::uint64_t largestBlock = 64;
        std::unique_lock lock(m_mutex);
        m_hasRoom.wait(lock, [&] { return m_waiting.size() < mostWaiting || m_isStopping; });
        if (m_isStopping || m_taken == m_fights.end) return std::nullopt;
        // The first blocks are small, so that a few long fights are shared out too.
        const Block block{m_taken,
                          std::min(m_fights.end, m_taken + std::clamp<std::uint64_t>(m_taken / 16, 1, largestBlock))};
        m_taken = block.end;
        return block;
    }

    void hand(Block block, std::function<void()> merge, bool hasFailed) {
        const std::scoped_lock lock(m_mutex);
        m_isStopping |= hasFailed;
        m_waiting.emplace(block.begin, Finished{block.end, std::move(merge)});
        try {
            while (!m_error && !m_waiting.empty() && m_waiting.begin()->first == m_merged) {
                m_waiting.begin()->second.merge();
                m_merged = m_waiting.begin()->second.end;
                m_waiting.erase(m_waiting.begin());
                if (m_control.progress)
                    m_control.progress(static_cast<double>(m_merged - m_fights.begin) /
                                       static_cast<double>(m_fights.end - m_fights.begin));
            }
        } catch (...) {
            m_error = std::current_exception();
            m_isStopping = true;
        }
        m_hasRoom.notify_all();
    }

    const Block m_fights;
    const RunControl& m_control;
    std::mutex m_mutex;
    std::condition_variable m_hasRoom;
    std::uint64_t m_taken;
    std::uint64_t m_merged;
    std::map<std::uint64_t, Finished> m_waiting;
    bool m_isStopping = false;
    std::exception_ptr m_error;
};

} // namespace

RunControl RunControl::portion(double from, double to) const {
    RunControl part = *this;
    if (progress) part.progress = [whole = progress, from, to](double share) { whole(from + share * (to - from)); };
    return part;
}

void runInBlocks(Block fights, const RunControl& control, const std::function<BlockWorker()>& makeWorker) {
    if (fights.end <= fights.begin) return;
    const std::uint64_t wanted = control.threads > 0 ? control.threads : std::thread::hardware_concurrency();
    BlockQueue queue(fights, control);
    {
        std::vector<std::jthread> others;
        for (std::uint64_t count = 1; count < std::min(wanted, fights.end - fights.begin); ++count)
            others.emplace_back([&] { queue.work(makeWorker); });
        queue.work(makeWorker);
    }
    queue.throwAnyError();
}

} // namespace buffsmith
