#include "engine/common/text.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QProcess>
#include <QStandardPaths>

#include <iostream>
#include <map>

namespace buffsmith::bench {
namespace {

std::vector<Goal> goals;

class GoalReporter final : public benchmark::ConsoleReporter {
public:
    GoalReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration || run.error_occurred) continue;
            const auto given = run.counters.find("figure");
            const double figure = given == run.counters.end()
                                      ? run.real_accumulated_time / static_cast<double>(run.iterations)
                                      : given->second.value;
            // Of several repetitions the least disturbed one counts.
            double& kept = m_figures.try_emplace(run.run_name.function_name, figure).first->second;
            kept = std::min(kept, figure);
        }
    }

    void Finalize() override {
        std::cout << "\n| Work | Measured | Goal |\n|---|---|---|\n";
        m_figures[""] = 1;
        for (const Goal& goal : goals)
            if (m_figures.contains(goal.measured) && m_figures.contains(goal.against))
                std::cout << "| " << goal.what << " | "
                          << readableNumber(goal.scale * m_figures[goal.measured] / m_figures[goal.against], 3) << " | "
                          << goal.reach << " |\n";
    }

private:
    std::map<std::string, double> m_figures;
};

} // namespace

benchmark::internal::Benchmark* add(const std::string& name, std::function<void(benchmark::State&)> run) {
    return benchmark::RegisterBenchmark(name.c_str(), std::move(run))->UseRealTime()->Unit(benchmark::kMillisecond);
}

void addGoal(Goal goal) {
    goals.push_back(std::move(goal));
}

std::string outputOf(const std::string& program, const std::vector<std::string>& arguments, int status) {
    QStringList words;
    for (const std::string& argument : arguments) words << QString::fromStdString(argument);
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QString::fromStdString(program), words);
    const bool hasEnded = process.waitForFinished(-1);
    std::string output = process.readAll().toStdString();
    if (!hasEnded || process.exitCode() != status) throw std::runtime_error(program + " failed: " + output);
    return output;
}

} // namespace buffsmith::bench

int main(int argc, char** argv) try {
    using namespace buffsmith::bench;
    benchmark::Initialize(&argc, argv);
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    QApplication::setApplicationName("BuffsmithBench");
    addFightBenchmarks();
    addScalingBenchmarks();
    addDesignBenchmarks();
    addWindowBenchmarks();
    GoalReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
