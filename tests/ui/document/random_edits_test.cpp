#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/edit/arrange.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "engine/edit/rename.h"
#include "tests/support/designs.h"
#include "tests/support/random_design.h"
#include "ui/document/document.h"

#include <gtest/gtest.h>

#include <random>

namespace buffsmith {
namespace {

class RandomEditor {
public:
    explicit RandomEditor(std::uint64_t seed) : m_dice(seed) {}

    /// Gives each entry a note of its own, and adds a variant that gives each its note as a label.
    Value marked(Value design) {
        Value::Object changes;
        for (const std::string& path : pathsIn(design)) {
            const Value mark = "mark " + std::to_string(changes.size());
            design = withValue(design, path + ".note", mark);
            changes.push_back({path + ".label", mark});
        }
        return design.with("variants", Value::List{Value::Object{{"name", "labels"}, {"set", changes}}});
    }

    Value edited(const Value& design) {
        const std::vector<std::string> paths = pathsIn(design);
        const std::string& path = paths[m_dice() % paths.size()];
        switch (m_dice() % 5) {
        case 0: return movedItem(design, path, m_dice() % 4).design;
        case 1: return withoutItem(design, path);
        case 2: return withNewEntry(design, splitLastStep(path).list).design;
        case 3: {
            const Edited copy = duplicated(design, path);
            return withValue(copy.design, copy.path, unmarked(valueAt(copy.design, copy.path)));
        }
        default:
            if (entryName(valueAt(design, path)).empty()) return design;
            return renamed(design, path, "name_" + std::to_string(m_dice())).design;
        }
    }

private:
    static Value unmarked(const Value& value) {
        Value::List items;
        for (const Value& item : value.items()) items.push_back(unmarked(item));
        Value copy = value.isList() ? Value(items) : value;
        for (const auto& [key, inner] : value.members())
            copy = key == "note" ? copy.without(key) : copy.with(key, unmarked(inner));
        return copy;
    }

    /// Each step by name or by index, at random.
    std::string pathOf(const Entry& entry) {
        const bool isByName = !entry.name().empty() && m_dice() % 2 == 0;
        return (entry.parent->parent ? pathOf(*entry.parent) + "." : "") + std::string(entry.field->name) + "." +
               (isByName ? entry.name() : std::to_string(entry.index));
    }

    std::vector<std::string> pathsIn(const Value& design) {
        std::vector<std::string> paths;
        forEachEntry(Entry::root(design), [&](const Entry& entry) {
            if (entry.parent && entry.field->type == FieldType::Entries && entry.kind != Kind::Variant)
                paths.push_back(pathOf(entry));
        });
        return paths;
    }

    std::mt19937_64 m_dice;
};

TEST(RandomEdits, UndoRestoresTheBytesRedoTheEndAndNoVariantStrays) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor editor(seed);
        Document document;
        document.reset(editor.marked(test::randomDesign(seed)));
        const std::string start = toJson(document.design());
        for (int step = 0; step < 30; ++step) {
            document.edit(editor.edited(document.design()), "Edit");
            const Value labelled = withVariant(document.design(), "labels");
            forEachEntry(Entry::root(labelled), [&](const Entry& entry) {
                ASSERT_EQ(entry["label"], entry["note"]) << entry.path() << " after step " << step;
            });
        }
        const std::string end = toJson(document.design());
        ASSERT_NE(end, start);
        while (document.history().canUndo()) document.history().undo();
        EXPECT_EQ(toJson(document.design()), start);
        while (document.history().canRedo()) document.history().redo();
        EXPECT_EQ(toJson(document.design()), end);
        EXPECT_EQ(toJson(parseJson(end)), end);
    }
}

} // namespace
} // namespace buffsmith
