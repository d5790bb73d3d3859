#include "ui/window/param_slider.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "ui/document/qt_text.h"
#include "ui/editors/formula_text.h"
#include "ui/editors/parts.h"
#include "ui/window/library_model.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolTip>
#include <cmath>

namespace buffsmith {
namespace {

constexpr int numberWidth = 58;
constexpr int numberPadding = 18;
constexpr double mostNotches = 1'000'000;

/// 0.3, not 0.30000000000000004.
double withoutDust(double number, double step) {
    return std::abs(number) < step * 1e-9 ? 0 : QString::number(number, 'g', 12).toDouble();
}

} // namespace

ParamSlider::ParamSlider(Workbench& workbench, std::size_t place, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_place(place), m_title(new ShortLabel), m_number(new QLineEdit),
      m_slider(new QSlider(Qt::Horizontal)) {
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLook(m_number, Look::Flat);
    m_number->setAlignment(Qt::AlignRight);

    QFont strong;
    strong.setWeight(QFont::DemiBold);
    m_number->setFont(strong);
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_slider->installEventFilter(this);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_number, 0, 1);
    grid->addWidget(m_slider, 1, 0, 1, 2);

    connect(m_number, &QLineEdit::editingFinished, this, &ParamSlider::commitTyping);
    // Undo then belongs to the design again, not to the text.
    connect(m_number, &QLineEdit::returnPressed, m_slider, qOverload<>(&QWidget::setFocus));
    connect(m_slider, &QSlider::valueChanged, this, [this](int notch) {
        setValue(std::min(withoutDust(m_low + notch * m_step, m_step), m_high), QString("param %1").arg(m_place));
    });
    for (const auto signal : {&QSlider::sliderPressed, &QSlider::sliderReleased})
        connect(m_slider, signal, &workbench.document(), &Document::endGesture);
}

const Value& ParamSlider::changesOfVariant() const {
    const Value& variants = m_workbench.design()["variants"];
    return variants.at(findItem(variants, m_workbench.variant()))["set"];
}

std::string ParamSlider::keyInVariant() const {

    const std::string& name = entryName(param());
    for (const std::string& key : {name, "params." + name + ".value", "params." + std::to_string(m_place) + ".value"})
        if (changesOfVariant()[key].isNumber()) return key;
    return {};
}

double ParamSlider::value() const {
    const std::string key = keyInVariant();

    return (key.empty() ? param()["value"] : changesOfVariant()[key]).number();
}

void ParamSlider::setValue(double value, const QString& gesture) {
    const std::string key = keyInVariant();
    const std::string path =
        key.empty() ? "params." + std::to_string(m_place) + ".value" : "variants." + m_workbench.variant() + ".set";
    m_workbench.document().set(path, key.empty() ? Value(value) : changesOfVariant().with(key, value),
                               tr("Change %1").arg(toQt(entryTitle(param()))), gesture);
}

void ParamSlider::commitTyping() {
    if (!m_number->isModified()) return;
    m_number->setModified(false);
    const QString typed = withAsciiSigns(m_number->text());
    if (const std::optional<double> number = numberFromText(withoutThousands(typed).toStdString())) {
        setValue(*number, {});
    } else {
        QToolTip::showText(m_number->mapToGlobal(QPoint()),
                           plainToolTip(tr("Not changed: %1 is not a number like 1500, 1.5 or 20%.").arg(typed)));
    }
    refresh();
}

void ParamSlider::refresh() {
    const double number = value();
    const Value shape = param().without("value");
    if (std::exchange(m_shape, shape) != shape || number < m_low || number > m_high) {
        fitRange();
        m_number->setModified(false);
        setToolTip(toolTipOfEntry(shape));
        for (QWidget* field : std::initializer_list<QWidget*>{m_number, m_slider})
            field->setAccessibleName(toQt(entryTitle(shape)));
    }
    showTitle();
    const QString text = toQt(exactNumber(number));
    if (!m_number->isModified() && text != m_number->text()) {
        m_number->setText(text);
        m_number->setCursorPosition(0);
    }
    // A number that is cut short would read as a smaller one.
    m_number->setFixedWidth(std::max(numberWidth, m_number->fontMetrics().horizontalAdvance(text) + numberPadding));
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(static_cast<int>(std::clamp(std::round((number - m_low) / m_step), 0.0, mostNotches)));
}

void ParamSlider::fitRange() {
    constexpr double farthest = 1e300;
    const double number = std::clamp(value(), -farthest, farthest);
    const double reach = number == 0 ? 1 : std::abs(number);
    m_low = std::clamp(param()["min"].number(number < 0 ? -2 * reach : 0), -farthest, number);
    m_high = std::clamp(param()["max"].number(number < 0 ? 0 : 2 * reach), number, farthest);
    const double span = m_high - m_low > 1 / farthest ? m_high - m_low : 1;
    const double given = param()["step"].number();
    m_step = std::max(given > 0 ? given : std::pow(10, std::floor(std::log10(span / 50))), span / mostNotches);
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, static_cast<int>(std::ceil((m_high - m_low) / m_step - 1e-9)));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
}

void ParamSlider::showTitle() {
    const bool isOfVariant = !keyInVariant().empty();
    setLook(m_title, isOfVariant ? Look::Warning : Look::Plain);
    m_title->setToolTip(isOfVariant ? tr("The chosen variant sets this, so the slider changes the variant.")
                                    : QString());
    m_title->setText(toQt(entryTitle(param())));
}

bool ParamSlider::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) m_workbench.document().endGesture();
    if (event->type() != QEvent::Wheel || m_slider->hasFocus()) return QWidget::eventFilter(watched, event);
    // Scrolling through the list must not change the design.
    event->ignore();
    return true;
}

} // namespace buffsmith
