#include "ui/views/chart_sharing.h"

#include "engine/common/files.h"
#include "ui/report/review.h"
#include "ui/studies/study_text.h"

#include "ui/views/save_chart_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QProgressDialog>

namespace buffsmith {

ChartSharing::ChartSharing(Runner& runner, std::function<ReviewChoices()> reviewChoices, QWidget* parent)
    : QObject(parent), m_runner(runner), m_reviewChoices(std::move(reviewChoices)), m_window(parent),
      m_copy(tr("Copy chart")), m_save(tr("Save chart…")), m_report(tr("Review report…")) {
    m_copy.setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    m_save.setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    m_report.setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    parent->addActions({&m_copy, &m_save, &m_report});
    connect(&m_copy, &QAction::triggered, this, [this] { onceCurrent(&ChartSharing::copy); });
    connect(&m_save, &QAction::triggered, this, [this] { onceCurrent(&ChartSharing::save); });
    connect(&m_report, &QAction::triggered, this, [this] { onceCurrent(&ChartSharing::askForReport); });
    // Queued, so that the views have the results first.
    for (const auto signal : {&Runner::resultsChanged, &Runner::staleChanged})
        connect(&runner, signal, this, &ChartSharing::updateActions, Qt::QueuedConnection);
    connect(&m_reporting, &BackgroundJob::failed, this, &ChartSharing::showFailure);
    updateActions();
}

void ChartSharing::serve(ChartView* view) {
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->addActions({&m_copy, &m_save});
    view->installEventFilter(this);
    connect(view, &ChartView::exportabilityChanged, this, &ChartSharing::updateActions, Qt::QueuedConnection);
}

void ChartSharing::aimAt(ChartView* view) {
    m_view = view;
    updateActions();
}

bool ChartSharing::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) aimAt(static_cast<ChartView*>(watched));
    return false;
}

void ChartSharing::updateActions() {
    m_copy.setEnabled(m_view && m_view->canExport());
    m_save.setEnabled(m_copy.isEnabled());
    m_report.setEnabled(m_runner.results() && !m_runner.isStale());
    if (m_waiting) onceCurrent(m_waiting);
}

void ChartSharing::onceCurrent(void (ChartSharing::*action)()) {
    m_waiting = m_runner.isCurrent() || m_runner.isStale() ? nullptr : action;
    if (!m_runner.isCurrent()) return;
    try {
        (this->*action)();
    } catch (const DesignError& error) {
        showFailure(error.problems());
    }
}

void ChartSharing::copy() {
    if (!m_view || !m_view->canExport()) return;
    QGuiApplication::clipboard()->setImage(chartImage(*m_view->chart(), {.scale = 2, .theme = &Theme::current()}));
    emit announced(tr("Copied: %1").arg(m_view->chart()->title()));
}

void ChartSharing::save() {
    if (!m_view || !m_view->canExport()) return;
    const SharedChart chart = m_view->chart();
    SaveChartDialog dialog(chart, m_window);
    if (dialog.exec() != QDialog::Accepted) return;
    const QString file = askForSharedFile(m_window, tr("Save chart"), chart->title(), dialog.suffix());
    if (file.isEmpty()) return;
    saveChart(*chart, file, dialog.sheet());
    emit announced(tr("Saved %1").arg(file));
}

void ChartSharing::askForReport() {
    // The design may be reloaded while the dialog is open; the report is of what the designer saw.
    const SharedResults results = m_runner.results();
    const ReviewChoices choices = m_reviewChoices();
    const QString name = tr("%1 review").arg(designTitle(results->question.design));
    const QString file = askForSharedFile(m_window, tr("Review report"), name, "html");
    if (!file.isEmpty()) writeReport(results, choices, file);
}

void ChartSharing::writeReport(const SharedResults& results, const ReviewChoices& choices, const QString& file) {
    m_reporting.cancel();
    auto* progress = new QProgressDialog(tr("Fighting for the report…"), tr("Cancel"), 0, 100, m_window);
    progress->setWindowTitle(tr("Review report"));
    progress->setMinimumDuration(400);
    m_reporting.run(
        [results, choices](const RunControl& control) {
            // The window may have only begun to sharpen; the studies in the report take many times these fights.
            constexpr std::uint64_t reportFights = 1000;
            if (results->batch().fights() >= reportFights) return reviewOf(*results, choices, control);
            return reviewOf(resultsOf(results->question, reportFights, control.portion(0, 0.2)), choices,
                            control.portion(0.2, 1));
        },
        [this, file](const Report& report) {
            try {
                writeFile(pathFromUtf8(file.toStdString()), report.html().toStdString());
                emit announced(tr("Saved %1").arg(file));
            } catch (const DesignError& error) {
                showFailure(error.problems());
            }
        });
    connect(&m_reporting, &BackgroundJob::progressed, progress,
            [progress](double share) { progress->setValue(static_cast<int>(99 * share)); });
    connect(&m_reporting, &BackgroundJob::runningChanged, progress, &QObject::deleteLater);
    connect(progress, &QProgressDialog::canceled, &m_reporting, &BackgroundJob::cancel);
}

void ChartSharing::showFailure(const Problems& problems) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Nothing was saved"), {}, QMessageBox::Ok, m_window);
    box->setTextFormat(Qt::PlainText);
    box->setText(problemsText(problems));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace buffsmith
