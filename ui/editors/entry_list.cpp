#include "ui/editors/entry_list.h"

#include "engine/edit/arrange.h"
#include "engine/edit/first_values.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/editors/entry_form.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/formula_text.h"
#include "ui/editors/menus.h"
#include "ui/editors/places.h"
#include "ui/editors/row_list.h"

#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

namespace buffsmith {
namespace {

constexpr int cardTitleWidth = 108;

} // namespace

EntryCard::EntryCard(Draft& draft, std::string path, Kind kind)
    : Editor(draft, std::move(path)), m_kind(kind), m_title(new ShortButton), m_sentence(newParagraph(" ")),
      m_problems(newParagraph()) {
    QHBoxLayout* head = newRow(nullptr, 2);
    if (findField(kind, "off"))
        head->addWidget(new FlagField(draft, pathOf("off"), FlagField::Sense::Unmuted), 0, Qt::AlignTop);
    head->addWidget(m_title, 0, Qt::AlignTop);
    m_title->setFixedSize(findField(kind, "name") ? cardTitleWidth : ShortButton::arrowWidth, signButtonSize);
    m_sentence->setContentsMargins(2, 3, 0, 0);
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    head->addWidget(m_sentence, 1);
    head->addWidget(withMenu(newItemMenuButton(), [this](QMenu& menu) { fillMenu(menu); }), 0, Qt::AlignTop);
    QVBoxLayout* column = newColumn(this, 4);
    column->addLayout(head);
    column->addWidget(m_problems);
    m_title->setObjectName("open");
    setFocusProxy(m_title);
    connect(m_title, &QToolButton::clicked, this, &EntryCard::toggle);
}

void EntryCard::toggle() {
    m_isOpen = !m_isOpen;
    refresh();
}

void EntryCard::fillMenu(QMenu& menu) {
    menu.addAction(tr("Duplicate"), this, [this] {
        const Value& design = draft().design();
        draft().edit(duplicated(design, path()).design, tr("Duplicate %1").arg(pathInWords(design, path())));
    });
    addItemActions(menu, draft(), path(), tr("Delete"));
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
    m_title->showTitle(title, showsForm);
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

void EntryCard::mouseReleaseEvent(QMouseEvent* event) {
    event->ignore();
    if (enclosing<RowList>(this)->isBeingClicked() && m_sentence->geometry().contains(event->pos())) toggle();
}

EntryList::EntryList(Draft& draft, std::string path, const Field& field)
    : ListEditor(draft, std::move(path)), m_kind(field.kind),
      m_rows(newItemRows([this](const std::string& item) { return new EntryCard(this->draft(), item, m_kind); })) {}

EntryCard* EntryList::cardAt(std::size_t index) const {
    return static_cast<EntryCard*>(m_rows->row(std::to_string(index)));
}

void EntryList::sync() {
    const Value before = std::exchange(m_entries, value());
    // Cards stay where they are while their entries move, so which are open, and which has the focus, has to follow.
    std::vector<bool> wasOpen;
    std::optional<std::size_t> focused;
    while (const EntryCard* card = cardAt(wasOpen.size())) {
        if (card->isAncestorOf(window()->focusWidget())) focused = wasOpen.size();
        wasOpen.push_back(card->isOpen());
    }
    m_rows->setCount(m_entries.items().size());
    for (std::size_t index = 0; EntryCard* card = cardAt(index); ++index) {
        if (m_entries.at(index) == before.at(index)) continue;
        const auto was =
            static_cast<std::size_t>(std::ranges::find(before.items(), m_entries.at(index)) - before.items().begin());
        // One that is still where it was has been copied, not moved.
        if (was >= wasOpen.size() || m_entries.at(was) == before.at(was)) continue;
        card->setOpen(wasOpen[was]);
        if (was == focused) card->setFocus();
    }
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
        addStatActions(menu, draft(),
                       [this](const Value& design, const std::string& stat) { addModifier(design, stat); });
    } else if (m_kind == Kind::ScenarioUnit && !draft().design()["units"].items().empty()) {
        for (const Value& unit : draft().design()["units"].items())
            menu.addAction(withoutMnemonic(toQt(entryTitle(unit))), this, [this, name = entryName(unit)] {
                addItem(draft(), draft().design(), path(), newScenarioUnit(draft().design(), path(), name), "team");
            });
    } else {
        menu.addAction(tr("New %1").arg(translated(infoOf(m_kind).noun)), this, &EntryList::addPlain);
        if (m_kind == Kind::Trigger) addPresetActions(menu, draft(), outerPath(path()), Preset::Group::Trigger);
    }
}

void EntryList::addAction(const Field& verb) {
    showAdded(draft(), withNewAction(draft().design(), path(), verb.name), path(), verb.name);
}

void EntryList::addModifier(const Value& design, const std::string& stat) {
    const std::string source = m_kind == Kind::UnitModifier ? newSourceName(value(), stat) : "";
    addItem(draft(), design, path(), withFreeKey(value(), neutralModifier(design, stat, source)), "value");
}

void EntryList::addPlain() {
    showAdded(draft(), withNewEntry(draft().design(), path()).design, path(), infoOf(m_kind).fields.front().name);
}

} // namespace buffsmith
