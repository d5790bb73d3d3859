#include "ui/editors/formula_field.h"

#include "engine/design/resolve.h"
#include "engine/edit/arrange.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/cursor_values.h"
#include "ui/editors/formula_box.h"
#include "ui/editors/parts.h"

#include <QMenu>

namespace buffsmith {
namespace {

constexpr std::chrono::milliseconds typingPause(600);

/// `bleed_duration`, `boss_armor`
std::string paramNameFor(const Value& design, const std::string& path) {
    const Place place(design, path);
    const Entry* named = &place.entry();
    while (named->parent && named->name().empty()) named = named->parent;
    const std::string& stat = place.entry()["stat"].text();
    return named->name() + "_" + (stat.empty() ? std::string(splitPath(path).back()) : stat);
}

bool isSignedPercentage(const QString& text) {
    const QString bare = text.trimmed();
    return (bare.startsWith('+') || bare.startsWith('-')) && bare.endsWith('%') && numberFromText(bare.toStdString());
}

/// Whether it is the value of a modifier for which 1 means no change, so that +20% must mean 1.2.
bool holdsFactor(const Value& design, const std::string& path) {
    const Value& entry = valueAt(design, outerPath(path));
    const std::string& stat = entry[entry.has("set_modifier") ? "set_modifier" : "stat"].text();
    const std::string& fold = valueAt(design["stats"], stat)["fold"].text();
    return path.ends_with(".value") && (fold == "multiply" || fold == "add_factors");
}

} // namespace

FormulaField::FormulaField(Draft& draft, std::string path, const Field& field, Shape shape)
    : TypedField(draft, std::move(path)), m_field(field), m_shape(shape),
      m_box(new FormulaBox([this](const QString& typed) {
          return m_field.type == FieldType::Number ? Completions()
                                                   : completionsAfter(typed, scope(), this->draft().names());
      })),
      m_present(newLabel({}, Look::Faint)), m_problems(newParagraph({}, Look::Bad)) {
    QHBoxLayout* row = newRow();
    row->addWidget(m_box, 1);
    row->addWidget(m_present);
    if (field.is(Field::Seconds)) row->addWidget(newLabel(tr("s"), Look::Faint));
    QVBoxLayout* column = newColumn(this, 2);
    column->addLayout(row);
    column->addWidget(m_problems);
    setFocusProxy(m_box);
    if (shape == Shape::Compact) {
        setLook(m_box, Look::Flat);
        m_box->keepToOneLine();
        m_box->setTextAlignment(Qt::AlignRight);
    }
    m_box->setWholeNumbers((field.type == FieldType::FixedFormula && !field.is(Field::Seconds)) ||
                           field.name == "fights" || field.name == "stacks");
    m_box->setDefaultText(textOfValue(field.byDefault));
    m_box->setToolTip(tr("Drag a number to change it. Right-click it to make it a parameter."));
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &FormulaField::commitTyping);
    connect(m_box, &FormulaBox::edited, this, &FormulaField::noteTyping);
    connect(m_box, &FormulaBox::stepped, this, [this] {
        startTyping();
        commitTyping();
    });
    connect(m_box, &FormulaBox::finished, this, &FormulaField::finish);
    connect(m_box, &FormulaBox::cancelled, this, &FormulaField::cancelTyping);
    connect(m_box, &FormulaBox::menuOpening, this, &FormulaField::fillMenu);
}

void FormulaField::sync() {
    TypedField::sync();
    if (&m_field == findField(Kind::Stacking, "max"))
        m_box->setDefaultText(valueAt(draft().design(), outerPath(path()))["per"].text() == "application" ? "none"
                                                                                                          : "1");
    showPresentValue();
    if (isTyping()) return;
    const Problems problems = draft().problemsAt(path());
    m_box->underline(problems);
    showProblems(m_problems, problems);
}

void FormulaField::showPresentValue() {
    const QString text = m_box->toPlainText();
    const std::optional<double> number = numberFromText(text.toStdString());
    const CursorValues& values = draft().values();
    const auto present = values.formulas.find(path());
    QString shown;
    if (m_field.type == FieldType::Number && number && text.contains('%')) {
        shown = "= " + toQt(exactNumber(*number));
        m_present->setToolTip(tr("This field holds a plain number, so the percentage is kept as this one."));
    } else if (m_shape == Shape::Full && !number && value().isText() && present != values.formulas.end() &&
               !hasErrors(draft().problemsAt(path()))) {
        shown = "= " + toQt(readableNumber(present->second));
        m_present->setToolTip(plainToolTip(tr("For %1 at the time cursor").arg(toQt(values.member))));
    }
    buffsmith::showText(m_present, shown);
    m_present->setEnabled(!draft().runner().isStale());
}

void FormulaField::showText(const QString& text) {
    m_box->showText(text);
}

Value FormulaField::typedValue() const {
    const QString text = withoutThousands(m_box->toPlainText());
    if (isSignedPercentage(text) && holdsFactor(draft().design(), path()))
        return QString("1 %1 %2").arg(text.trimmed().front()).arg(text.trimmed().mid(1).trimmed()).toStdString();
    return valueOfText(m_field.is(Field::Seconds) ? withoutSeconds(text) : text, m_field.type);
}

void FormulaField::storeTyped() {
    m_pause.stop();
    setValue(typedValue(), true);
}

Scope FormulaField::scope() const {
    return scopeOf(Place(draft().design(), path()).entry(), m_field);
}

Problems FormulaField::problemsOfTyped() {
    const Value typed = typedValue();
    if (!typed.isText() || m_field.allowsWord(typed.text())) return {};
    if (m_field.type == FieldType::Number) return {{.cause = message("expected a number")}};
    Problems problems;
    resolveFormula(withoutThousands(m_box->toPlainText()).toStdString(), scope(), draft().names(), problems);
    return problems;
}

void FormulaField::noteTyping() {
    startTyping();
    showPresentValue();
    const Problems problems = problemsOfTyped();
    m_box->underline(problems);
    showProblems(m_problems, problems);
    hasErrors(problems) || typedValue().isNull() ? m_pause.stop() : m_pause.start();
}

void FormulaField::finish() {
    commitTyping();
    draft().endGesture();
}

void FormulaField::fillMenu(QMenu& menu, std::optional<TextSpan> number) {
    if (m_field.type == FieldType::Number || draft().isOfVariant()) return;
    menu.addAction(tr("Make it a parameter"), this, [this, number] { makeParam(*number); })
        ->setEnabled(number.has_value());
}

void FormulaField::makeParam(TextSpan number) {
    finish();
    QString formula = m_box->toPlainText();
    const std::optional<double> amount = numberFromText(formula.mid(number.begin, number.length).toStdString());
    if (!amount || isRetired()) return;
    const Value& design = draft().design();
    const std::string name = uniqueName(design, "params", paramNameFor(design, path()));
    const Value param = Value::Object{{"name", name}, {"value", *amount}};
    formula.replace(number.begin, number.length, toQt(name));
    draft().edit(withValue(withItem(design, "params", std::string::npos, param).design, path(), formula.toStdString()),
                 tr("Make the parameter %1").arg(toQt(name)));
}

} // namespace buffsmith
