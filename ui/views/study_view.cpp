#include "ui/views/study_view.h"

#include "ui/editors/parts.h"
#include "ui/studies/study_text.h"
#include "ui/views/study_progress.h"

namespace buffsmith {
namespace {

/// The fights of each answer, up to the last.
std::vector<std::uint64_t> roundsFor(const Results& results) {
    constexpr std::size_t hitsOfHeavyFight = 10'000;
    const std::uint64_t most = Sampling().fights;
    if (!results.rules->hasChance) return {most};
    if (results.trace().hits.size() < hitsOfHeavyFight) return {12, 100, most};
    return {2, 12, 100, most};
}

} // namespace

StudyView::StudyView(Workbench& workbench, Runner& runner)
    : ResultsView(workbench, runner), m_secondRow(newRow()), m_note(newParagraph()),
      m_progress(new StudyProgress(m_job, runner)) {
    m_secondRow->setContentsMargins(controls().contentsMargins());
    m_note->setContentsMargins(14, 8, 14, 8);
    column().insertLayout(1, m_secondRow);
    column().insertWidget(2, m_note);
    column().addWidget(m_progress);

    connect(&workbench, &Workbench::inputsChanged, this, &StudyView::dropAnswer);
    connect(&workbench, &Workbench::baselineChanged, this, &StudyView::dropAnswer);
    connect(&workbench.document(), &Document::wasReset, this, [this] { take({}, 0, false); });
    connect(&m_job, &BackgroundJob::failed, this, &StudyView::showFailure);
    connect(m_progress, &StudyProgress::cancelled, this, [this] {
        if (!chartView().chart()) m_progress->showRemark({});
    });
    connect(m_progress, &StudyProgress::resumed, this, &StudyView::askAgain);
}

void StudyView::showNote(const QString& text, Look look) {
    setLook(m_note, look);
    showText(m_note, text);
}

void StudyView::askAgain() {
    dropAnswer();
    m_asked.reset();
    refresh();
}

void StudyView::showEvent(QShowEvent*) {
    refresh();
}

void StudyView::hideEvent(QHideEvent*) {
    if (!isBusy()) return;
    m_job.cancel();
    m_asked.reset();
}

void StudyView::dropAnswer() {
    m_job.cancel();
    setOutdated(true);
    settle(nullptr);
}

void StudyView::showResults(const Results& results) {
    // More fights of the same rules are no news to a study.
    if (results.rules == m_asked) return;
    m_asked = results.rules;
    dropAnswer();
    if (!chartView().chart()) m_progress->showRemark(tr("Fighting for a first answer…"));
    m_job.start([this, results, work = prepare(results)](const RunControl& control, const BackgroundJob::Post& post) {
        const std::uint64_t most = Sampling().fights;
        for (const std::uint64_t fights : roundsFor(results)) {
            // The progress is that of each round, since the first alone may take minutes.
            post([this, fights, most, answer = work({results, fights, control})] {
                take(answer, fights, fights == most);
            });
        }
    });
}

void StudyView::take(const Answer& answer, std::uint64_t fights, bool isFinal) {
    showNote(answer.note, Look::Faint);
    chartView().setChart(answer.chart);
    m_progress->showRemark(answer.chart && m_asked->hasChance
                               ? tr("%1 on the same luck; ± is the 95% interval").arg(fightsText(fights))
                               : QString());
    // On the way of a drag, results come that are no longer of the design.
    const bool isCurrent = runner().isCurrent() && runner().results()->rules == m_asked;
    setOutdated(!isCurrent);
    if (isFinal && isCurrent) settle(&answer);
}

void StudyView::showFailure(const Problems& problems) {
    chartView().setChart(nullptr);
    m_progress->showRemark({});
    showNote(problemsText(problems), Look::Bad);
}

} // namespace buffsmith
