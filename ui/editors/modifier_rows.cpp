#include "ui/editors/modifier_rows.h"

#include "engine/common/text.h"
#include "engine/edit/arrange.h"
#include "engine/edit/first_values.h"
#include "engine/edit/new_entry.h"
#include "ui/charts/palette.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/cursor_values.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/formula_field.h"
#include "ui/editors/menus.h"
#include "ui/editors/places.h"
#include "ui/editors/row_list.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>
#include <ranges>

namespace buffsmith {
namespace {

const Value& statNamed(const Draft& draft, const std::string& name) {
    return valueAt(draft.design()["stats"], name);
}

QString modifierInWords(const Value& stat, double value) {
    const std::string& fold = stat["fold"].text();
    if (fold == "multiply" || fold == "add_factors") return "× " + toQt(readableNumber(value));
    if (fold == "add") return (value < 0 ? "− " : "+ ") + statInWords(stat, std::abs(value));
    return statInWords(stat, value);
}

QString overruledInWords(const Value& stat) {
    const bool isByAge = stat[stat.has("same_key") ? "same_key" : "fold"].text() == "override";
    return isByAge ? ModifierRow::tr("loses to a newer one") : ModifierRow::tr("loses to a stronger one");
}

TextField* newFilingField(Draft& draft, const std::string& path, std::string_view field, TextField::Store store) {
    auto* editor = new TextField(draft, pathInside(path, field), std::move(store));
    setLook(editor->line(), Look::Flat);
    editor->line()->setPlaceholderText(field == "key" ? ModifierRow::tr("no key") : ModifierRow::tr("source"));
    editor->line()->setAccessibleName(translated(findField(Kind::UnitModifier, field)->label));
    editor->setSuggestions([&draft, editor] { return textsInUse(draft.names(), editor->path()); });
    return editor;
}

} // namespace

ShortLabel* newValueLabel(Look look) {
    auto* label = new ShortLabel(look);
    label->setObjectName("value");
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setFixedWidth(valueColumn);
    return label;
}

const StatDetail* detailOf(const Draft& draft, std::string_view stat) {
    const auto found = draft.values().stats.find(stat);
    return found == draft.values().stats.end() ? nullptr : &found->second;
}

QString statInWords(const Value& stat, double value) {
    return toQt(stat["show"].text() == "percent" ? readableNumber(value * 100, 4) + "%" : readableNumber(value));
}

ModifierGroup::ModifierGroup(Draft& draft, std::string unitPath, std::size_t first, std::string_view field)
    : Editor(draft, std::move(unitPath)), m_first(first), m_field(field), m_head(new QWidget), m_inUse(new QCheckBox),
      m_subtotal(newValueLabel(Look::Faint)),
      m_rows(new RowList(0, [this](const std::string& key) { return newMemberRow(key); })) {
    const auto rename = [this](const QString& typed) {
        if (typed.isEmpty() && m_field == "source") return;
        setInAll(m_field, typed.isEmpty() ? Value() : Value(typed.toStdString()), Draft::tr("Rename %1"));
    };
    QToolButton* add = newButton(field == "source" ? tr("+ key") : tr("+ source"), Look::Link);
    QToolButton* remove = newRemoveButton(tr("Remove with all its modifiers"));
    QHBoxLayout* head = newRow(m_head, 2);
    head->addWidget(m_inUse);
    head->addWidget(newFilingField(draft, modifierPath(first), field, rename), 1);
    for (QWidget* cell : std::initializer_list<QWidget*>{add, remove, m_subtotal}) head->addWidget(cell);
    QVBoxLayout* column = newColumn(this, 0);
    column->addWidget(m_head);
    column->addWidget(m_rows);

    m_inUse->setToolTip(tr("Untick to mute all its modifiers."));
    connect(m_inUse, &QCheckBox::clicked, this, [this] {
        const bool isMuting = m_inUse->checkState() == Qt::Unchecked;
        setInAll("off", isMuting ? Value(true) : Value(), isMuting ? tr("Mute %1") : tr("Unmute %1"));
    });
    connect(add, &QToolButton::clicked, this, &ModifierGroup::addMember);
    connect(remove, &QToolButton::clicked, this, &ModifierGroup::removeAll);
}

QWidget* ModifierGroup::newMemberRow(const std::string& key) {
    // No key stands for the one row of a source that shows no keys.
    if (!key.empty()) return new ModifierRow(draft(), modifierPath(std::stoul(key)), otherField());
    QToolButton* add = newButton(tr("+ key"), Look::Link);
    connect(add, &QToolButton::clicked, this, [this] { emit draft().placeWanted(modifierPath(m_first) + ".key"); });
    return new ModifierRow(draft(), modifierPath(m_first), m_field, add);
}

void ModifierGroup::unfold(const std::string& place) {
    if (place == modifierPath(m_first) + ".key") m_showsKeys = true;
}

std::vector<std::size_t> ModifierGroup::members() const {
    std::vector<std::size_t> found;
    const Value::List& all = value()["modifiers"].items();
    const Value& first = firstModifier();
    for (std::size_t index = m_first; index < all.size(); ++index)
        if (all[index]["stat"] == first["stat"] && all[index][m_field].text() == first[m_field].text())
            found.push_back(index);
    return found;
}

void ModifierGroup::sync() {
    RowList::Keys keys;
    std::size_t muted = 0;
    for (const std::size_t index : members()) {
        keys.push_back(std::to_string(index));
        muted += value()["modifiers"].at(index)["off"].isTrue() ? 1 : 0;
    }
    m_showsKeys = m_showsKeys || m_field == "key" || keys.size() > 1 || firstModifier().has("key");
    m_head->setVisible(m_showsKeys);
    m_rows->setContentsMargins(m_showsKeys ? 20 : 0, 0, 0, 0);
    m_rows->setKeys(m_showsKeys ? keys : RowList::Keys(1));
    m_inUse->setCheckState(muted == 0 ? Qt::Checked : muted == keys.size() ? Qt::Unchecked : Qt::PartiallyChecked);
    m_inUse->setTristate(m_inUse->checkState() == Qt::PartiallyChecked);
    showSubtotal();
}

void ModifierGroup::showSubtotal() {
    const Value& stat = statNamed(draft(), firstModifier()["stat"].text());
    const StatDetail* detail = detailOf(draft(), entryName(stat));
    if (!detail) return m_subtotal->clear();
    const std::vector<Subtotal>& all = m_field == "source" ? detail->bySource : detail->byKey;
    const auto own = std::ranges::find(all, firstModifier()[m_field].text(), &Subtotal::name);
    if (own == all.end()) return m_subtotal->clear();
    const std::optional<double> alone = own->withoutBase;
    m_subtotal->setText(alone ? modifierInWords(stat, *alone) : "→ " + statInWords(stat, own->value));
    m_subtotal->setToolTip(alone ? tr("Subtotal") : tr("The stat with only these modifiers"));
}

void ModifierGroup::setInAll(std::string_view field, const Value& given, const QString& description) {
    Value design = draft().design();
    for (const std::size_t index : members()) design = withValue(design, pathInside(modifierPath(index), field), given);
    draft().edit(design, description.arg(toQt(firstModifier()[m_field].text())));
}

void ModifierGroup::addMember() {
    const Value& design = draft().design();
    const Value& first = firstModifier();
    const std::string& stat = first["stat"].text();
    const Value modifier =
        m_field == "source"
            ? withFreeKey(value()["modifiers"],
                          neutralModifier(design, stat, first["source"].text(), tr("key").toStdString()))
            : neutralModifier(design, stat, newSourceName(value()["modifiers"], stat), first["key"].text());
    addItem(draft(), design, pathOf("modifiers"), modifier, otherField());
}

void ModifierGroup::removeAll() {
    Value design = draft().design();
    const std::vector<std::size_t> all = members();
    for (const std::size_t index : std::views::reverse(all)) design = withoutItem(design, modifierPath(index));
    draft().edit(design, Draft::tr("Delete %1").arg(toQt(firstModifier()[m_field].text())));
}

ModifierRow::ModifierRow(Draft& draft, std::string path, std::string_view field, QWidget* extra)
    : Editor(draft, std::move(path)), m_present(newValueLabel(Look::Plain)), m_remark(newParagraph()) {
    auto* amount =
        new FormulaField(draft, pathOf("value"), *findField(Kind::UnitModifier, "value"), FormulaField::Shape::Compact);
    QToolButton* remove = newRemoveButton(tr("Remove this modifier"));
    // Tab goes in the order in which the cells are added: from the name straight to the value.
    auto* row = new QGridLayout;
    row->setSpacing(2);
    row->addWidget(new FlagField(draft, pathOf("off"), FlagField::Sense::Unmuted), 0, 0);
    row->addWidget(newFilingField(draft, this->path(), field, {}), 0, 1);
    row->addWidget(amount, 0, 3);
    if (extra) row->addWidget(extra, 0, 2);
    row->addWidget(remove, 0, 4);
    row->addWidget(m_present, 0, 5);
    row->setColumnStretch(1, 1);
    row->setColumnStretch(3, 1);
    QVBoxLayout* column = newColumn(this, 0);
    column->addLayout(row);
    column->addWidget(m_remark);
    m_remark->setIndent(24);
    connect(remove, &QToolButton::clicked, this, [this, &draft] { draft.remove(this->path()); });
}

void ModifierRow::sync() {
    const Value& stat = statNamed(draft(), value()["stat"].text());
    const ModifierDetail* found = nullptr;
    if (const StatDetail* detail = detailOf(draft(), entryName(stat)))
        for (const ModifierDetail& each : detail->modifiers)
            if (each.path == path()) found = &each;
    const bool isMuted = value()["off"].isTrue();
    m_present->showText(isMuted ? tr("muted") : found ? modifierInWords(stat, found->value) : QString());
    m_present->setEnabled(!isMuted && found && !found->isOverruled && !draft().runner().isStale());
    Problems problems = draft().problemsWithin(path());
    std::erase_if(problems, [&](const Problem& problem) { return problem.path == pathOf("value"); });
    showProblems(m_remark, problems);
    if (!problems.empty() || !found || !found->isOverruled) return;
    setLook(m_remark, Look::Faint);
    showText(m_remark, overruledInWords(stat));
}

HeldRow::HeldRow(Draft& draft, std::string stat, std::size_t index)
    : Editor(draft, "(held)"), m_stat(std::move(stat)), m_index(index), m_swatch(new Swatch),
      m_source(newButton({}, Look::Link)), m_remark(new ShortLabel(Look::Faint)), m_value(newValueLabel(Look::Plain)) {
    QHBoxLayout* row = newRow(this, 4);
    row->setContentsMargins(0, 2, 0, 2);
    row->addWidget(m_swatch);
    row->addWidget(m_source);
    row->addWidget(m_remark, 1);
    row->addWidget(m_value);
    for (QWidget* slanted : std::initializer_list<QWidget*>{m_source, m_value}) {
        QFont italic = slanted->font();
        italic.setItalic(true);
        slanted->setFont(italic);
    }
    connect(m_source, &QToolButton::clicked, this, [this, &draft] { emit draft.placeWanted(m_origin); });
}

void HeldRow::sync() {
    const ModifierDetail& modifier = detailOf(draft(), m_stat)->modifiers[m_index];
    const Value& stat = statNamed(draft(), m_stat);
    m_origin = modifier.path;
    QStringList remarks;
    if (modifier.isOverruled) remarks.append(overruledInWords(stat));
    if (!modifier.counts()) remarks.append(tr("not active"));
    if (!modifier.effect) remarks.append(m_origin.empty() ? tr("set by an action") : tr("from the scenario"));
    if (modifier.effect) {
        const std::optional<double> left = modifier.effect->remaining;
        remarks.append(left ? tr("effect, %1 s left").arg(toQt(readableNumber(*left, 3))) : tr("effect"));
        if (modifier.effect->stacks > 1) remarks.append(tr("%1 stacks").arg(modifier.effect->stacks));
    }
    if (!modifier.key.empty()) remarks.append(tr("key %1").arg(toQt(modifier.key)));
    const QString source = modifier.effect ? labelOf(draft().design(), modifier.source) : toQt(modifier.source);
    m_swatch->showThing(draft().design(), modifier.source);
    m_source->setText(withoutMnemonic(fontMetrics().elidedText(source, Qt::ElideRight, 120)));
    m_source->setEnabled(!m_origin.empty());
    m_remark->showText(remarks.join(tr(", ")));
    m_value->showText(modifier.counts() ? modifierInWords(stat, modifier.value) : QString());
    m_value->setEnabled(!modifier.isOverruled && !draft().runner().isStale());
}

} // namespace buffsmith
