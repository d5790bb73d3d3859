#include "ui/views/checks_view.h"

#include "engine/edit/new_entry.h"
#include "ui/editors/parts.h"
#include "ui/studies/checks_chart.h"
#include "ui/studies/study_text.h"
#include "ui/views/study_progress.h"

namespace buffsmith {

ChecksView::ChecksView(Workbench& workbench, Runner& runner)
    : ResultsView(workbench, runner), m_status(newButton({}, Look::Flat)), m_summary(newParagraph({}, Look::Strong)) {
    m_status->setAccessibleName(tr("Checks"));
    QToolButton* add = newButton(tr("Add a check"));
    auto* progress = new StudyProgress(m_job, runner);
    controls().addWidget(m_summary, 1);
    controls().addWidget(add, 0, Qt::AlignRight);
    column().addWidget(progress);
    // The charts come first: the checks wait until those are sharp, but no longer than this.
    m_pause.setInterval(600);
    m_pause.setSingleShot(true);

    connect(&m_pause, &QTimer::timeout, this, &ChecksView::start);
    connect(&runner, &Runner::busyChanged, this, [this, &runner] {
        if (m_pause.isActive() && !runner.isBusy()) start();
    });
    connect(&workbench.document(), &Document::wasReset, this, [this] {
        m_asked = {};
        showStatus({}, Look::Flat);
    });
    connect(&workbench, &Workbench::inputsChanged, this, &ChecksView::followDesign);
    connect(&m_job, &BackgroundJob::failed, this, &ChecksView::showFailure);
    connect(progress, &StudyProgress::cancelled, this, [this] { showStatus(tr("Checks not run"), Look::Flat); });
    connect(progress, &StudyProgress::resumed, this, &ChecksView::start);
    connect(add, &QToolButton::clicked, this, &ChecksView::addCheck);
    followDesign();
}

ChecksView::~ChecksView() {
    delete m_status;
}

void ChecksView::followDesign() {
    const Question open{.design = workbench().design(), .variant = workbench().variant(), .seed = workbench().seed()};
    if (open.design == m_asked.design && open.variant == m_asked.variant && open.seed == m_asked.seed) return;
    m_asked = open;
    m_job.cancel();
    m_pause.start();
    setOutdated(true);
    showChecking();
}

void ChecksView::showChecking() {
    showStatus(m_asked.design["checks"].items().empty() ? checksSummary({}) : tr("Checking…"), Look::Flat);
}

void ChecksView::start() {
    m_pause.stop();
    showChecking();
    m_job.run([asked = m_asked](const RunControl& control) { return checksOf(asked, control); },
              [this](std::vector<CheckResult> checks) { take(std::move(checks)); });
}

void ChecksView::take(std::vector<CheckResult> checks) {
    QStringList failures;
    for (const CheckResult& each : checks)
        if (!each.hasPassed) failures << toQt(entryTitle(each.check)) + ": " + checkValueText(each);
    showStatus(checksSummary(checks), failures.isEmpty() ? Look::Flat : Look::Bad, failures.join('\n'));
    chartView().setChart(checksChart(m_asked, std::move(checks)));
    setOutdated(false);
}

void ChecksView::showFailure(const Problems& problems) {
    showStatus(tr("Checks not run"), Look::Flat, problemsText(problems));
    showProblems(m_summary, problems);
}

void ChecksView::showStatus(const QString& text, Look look, const QString& tip) {
    m_status->setText(text);
    m_status->setToolTip(tip.isEmpty() ? tip : plainToolTip(tip));
    setLook(m_status, look);
    setLook(m_summary, look == Look::Bad ? look : Look::Strong);
    showText(m_summary, text);
}

void ChecksView::addCheck() {
    try {
        const Edited added = withNewEntry(workbench().design(), "checks");
        workbench().document().edit(added.design, tr("Add a check"));
        workbench().select(added.path);
    } catch (const DesignError& error) {
        showProblems(m_summary, error.problems());
    }
}

} // namespace buffsmith
