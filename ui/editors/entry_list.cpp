#include "ui/editors/entry_list.h"

#include "engine/edit/arrange.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/editors/entry_form.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/first_values.h"
#include "ui/editors/formula_text.h"
#include "ui/editors/menus.h"
#include "ui/editors/places.h"
#include "ui/editors/row_list.h"

#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

namespace buffsmith {

EntryCard::EntryCard(Draft& draft, std::string path, Kind kind)
    : Editor(draft, std::move(path)), m_kind(kind), m_title(new ShortButton), m_sentence(newParagraph(" ")),
      m_problems(newParagraph()) {
    QHBoxLayout* head = newRow(nullptr, 2);
    if (findField(kind, "off"))
        head->addWidget(new FlagField(draft, pathOf("off"), FlagField::Sense::Unmuted), 0, Qt::AlignTop);
    head->addWidget(m_title, 0, Qt::AlignTop);
    m_title->setFixedSize(findField(kind, "name") ? 108 : 14, 22);
    m_sentence->setContentsMargins(2, 3, 0, 0);
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignTop);

    head->addWidget(m_sentence, 1);
    const auto fillMenu = [this, &draft](QMenu& menu) {
        menu.addAction(tr("Duplicate"), this, [this, &draft] {
            draft.edit(duplicated(draft.design(), this->path()).design,
                       tr("Duplicate %1").arg(pathInWords(draft.design(), this->path())));
        });
        addItemActions(menu, draft, this->path(), tr("Delete"), [this](std::size_t index) { emit movedTo(index); });
    };
    head->addWidget(withMenu(newItemMenuButton(), fillMenu), 0, Qt::AlignTop);
    QVBoxLayout* column = newColumn(this, 4);
    column->addLayout(head);
    column->addWidget(m_problems);
    m_title->setObjectName("open");
    setFocusProxy(m_title);
    connect(m_title, &QToolButton::clicked, this, [this] { setOpen(!m_isOpen); });
}

void EntryCard::setOpen(bool isOpen) {
    m_isOpen = isOpen;
    refresh();
}

void EntryCard::sync() {
    const Value& entry = value();
    const bool showsForm = m_isOpen && entry.isObject();
    if (showsForm && !m_form) {
        m_form = new EntryForm(draft(), path(), m_kind, {.leftOut = {"off"}});
        layout()->addWidget(m_form);
    }
    if (m_form) m_form->setVisible(showsForm);
    setLook(this, showsForm ? Look::Inset : Look::Plain);
    layout()->setContentsMargins(showsForm ? QMargins(7, 6, 7, 2) : QMargins());
    const QString title = toQt(entryTitle(entry));
    m_title->setText((showsForm ? "▾ " : "▸ ") + title);
    m_title->setToolTip(plainToolTip(title));
    const Place place(draft().design(), path());
    m_sentence->setText(entry.isObject() ? toQt(translatedSentence(place.entry()).whole) : textOfValue(entry));
    m_sentence->setToolTip(plainToolTip(toQt(entry["note"].text())));
    m_title->setAccessibleName(title + " " + m_sentence->text());
    setLook(m_sentence, title.isEmpty() && !entry["off"].isTrue() ? Look::Plain : Look::Faint);
    showProblems(m_problems, showsForm ? Problems() : draft().problemsWithin(path()));
}

void EntryCard::unfold(const std::string&) {
    m_isOpen = true;
}

void EntryCard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && m_sentence->geometry().contains(event->pos())) setOpen(!m_isOpen);
}

EntryList::EntryList(Draft& draft, std::string path, const Field& field)
    : ListEditor(draft, std::move(path)), m_kind(field.kind),
      m_rows(new RowList(4, [this](const std::string& key) { return newCard(key); })) {
    newColumn(this, 0)->addWidget(m_rows);
}

QWidget* EntryList::newCard(const std::string& key) {
    auto* card = new EntryCard(draft(), pathOf(key), m_kind);
    // Cards stay where they are and their entries move, so which of them is open has to follow.
    connect(card, &EntryCard::movedTo, this, [this, card](std::size_t index) {
        auto* other = qobject_cast<EntryCard*>(m_rows->row(std::to_string(index)));
        if (!other) return;
        const bool wasOpen = card->isOpen();
        card->setOpen(other->isOpen());
        other->setOpen(wasOpen);
        other->setFocus();
    });
    return card;
}

void EntryList::sync() {
    m_rows->setCount(value().items().size());
}

void EntryList::unfold(const std::string& place) {
    if (place.size() <= path().size()) return;
    const int index = findItem(value(), splitPath(std::string_view(place).substr(path().size() + 1)).front());
    if (index >= 0) m_rows->extendTo(static_cast<std::size_t>(index));
}

void EntryList::fillAddMenu(QMenu& menu) {
    if (m_kind == Kind::Action) {
        for (const Field& verb : infoOf(m_kind).fields)
            if (verb.is(Field::Verb))
                menu.addAction(translated(verb.label), this, [this, &verb] { addAction(verb); })
                    ->setToolTip(translated(verb.help));
    } else if (m_kind == Kind::EffectModifier || m_kind == Kind::UnitModifier) {
        addStatActions(menu, draft(), [this](const Value& design, const std::string& stat) {
            const std::string source = m_kind == Kind::UnitModifier ? freeSource(value(), stat) : "";
            addItem(draft(), design, path(), withFreeKey(value(), neutralModifier(design, stat, source)), "value");
        });
    } else if (m_kind == Kind::ScenarioUnit && !draft().design()["units"].items().empty()) {
        for (const Value& unit : draft().design()["units"].items())
            menu.addAction(withoutMnemonic(toQt(entryTitle(unit))), this,
                           [this, name = entryName(unit)] { addScenarioUnit(name); });
    } else {
        menu.addAction(tr("New %1").arg(translated(infoOf(m_kind).noun)), this, &EntryList::addPlain);
        if (m_kind == Kind::Trigger) addPresetActions(menu, draft(), outerPath(path()), Preset::Group::Trigger);
    }
}

void EntryList::showAdded(const Value& design, std::string_view field) {
    const std::string added = pathOf(value().items().size());
    draft().edit(design, Draft::tr("Add to %1").arg(pathInWords(design, path())));
    emit draft().placeWanted(pathInside(added, field));
}

void EntryList::addAction(const Field& verb) {
    const Value design = withItem(draft().design(), path(), std::string::npos, Value::Object()).design;
    showAdded(withVerb(design, pathOf(value().items().size()), verb.name), verb.name);
}

void EntryList::addScenarioUnit(const std::string& unit) {
    const std::string name = uniqueName(draft().design(), path(), unit);
    const Value design = withNewEntry(draft().design(), path()).design;
    const std::string added = pathOf(value().items().size());
    const Value entry = valueAt(design, added).with("unit", unit);
    showAdded(withValue(design, added, name == unit ? entry.without("name") : entry.with("name", name)), "team");
}

void EntryList::addPlain() {
    showAdded(withNewEntry(draft().design(), path()).design, infoOf(m_kind).fields.front().name);
}

} // namespace buffsmith
