#include "ui/document/runner.h"

#include "engine/edit/item_path.h"

#include <QElapsedTimer>

namespace buffsmith {
namespace {

constexpr int firstAnswerMilliseconds = 3;
/// A first answer that an edit has overtaken gets this long to finish, so that a steady drag cannot starve the charts.
constexpr int patienceMilliseconds = 400;
/// Leaves the cores to the window between the moves of a drag.
constexpr int pauseMilliseconds = 25;
constexpr int publishMilliseconds = 80;
/// No round starts after this; the last takes about as long as all before it.
constexpr int sharpeningMilliseconds = 5000;

struct FirstAnswer {
    std::shared_ptr<Inquiry> inquiry;
    Results results;
    Problems warnings;
};

} // namespace

Runner::Runner(Workbench& workbench, QObject* parent) : QObject(parent), m_workbench(workbench) {
    m_patience.setSingleShot(true);
    m_pause.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &Runner::losePatience);
    connect(&m_pause, &QTimer::timeout, this, &Runner::sharpen);
    for (BackgroundJob* job : {&m_firstAnswer, &m_sharpening, &m_replaying})
        connect(job, &BackgroundJob::failed, this, &Runner::takeFailure);
    for (BackgroundJob* job : {&m_sharpening, &m_replaying})
        connect(job, &BackgroundJob::runningChanged, this, &Runner::updateBusy, Qt::QueuedConnection);
    connect(&workbench.document(), &Document::wasReset, this, &Runner::forgetDesign);
    connect(&workbench, &Workbench::entryRenamed, this, &Runner::followRename);
    connect(&workbench, &Workbench::inputsChanged, this, &Runner::restart);
    connect(&workbench, &Workbench::baselineChanged, this, &Runner::restart);
    connect(&workbench, &Workbench::fightChanged, this, &Runner::replayAgain);
    restart();
}

void Runner::follow(std::string subject, Direction direction) {
    if (subject == m_subject && direction == m_direction) return;
    m_subject = std::move(subject);
    m_direction = direction;
    restart();
}

void Runner::followRename(const std::string& path, const std::string& name) {
    const auto [list, old] = splitLastStep(path);
    const bool isOfUnit = list == "units" || list.ends_with(".units");
    if (isOfUnit && m_subject == old) m_subject = name;
    for (Watch& watch : m_watches) {
        if (isOfUnit && watch.member.substr(0, watch.member.find('#')) == old)
            watch.member.replace(0, old.size(), name);
        if ((list == "stats" || list == "pools") && watch.name == old) watch.name = name;
    }
}

void Runner::setWatches(std::vector<Watch> watches) {
    m_watches = std::move(watches);
    replayAgain();
}

Question Runner::question() const {
    return {.design = m_workbench.design(),
            .scenario = m_workbench.scenario(),
            .variant = m_workbench.variant(),
            .seed = m_workbench.seed(),
            .subject = m_subject,
            .direction = m_direction,
            .baseline = m_workbench.baseline(),
            .fight = m_workbench.fight(),
            .watches = m_watches};
}

void Runner::forgetDesign() {
    m_firstAnswer.cancel();
    m_subject.clear();
    m_direction = Direction::Dealt;
    m_watches.clear();
    m_results.reset();
    m_settledBaseline.reset();
    m_isCurrent = false;
    setProblems({});
    setStale(false);
    emit resultsChanged();
}

void Runner::stop() {
    cancel();
    emit stopped();
}

void Runner::runAgain() {
    restart();
    emit resumed();
}

void Runner::cancel() {
    if (m_replaying.isRunning()) m_isCurrent = false;
    for (BackgroundJob* job : {&m_firstAnswer, &m_sharpening, &m_replaying}) job->cancel();
    m_patience.stop();
    m_pause.stop();
    m_isOvertaken = false;
    setStale(!m_isCurrent);
    updateBusy();
}

void Runner::restart() {
    m_isCurrent = false;
    m_pause.stop();
    m_sharpening.cancel();
    m_replaying.cancel();
    m_isOvertaken = m_firstAnswer.isRunning() && m_patience.isActive();
    if (!m_isOvertaken) startFirstAnswer();
}

void Runner::startFirstAnswer() {
    m_isOvertaken = false;
    if (m_workbench.design().isNull()) return cancel();
    m_patience.start(patienceMilliseconds);
    m_firstAnswer.run(
        [asked = question(), baseline = m_settledBaseline, limit = m_fightLimit](const RunControl& control) {
            QElapsedTimer clock;
            clock.start();
            const CheckedDesign checked(asked.design);
            const auto inquiry = std::make_shared<Inquiry>(asked, checked, control.stop, baseline);
            do inquiry->runRound(limit, {1, control.stop});
            while (inquiry->fights() < limit && clock.elapsed() < firstAnswerMilliseconds);
            return FirstAnswer{inquiry, inquiry->results(), checked.warnings()};
        },
        [this](FirstAnswer answer) {
            takeFirstAnswer(std::move(answer.inquiry), answer.results, std::move(answer.warnings));
        });
    updateBusy();
}

void Runner::takeFirstAnswer(std::shared_ptr<Inquiry> inquiry, const Results& results, Problems warnings) {
    if (m_isOvertaken) {
        startFirstAnswer();
        // A step on the way of a drag is worth showing, and one from another scenario or variant is not.
        if (results.question.scenario == m_workbench.scenario() && results.question.variant == m_workbench.variant())
            publish(results);
        return;
    }
    m_patience.stop();
    m_inquiry = std::move(inquiry);
    m_warnings = std::move(warnings);
    m_isCurrent = true;
    m_pause.start(pauseMilliseconds);
    publish(results);
}

void Runner::takeFailure(const Problems& problems) {
    if (m_isOvertaken) return startFirstAnswer();
    m_isCurrent = false;
    cancel();
    setProblems(problems);
}

void Runner::losePatience() {
    setStale(true);
    if (m_isOvertaken) startFirstAnswer();
}

void Runner::sharpen() {
    m_sharpening.start([this, inquiry = std::move(m_inquiry), limit = m_fightLimit](const RunControl& control,
                                                                                    const BackgroundJob::Post& post) {
        QElapsedTimer clock;
        clock.start();
        qint64 lastPublished = 0;
        for (bool isDone = inquiry->fights() >= limit; !isDone;) {
            inquiry->runRound(limit, {control.threads, control.stop});
            isDone = inquiry->fights() >= limit || clock.elapsed() > sharpeningMilliseconds;
            if (!isDone && clock.elapsed() - lastPublished < publishMilliseconds) continue;
            lastPublished = clock.elapsed();
            post([this, isDone, sharper = inquiry->results()] {
                Results results = *m_results;
                results.survey = sharper.survey;
                results.baseline = sharper.baseline;
                if (isDone) m_settledBaseline = sharper.baseline;
                publish(results);
            });
        }
    });
}

void Runner::replayAgain() {
    if (!m_isCurrent) return restart();
    m_replaying.run(
        [asked = question(), rules = m_results->rules, focus = m_results->focus()](const RunControl& control) {
            return std::make_shared<const Replay>(
                replayFight(rules, asked.seed, asked.fight, focus, asked.watches, control.stop));
        },
        [this](std::shared_ptr<const Replay> replay) {
            Results results = *m_results;
            results.question = question();
            results.replay = std::move(replay);
            publish(results);
        });
    updateBusy();
}

void Runner::publish(const Results& results) {
    m_results = std::make_shared<const Results>(results);
    if (m_isCurrent) {
        Problems warnings = m_warnings;
        warnings.insert(warnings.end(), results.replay->warnings.begin(), results.replay->warnings.end());
        setProblems(std::move(warnings));
        setStale(false);
    }
    emit resultsChanged();
}

void Runner::setProblems(Problems problems) {
    if (std::ranges::equal(problems, m_problems, {}, &Problem::describe, &Problem::describe)) return;
    m_problems = std::move(problems);
    emit problemsChanged();
}

void Runner::setStale(bool isStale) {
    if (std::exchange(m_isStale, isStale) != isStale) emit staleChanged();
}

void Runner::updateBusy() {
    const bool isBusy =
        m_firstAnswer.isRunning() || m_pause.isActive() || m_sharpening.isRunning() || m_replaying.isRunning();
    if (std::exchange(m_isBusy, isBusy) != isBusy) emit busyChanged();
}

} // namespace buffsmith
