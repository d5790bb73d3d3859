#include "ui/editors/menus.h"

#include "engine/edit/arrange.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/editors/parts.h"
#include "ui/editors/places.h"

#include <QMenu>

namespace buffsmith {

void addItemActions(QMenu& menu, Draft& draft, const std::string& path, const QString& deleteText,
                    const std::function<void(std::size_t)>& moved) {
    const std::size_t index = std::stoul(std::string(splitPath(path).back()));
    const std::size_t count = valueAt(draft.design(), outerPath(path)).items().size();
    for (const auto& [text, to] : {std::pair(Draft::tr("Move up"), index - 1), {Draft::tr("Move down"), index + 1}}) {
        const auto move = [&draft, path, moved, place = to] {
            draft.move(path, place);
            if (moved) moved(place);
        };
        menu.addAction(text, move)->setEnabled(to < count);
    }
    menu.addSeparator();
    menu.addAction(deleteText, [&draft, path] { draft.remove(path); });
}

void applyPreset(Draft& draft, const std::string& unitPath, const Preset& preset) {
    draft.edit(withPreset(draft.design(), preset, unitPath), Draft::tr("Add %1").arg(translated(preset.title)));
}

void addPresetActions(QMenu& menu, Draft& draft, const std::string& unitPath, Preset::Group group) {
    if (outerPath(unitPath) != "units" || draft.isOfVariant()) return;
    menu.addSeparator();
    menu.addAction(Draft::tr("Presets"))->setEnabled(false);
    for (const Preset& preset : presets())
        if (preset.group == group)
            menu.addAction(translated(preset.title),
                           [&draft, unitPath, &preset] { applyPreset(draft, unitPath, preset); })
                ->setToolTip(translated(preset.help));
}

void addAttachActions(QMenu& menu, Draft& draft, const std::string& listPath, Kind kind, const std::string& side) {
    const std::string list(infoOf(kind).list);
    const auto attach = [&draft, listPath](const Value& design, const std::string& name) {
        draft.edit(withItem(design, listPath, std::string::npos, name).design, Draft::tr("Attach %1").arg(toQt(name)));
    };
    const auto attachNew = [&draft, attach, list, side] {
        const Edited added = withNewEntry(draft.design(), list);
        attach(side.empty() ? added.design : withValue(added.design, pathInside(added.path, "side"), side),
               entryName(valueAt(added.design, added.path)));
        emit draft.placeWanted(pathInside(added.path, "name"));
    };
    if (!draft.isOfVariant())
        menu.addAction(kind == Kind::Effect ? Draft::tr("New effect") : Draft::tr("New adjustment"), attachNew);
    const Value& carried = valueAt(draft.design(), listPath);
    const Entry root = Entry::root(draft.design());
    std::vector<Entry> offered = root.children(list);
    std::erase_if(offered, [&](const Entry& entry) {
        return findItem(carried, entry.name()) >= 0 || (!side.empty() && entry["side"].text() != side);
    });
    // A long list would push the presets off the screen.
    QMenu* into = offered.size() > 10 ? menu.addMenu(Draft::tr("From the library")) : &menu;
    for (const Entry& entry : offered)
        into->addAction(withoutMnemonic(toQt(entryTitle(*entry.value))),
                        [&draft, attach, name = entry.name()] { attach(draft.design(), name); })
            ->setToolTip(plainToolTip(toQt(translatedSentence(entry).whole)));
}

void addStatActions(QMenu& menu, Draft& draft, const std::function<void(const Value&, const std::string&)>& add) {
    for (const Value& stat : draft.design()["stats"].items())
        if (stat.has("fold"))
            menu.addAction(withoutMnemonic(toQt(entryTitle(stat))),
                           [&draft, add, name = entryName(stat)] { add(draft.design(), name); });
    if (draft.isOfVariant()) return;
    menu.addSeparator();
    menu.addAction(Draft::tr("New stat"), [&draft, add] {
        const Edited added = withNewEntry(draft.design(), "stats");
        add(added.design, entryName(valueAt(added.design, added.path)));
        emit draft.placeWanted(pathInside(added.path, "name"));
    });
}

void addItem(Draft& draft, const Value& design, const std::string& listPath, const Value& item,
             std::string_view inside) {
    const std::string path = pathInside(listPath, std::to_string(valueAt(design, listPath).items().size()));
    draft.edit(withItem(design, listPath, std::string::npos, item).design,
               Draft::tr("Add to %1").arg(pathInWords(design, listPath)));
    emit draft.placeWanted(inside.empty() ? path : pathInside(path, inside));
}

} // namespace buffsmith
