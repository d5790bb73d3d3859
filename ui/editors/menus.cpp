#include "ui/editors/menus.h"

#include "engine/edit/arrange.h"
#include "engine/edit/first_values.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/editors/parts.h"
#include "ui/editors/places.h"
#include "ui/theme/questions.h"

#include <QApplication>
#include <QMenu>

namespace buffsmith {
namespace {

QString usualSourceName() {
    return Draft::tr("gear");
}

bool hasPreset(const Value& design, const Preset& preset, const std::string& unitPath) {
    try {
        return withPreset(design, preset, unitPath) == design;
    } catch (const DesignError&) {
        return false;
    }
}

} // namespace

void addItemActions(QMenu& menu, Draft& draft, const std::string& path, const QString& deleteText) {
    const std::size_t index = std::stoul(std::string(splitLastStep(path).last));
    const std::size_t count = valueAt(draft.design(), outerPath(path)).items().size();
    menu.addAction(Draft::tr("Move up"), [&draft, path, index] { draft.move(path, index - 1); })->setEnabled(index > 0);
    menu.addAction(Draft::tr("Move down"), [&draft, path, index] { draft.move(path, index + 1); })
        ->setEnabled(index + 1 < count);
    menu.addSeparator();
    menu.addAction(deleteText, [&draft, path] { draft.remove(path); });
}

void applyPreset(Draft& draft, const std::string& unitPath, const Preset& preset) {
    const QString description = Draft::tr("Add %1").arg(translated(preset.title));
    try {
        draft.edit(withPreset(draft.design(), preset, unitPath), description);
    } catch (const DesignError& error) {
        tellOfFailure(QApplication::activeWindow(), Draft::tr("Not done: %1").arg(description), translated(error));
    }
}

void addPresetActions(QMenu& menu, Draft& draft, const std::string& unitPath, Preset::Group group) {
    if (outerPath(unitPath) != "units" || draft.isOfVariant()) return;
    menu.addSeparator();
    menu.addAction(Draft::tr("Presets"))->setEnabled(false);
    for (const Preset& preset : presets()) {
        if (preset.group != group) continue;
        QAction* action = menu.addAction(translated(preset.title),
                                         [&draft, unitPath, &preset] { applyPreset(draft, unitPath, preset); });
        const bool hasIt = hasPreset(draft.design(), preset, unitPath);
        action->setEnabled(!hasIt);
        action->setToolTip(hasIt ? Draft::tr("It has this already.") : translated(preset.help));
    }
}

void addAttachActions(QMenu& menu, Draft& draft, const std::string& listPath, Kind kind, const std::string& side) {
    const auto attach = [&draft, listPath](const Value& design, const std::string& name) {
        draft.edit(withItem(design, listPath, std::string::npos, name).design, Draft::tr("Attach %1").arg(toQt(name)));
    };
    const auto attachNew = [attach, side](const Value& design, const std::string& name) {
        attach(side.empty() ? design : withValue(design, "adjustments." + name + ".side", side), name);
    };
    if (!draft.isOfVariant())
        menu.addAction(kind == Kind::Effect ? Draft::tr("New effect") : Draft::tr("New adjustment"),
                       [&draft, kind, attachNew] { useNewEntry(draft, kind, attachNew); });
    const Value& carried = valueAt(draft.design(), listPath);
    const Entry root = Entry::root(draft.design());
    std::vector<Entry> offered = root.children(infoOf(kind).list);
    std::erase_if(offered, [&](const Entry& entry) {
        return findItem(carried, entry.name()) >= 0 || (!side.empty() && entry["side"].text() != side);
    });
    // A long list would push the presets off the screen.
    constexpr std::size_t mostInTheMenu = 10;
    QMenu* into = offered.size() > mostInTheMenu ? menu.addMenu(Draft::tr("From the library")) : &menu;
    for (const Entry& entry : offered)
        into->addAction(withoutMnemonic(toQt(entryTitle(*entry.value))),
                        [&draft, attach, name = entry.name()] { attach(draft.design(), name); })
            ->setToolTip(plainToolTip(toQt(translatedSentence(entry).whole)));
}

void addStatActions(QMenu& menu, Draft& draft, const UseEntry& use) {
    for (const Value& stat : draft.design()["stats"].items())
        if (stat.has("fold"))
            menu.addAction(withoutMnemonic(toQt(entryTitle(stat))),
                           [&draft, use, name = entryName(stat)] { use(draft.design(), name); });
    if (draft.isOfVariant()) return;
    menu.addSeparator();
    menu.addAction(Draft::tr("New stat"), [&draft, use] { useNewEntry(draft, Kind::Stat, use); });
}

void useNewEntry(Draft& draft, Kind kind, const UseEntry& use) {
    const Edited added = withNewEntry(draft.design(), infoOf(kind).list);
    use(added.design, entryName(valueAt(added.design, added.path)));
    emit draft.placeWanted(pathInside(added.path, "name"));
}

void addItem(Draft& draft, const Value& design, const std::string& listPath, const Value& item,
             std::string_view field) {
    showAdded(draft, withItem(design, listPath, std::string::npos, item).design, listPath, field);
}

void showAdded(Draft& draft, const Value& design, const std::string& listPath, std::string_view field) {
    const std::string item = pathInside(listPath, std::to_string(valueAt(design, listPath).items().size() - 1));
    draft.edit(design, Draft::tr("Add to %1").arg(pathInWords(design, listPath)));
    emit draft.placeWanted(pathInside(item, field));
}

std::string newSourceName(const Value& modifiers, const std::string& stat) {
    return freeSource(modifiers, stat, usualSourceName().toStdString());
}

} // namespace buffsmith
