#include "ui/views/pickers.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "ui/editors/formula_text.h"
#include "ui/editors/parts.h"
#include "ui/studies/study.h"
#include "ui/studies/study_text.h"
#include "ui/views/choices.h"

#include <QSpinBox>
#include <QToolTip>

namespace buffsmith {
namespace {

/// Those that are not always 0, and last each time to kill and count of leaks, which a sweep may yet bring about.
Dropdown::Choices metricChoices(const SharedResults& results) {
    Dropdown::Choices choices;
    if (!results) return choices;
    const RuleSet& rules = *results->rules;
    Dropdown::Choices unseen;
    for (const Metric& metric : results->batch().metrics()) {
        // A team of one entry would only repeat it.
        if (metric.subject >= std::ssize(rules.groups) && !hasSeveralEntries(rules, metric.subject)) continue;
        const Moments moments = results->batch().moments(metric);
        const bool isSeen = moments.least() != 0 || moments.most() != 0;
        const bool mayCome =
            metric.measure == Measure::Ttk || metric.measure == Measure::Deaths || metric.measure == Measure::Leaks;
        if (isSeen || (mayCome && rules.healthPool != none))
            (isSeen ? choices : unseen).push_back({metricLabel(rules, metric), rules.nameOf(metric).text()});
    }
    choices.insert(choices.end(), unseen.begin(), unseen.end());
    return choices;
}

std::vector<Dial> dialsIfAny(const SharedResults& results) {
    return results ? dialsOf(*results->rules) : std::vector<Dial>();
}

bool leadsToNumber(const Value& design, const std::string& path) {
    try {
        return presentValueOf(design, {path}).has_value();
    } catch (const DesignError&) {
        return false;
    }
}

/// The tiles and charts show `12 s` and `1,500`, so that is how a target gets typed.
std::optional<double> numberAsShown(const QString& text) {
    return numberFromText(withoutSeconds(withoutThousands(withAsciiSigns(text).trimmed())).toStdString());
}

} // namespace

NumberBox::NumberBox(const QString& purpose) {
    setAccessibleName(purpose);
    setToolTip(purpose);
    setFixedWidth(58);
    setAlignment(Qt::AlignRight);
    setNumber(0);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        const double before = m_number;
        const std::optional<double> typed = numberAsShown(text());
        if (!typed)
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(tr("'%1' is not a number").arg(text())));
        setNumber(typed.value_or(before));
        if (m_number != before) emit numberEdited();
    });
}

void NumberBox::setNumber(double number) {
    m_number = number;
    setText(toQt(exactNumber(number)));
    setCursorPosition(0);
}

MetricPicker::MetricPicker(Workbench& workbench, Runner& runner)
    : m_list(new Dropdown([&runner] { return metricChoices(runner.results()); },
                          [this](const std::string& metric) {
                              m_chosen = metric;
                              emit changed();
                          })) {
    newRow(this)->addWidget(fittedChoice(m_list, tr("Metric"), 26));
    connect(&workbench.document(), &Document::wasReset, this, [this] { m_chosen.clear(); });
}

std::string MetricPicker::metricFor(const Results& results) {
    MetricName metric;
    try {
        metric = metricNamed(*results.rules, m_chosen);
    } catch (const DesignError&) {
        metric = metricNamed(*results.rules, results.usualMetric());
    }
    m_list->showChoice({metricTitle(*results.rules, metric), metric.text()});
    return metric.text();
}

DialPicker::DialPicker(Workbench& workbench, Runner& runner, Role role)
    : m_role(role), m_span(new QWidget), m_from(new NumberBox(tr("From"))), m_to(new NumberBox(tr("To"))),
      m_points(new QSpinBox) {
    const auto listDials = [this, &runner] {
        Dropdown::Choices choices;
        if (m_role == Role::AlsoSwept) choices.push_back({tr("No second number"), {}});
        for (const Dial& dial : dialsIfAny(runner.results()))
            choices.push_back({fieldTitle(runner.results()->rules->design.value(), dial.path), dial.path});
        return choices;
    };
    m_list = new Dropdown(listDials, [this, &runner](const std::string& path) {
        const std::vector<Dial> dials = dialsIfAny(runner.results());
        const auto found = std::ranges::find(dials, path, &Dial::path);
        choose(found == dials.end() ? std::nullopt : std::optional(*found));
        emit changed();
    });
    m_points->setRange(2, 201);
    m_points->setKeyboardTracking(false);
    m_points->setAccessibleName(tr("Points"));
    m_points->setToolTip(tr("Points"));
    QHBoxLayout* span = newRow(m_span, 4);
    for (QWidget* each : std::initializer_list<QWidget*>{m_from, newLabel("–", Look::Faint), m_to, m_points})
        span->addWidget(each);
    m_points->setVisible(role != Role::Solved);
    m_span->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    QHBoxLayout* row = newRow(this, 4);
    row->addWidget(
        fittedChoice(m_list, role == Role::AlsoSwept ? tr("Second number to vary") : tr("Number to vary"), 20));
    row->addWidget(m_span);
    choose(std::nullopt);
    connect(this, &DialPicker::changed, this, [this] { m_isChosen = true; });
    for (const NumberBox* end : {m_from, m_to}) connect(end, &NumberBox::numberEdited, this, &DialPicker::changed);
    connect(m_points, &QSpinBox::valueChanged, this, &DialPicker::changed);
    connect(&workbench.document(), &Document::wasReset, this, [this] { choose(std::nullopt); });
}

void DialPicker::choose(std::optional<Dial> dial) {
    m_path = dial ? dial->path : "";
    m_isChosen = false;
    m_span->setVisible(dial.has_value());
    if (!dial) return m_list->showChoice({m_role == Role::AlsoSwept ? tr("No second number") : "", {}});
    const QSignalBlocker quiet(m_points);
    m_from->setNumber(dial->from);
    m_to->setNumber(dial->to);
    const bool takesEveryOther = m_role == Role::AlsoSwept && dial->points % 2 == 1;
    m_points->setValue(static_cast<int>(takesEveryOther ? dial->points / 2 + 1 : dial->points));
}

std::optional<Dial> DialPicker::dialFor(const Results& results) {
    const Value& design = results.rules->design.value();
    const std::string& firstParam = entryName(design["params"].at(0));
    const bool hasBetter = !m_isChosen && m_role != Role::AlsoSwept && !firstParam.empty() && firstParam != m_path;
    if (hasBetter || !leadsToNumber(design, m_path)) {
        const std::vector<Dial> dials = m_role == Role::AlsoSwept ? std::vector<Dial>() : dialsOf(*results.rules);
        choose(dials.empty() ? std::nullopt : std::optional(dials.front()));
    }
    if (m_path.empty()) return std::nullopt;
    m_list->showChoice({fieldTitle(design, m_path), m_path});
    return Dial{m_path, m_from->number(), m_to->number(), static_cast<std::size_t>(m_points->value())};
}

} // namespace buffsmith
