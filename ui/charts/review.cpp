#include "ui/charts/captions.h"
#include "ui/charts/report.h"
#include "ui/document/qt_text.h"
#include "ui/studies/study_sections.h"

namespace buffsmith {
namespace {

using ReportSection = void (*)(Report&, const Results&, const RunControl&);

void addNoteSection(Report& report, const Results& results, const RunControl&) {
    if (const std::string& note = results.rules->design.value()["note"].text(); !note.empty())
        report.addText(toQt(note));
}

} // namespace

Report reviewOf(const Results& results, const RunControl& control) {
    const std::vector<ReportSection> sections{
        addNoteSection,    addChecksSection, addChangesSection, addWorthSection,
        addWeightsSection, addSweepSection,  addSolveSection,   addMatchupsSection,
    };
    const QString title = toQt(entryTitle(results.rules->design.value()));
    Report report(title.isEmpty() ? ChartText::tr("Untitled design") : title,
                  footerOf(results, fightsText(results.batch().fights())));
    const auto count = static_cast<double>(sections.size());
    double done = 0;
    for (const ReportSection add : sections) {
        add(report, results, control.portion(done / count, (done + 1) / count));
        ++done;
    }
    return report;
}

} // namespace buffsmith
