#include "ui/editors/entry_page.h"

#include "engine/design/json.h"
#include "engine/edit/arrange.h"
#include "engine/edit/field_values.h"
#include "engine/edit/item_path.h"
#include "engine/edit/uses.h"
#include "engine/edit/variant_steps.h"
#include "ui/document/entry_mime.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/adjustment_board.h"
#include "ui/editors/cursor_values.h"
#include "ui/editors/entry_form.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/field_row.h"
#include "ui/editors/places.h"
#include "ui/editors/stat_stack.h"
#include "ui/editors/text_field.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

namespace buffsmith {
namespace {

Kind kindOfPage(std::string_view path) {
    return path.empty() ? Kind::Design : findField(Kind::Design, firstSteps(path, 1))->kind;
}

FormPlan planOfPage(Kind kind) {
    FormPlan plan{.leftOut = {"name", "off"}};
    if (kind == Kind::Unit) {
        plan.first = {"abilities", "triggers", "effects", "tags"};
        plan.folded = {"stats", "modifiers", "adjustments", "label"};
    } else if (kind == Kind::Effect) {
        plan.first = {"duration", "modifiers", "stacking", "period", "on_tick"};
    } else if (kind == Kind::Design) {
        // The library has the lists; here they are for reordering and repair.
        plan = {.leftOut = {"name"}, .folded = {"$schema", "format"}};
        for (const Field& field : infoOf(kind).fields)
            if (field.kind != Kind::None) plan.folded.push_back(field.name);
    }
    return plan;
}

} // namespace

std::string EntryPage::pathFor(const Value& design, std::string_view place) {
    const std::string_view list = firstSteps(place, 1);
    const Field* field = findField(Kind::Design, list);
    if (!field || !fitsField(design[list], *field)) return {};
    if (field->kind == Kind::Stage) return std::string(list);
    const std::string_view entry = firstSteps(place, 2);
    return std::string(field->type == FieldType::Entries && valueAt(design, entry).isObject() ? entry : "");
}

EntryPage::EntryPage(Draft& draft, std::string path)
    : Editor(draft, std::move(path)), m_kind(kindOfPage(this->path())), m_caption(new ShortLabel(Look::Faint)),
      m_sentence(newParagraph()), m_guidance(newParagraph()), m_variantRemark(newParagraph({}, Look::Warning)),
      m_nameProblems(newParagraph()) {
    QVBoxLayout* column = newColumn(this, 8);
    column->setContentsMargins(12, 8, 12, 12);
    column->addLayout(newHeading());
    column->addWidget(m_nameProblems);
    column->addWidget(m_sentence);
    column->addWidget(m_guidance);
    column->addWidget(m_variantRemark);
    addBody();
    column->addStretch(1);
    setAcceptDrops(true);
}

QLayout* EntryPage::newHeading() {
    QHBoxLayout* heading = newRow(nullptr, 2);
    if (findField(m_kind, "off")) heading->addWidget(new FlagField(draft(), pathOf("off"), FlagField::Sense::Unmuted));
    if (const Field* field = findField(m_kind, "name")) {
        auto* name = static_cast<TextField*>(newFieldEditor(draft(), pathOf("name"), *field));
        setLook(name->line(), Look::Title);
        name->line()->setPlaceholderText(tr("Untitled"));
        name->line()->setAccessibleName(translated(field->label));
        name->line()->setToolTip(translated(field->help));
        heading->addWidget(name, 1);
    } else {
        heading->addWidget(newLabel(translated(findField(Kind::Design, "stages")->label), Look::Title), 1);
    }
    m_caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_caption->setMaximumWidth(220);
    heading->addWidget(m_caption);
    return heading;
}

void EntryPage::addBody() {
    auto* column = static_cast<QVBoxLayout*>(layout());
    if (m_kind == Kind::Stage)
        return column->addWidget(new FieldRow(draft(), path(), *findField(Kind::Design, path())));
    if (m_kind == Kind::Unit) {
        column->addWidget(new StatStack(draft(), path()));
        QHBoxLayout* sides = newRow(nullptr, 10);
        for (const char* side : {"source", "target"}) sides->addWidget(new AdjustmentColumn(draft(), path(), side), 1);
        column->addSpacing(4);
        column->addLayout(sides);
    }
    column->addWidget(new EntryForm(draft(), path(), m_kind, planOfPage(m_kind)));
}

QString EntryPage::caption() const {
    const CursorValues& values = draft().values();
    if (m_kind == Kind::Stage) return {};
    if (m_kind != Kind::Unit || !values.rules) return translated(infoOf(m_kind).noun);
    if (draft().runner().isStale()) return tr("last good values");
    const QString time = QString::number(values.time, 'f', 1);
    const QString moment = values.isAlone                        ? tr("values outside the fight")
                           : values.isGone                       ? tr("%1, gone by %2 s").arg(toQt(values.member), time)
                           : values.member == entryName(value()) ? tr("values at %1 s").arg(time)
                                                                 : tr("%1 at %2 s").arg(toQt(values.member), time);
    const std::string& variant = draft().workbench().variant();
    return variant.empty() ? moment : tr("%1, with %2").arg(moment, toQt(variant));
}

/// How the entry comes to matter in a fight, where nothing else on its page says so.
QString EntryPage::guidance() {
    if (m_kind == Kind::Pool)
        return entryName(value()) == "health"
                   ? tr("Every unit has this pool. Damage drains it, and at 0 the unit dies.")
                   : tr("Every unit has this pool. Damage drains only the one named health.");
    if (m_kind != Kind::Unit && m_kind != Kind::Effect && m_kind != Kind::Adjustment) return {};
    QStringList replaced;
    for (const auto& [stat, base] : draft().values().basesOfScenario.members())
        replaced << toQt(stat) + " = " + toQt(asTyped(base));
    if (m_kind == Kind::Unit && !replaced.isEmpty())
        return tr("The scenario gives it other bases: %1").arg(replaced.join(translated(", ")));
    m_wasUsed = m_wasUsed || !usesOf(draft().design(), std::vector{path()}).empty();
    if (m_wasUsed) return {};
    if (m_kind == Kind::Unit) return tr("It is in no fight yet. Add it under Units on a scenario's page.");
    return m_kind == Kind::Effect ? tr("Nothing applies it yet. Add Apply effect to a unit's ability or trigger, or "
                                       "put it under Starts with.")
                                  : tr("Nothing carries it yet. Add it on the page of a unit or an effect.");
}

/// The page shows the design, so editing a field that the chosen variant changes would seem to do nothing.
QString EntryPage::variantRemark() const {
    const Value& design = draft().design();
    const int chosen = findItem(design["variants"], draft().workbench().variant());
    if (chosen < 0 || path().empty()) return {};
    const Value& variant = design["variants"].at(chosen);
    const std::string page = pathByName(design, path());
    // "Value" alone would not say of which.
    const auto isOfModifier = [](std::string_view field) {
        return outerPath(outerPath(field)).ends_with(".modifiers");
    };
    QStringList changed;
    for (const VariantStep& step : stepsOf(design, variant))
        if (step.leadsSomewhere && isWithin(pathByName(step.before, step.path), page))
            changed << pathInWords(step.before, step.path).section(" › ", isOfModifier(step.path) ? -2 : -1);
    changed.removeDuplicates();
    if (changed.isEmpty()) return {};
    return tr("The results are of the variant %1, which has its own: %2")
        .arg(toQt(entryTitle(variant)), changed.join(translated(", ")));
}

void EntryPage::sync() {
    const QString label = fontMetrics().elidedText(toQt(value()["label"].text()), Qt::ElideRight, 100);
    m_caption->showText(label.isEmpty() ? caption() : label + " · " + caption());
    if (m_kind == Kind::Stage) return;
    // A unit has no sentence, and its note is at the far end of a long page.
    showText(m_sentence,
             toQt(m_kind == Kind::Unit ? value()["note"].text()
                                       : translatedSentence(Place(draft().design(), path()).entry()).whole));
    showText(m_guidance, guidance());
    showText(m_variantRemark, variantRemark());
    Problems problems = draft().problemsAt(pathOf("name"));
    // A repeated name is a problem of the list.
    for (const Problem& problem : path().empty() ? Problems() : draft().problemsAt(outerPath(path())))
        if (problem.cause.arguments == std::vector{entryName(value())}) problems.push_back(problem);
    showProblems(m_nameProblems, problems);
}

Value EntryPage::withDropped(const QDropEvent& event) const {
    return withCarried(draft().design(), path(), event.mimeData()->data(entryMimeType).toStdString());
}

void EntryPage::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(withDropped(*event) != draft().design());
}

void EntryPage::dropEvent(QDropEvent* event) {
    const QString dropped = QString::fromUtf8(event->mimeData()->data(entryMimeType)).section('.', -1);
    draft().edit(withDropped(*event), Draft::tr("Attach %1").arg(dropped));
    event->accept();
}

} // namespace buffsmith
