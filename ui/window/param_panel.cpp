#include "ui/window/param_panel.h"

#include "engine/design/path.h"
#include "ui/theme/style.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace buffsmith {

ParamPanel::ParamPanel(Workbench& workbench, QWidget* parent)
    : QFrame(parent), m_workbench(workbench),
      m_hint(newLabel(tr("Make any number a parameter, and its slider appears here."), Look::Faint)),
      m_column(new QVBoxLayout) {
    setLook(this, Look::Card);
    m_hint->setWordWrap(true);
    m_column->setSpacing(6);
    auto* content = new QWidget;
    auto* outer = new QVBoxLayout(content);
    outer->setContentsMargins(10, 8, 8, 6);
    outer->addWidget(newLabel(tr("Parameters"), Look::Heading));
    outer->addWidget(m_hint);
    outer->addLayout(m_column);
    outer->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(content);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(1, 2, 1, 2);
    frame->addWidget(scroller);

    connect(&workbench, &Workbench::inputsChanged, this, &ParamPanel::followDesign);
    followDesign();
}

void ParamPanel::commitTyping() {
    for (ParamSlider* slider : m_sliders) slider->commitTyping();
}

void ParamPanel::followDesign() {
    const Value& params = m_workbench.design()["params"];
    const Value& variants = m_workbench.design()["variants"];
    const Value::List shown{params, variants.at(findItem(variants, m_workbench.variant()))};
    if (std::exchange(m_shown, shown) == shown) return;

    const std::size_t count = params.items().size();
    while (m_sliders.size() < count)
        m_column->addWidget(m_sliders.emplace_back(new ParamSlider(m_workbench, m_sliders.size())));
    // Spare ones are kept, as one of them may be at work.
    for (std::size_t place = 0; place < m_sliders.size(); ++place) {
        m_sliders[place]->refresh();
        m_sliders[place]->setVisible(place < count);
    }
    m_hint->setVisible(count == 0);
}

} // namespace buffsmith
