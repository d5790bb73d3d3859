#include "ui/views/compare_view.h"

#include "engine/design/path.h"
#include "engine/edit/new_entry.h"
#include "ui/editors/parts.h"
#include "ui/report/review.h"
#include "ui/studies/compare_chart.h"
#include "ui/studies/study_text.h"
#include "ui/views/choices.h"

#include <QToolButton>

namespace buffsmith {

CompareView::CompareView(Workbench& workbench, Runner& runner)
    : StudyView(workbench, runner), m_pin(newButton(tr("Pin as baseline"))),
      m_save(newButton(tr("Save edits as variant"))) {
    const auto listSides = [this, &workbench] {
        Dropdown::Choices choices;
        if (workbench.baseline()) choices.push_back({choiceText({}), {}});
        for (const Value& variant : workbench.design()["variants"].items())
            choices.push_back({choiceText(entryName(variant)), entryName(variant)});
        return choices;
    };
    m_sides = new Dropdown(listSides, [this](const std::string& variant) {
        m_chosenVariant = variant;
        askAgain();
    });
    m_pin->setToolTip(tr("Compare all later edits with the design as it is now"));
    m_save->setToolTip(tr("Moves the edits since the baseline into a new variant, and puts the design back as it was"));
    m_save->setEnabled(false);
    controls().addWidget(fittedChoice(m_sides, tr("What to compare"), 24));
    controls().addStretch();
    controls().addWidget(m_pin);
    controls().addWidget(m_save);

    connect(m_pin, &QToolButton::clicked, this, [this, &workbench] {
        m_chosenVariant.clear();
        workbench.setBaseline(workbench.design());
        askAgain();
    });
    connect(m_save, &QToolButton::clicked, this, &CompareView::saveEditsAsVariant);
    connect(&workbench, &Workbench::baselineChanged, this, [this] { m_chosenVariant.clear(); });
}

QString CompareView::choiceText(const std::string& variant) const {
    if (variant.empty()) return workbench().baseline() ? tr("Baseline → now") : tr("Nothing to compare yet");
    return tr("Design → %1").arg(toQt(entryTitle(valueAt(workbench().design(), "variants." + variant))));
}

std::string CompareView::chosenVariantIn(const Value& design) const {
    return findItem(design["variants"], m_chosenVariant) == none ? "" : m_chosenVariant;
}

void CompareView::noteChoices(const Results& results, ReviewChoices& choices) {
    choices.comparedVariant = chosenVariantIn(results.question.design);
}

StudyView::Work CompareView::prepare(const Results& results) {
    const Question& asked = results.question;
    const Value& variants = asked.design["variants"];
    std::string variant = chosenVariantIn(asked.design);
    if (variant.empty() && !asked.baseline) variant = asked.variant.empty() ? entryName(variants.at(0)) : asked.variant;
    m_sides->showChoice({choiceText(variant), variant});
    m_sides->setEnabled(asked.baseline || !variant.empty());
    m_save->setEnabled(asked.baseline && !changesBetween(*asked.baseline, asked.design).empty());
    return [variant](const Study& study) {
        const std::optional<CompareSides> sides =
            variant.empty() ? sidesOf(study.results) : sidesOfVariant(study.results, variant);
        return Answer{sides ? compareChart(study, *sides) : nullptr,
                      {},
                      sides ? QString()
                            : tr("Pin the design as a baseline, and then edit it: what each edit does shows here.")};
    };
}

void CompareView::saveEditsAsVariant() {
    const Value design = workbench().design();
    if (!workbench().baseline()) return;
    const std::string name = uniqueName(design, "variants", "edits");
    try {
        // Checked first, since another variant or a check may speak of something that the baseline lacks.
        const CheckedDesign saved(withEditsAsVariant(*workbench().baseline(), design, name));
        m_chosenVariant = name;
        workbench().document().edit(saved.value(), tr("Save edits as variant"));
        workbench().select("variants." + name);
    } catch (const DesignError& error) {
        showNote(
            tr("The edits stay in the design. As a variant they would cause: %1").arg(problemsText(error.problems())),
            Look::Bad);
    }
}

} // namespace buffsmith
