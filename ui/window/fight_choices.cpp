#include "ui/window/fight_choices.h"

#include "engine/design/path.h"
#include "ui/document/qt_text.h"
#include "ui/theme/style.h"
#include "ui/views/choices.h"

#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace buffsmith {
namespace {

std::vector<Choice> choicesAmong(const Value& list, std::vector<Choice> choices = {}) {
    constexpr int widestTitle = 170;
    const QFontMetrics metrics(QGuiApplication::font());
    for (const Value& entry : list.items())
        choices.push_back({metrics.elidedText(toQt(entryTitle(entry)), Qt::ElideRight, widestTitle), entryName(entry)});
    return choices;
}

} // namespace

FightChoices::FightChoices(Workbench& workbench, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_scenario(newChoice(tr("Scenario"), {})),
      m_variant(newChoice(tr("Variant"), {})), m_seed(new QSpinBox) {
    for (QComboBox* box : {m_scenario, m_variant}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(110);
    }
    m_seed->setRange(0, 999'999'999);
    m_seed->setKeyboardTracking(false);
    m_seed->setFixedWidth(64);
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setToolTip(tr("Another seed gives other luck; the same seed always gives the same fights."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{m_scenario, m_variant, m_seed}) {
        row->addSpacing(6);
        row->addWidget(newLabel(field->accessibleName(), Look::Faint));
        row->addWidget(field);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_scenario, &QComboBox::activated, this,
            [this] { m_workbench.setScenario(m_scenario->currentData().toString().toStdString()); });
    connect(m_variant, &QComboBox::activated, this,
            [this] { m_workbench.setVariant(m_variant->currentData().toString().toStdString()); });
    connect(m_seed, &QSpinBox::valueChanged, &workbench, &Workbench::setSeed);
    connect(&workbench, &Workbench::inputsChanged, this, &FightChoices::refresh);
    refresh();
}

void FightChoices::refresh() {
    const Value& scenarios = m_workbench.design()["scenarios"];
    const Value& variants = m_workbench.design()["variants"];
    setChoices(*m_scenario, choicesAmong(scenarios), std::max(0, findItem(scenarios, m_workbench.scenario())));
    setChoices(*m_variant, choicesAmong(variants, {{tr("As designed"), {}}}),
               findItem(variants, m_workbench.variant()) + 1);
    const QSignalBlocker quiet(m_seed);
    m_seed->setValue(static_cast<int>(m_workbench.seed()));
}

} // namespace buffsmith
