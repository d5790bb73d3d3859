#pragma once

#include "engine/edit/variant_steps.h"
#include "ui/editors/field_row.h"

namespace buffsmith {

/// A variant's changes. Each has the editor of the field that it changes.
class ChangesEditor : public ListEditor {
    Q_OBJECT

public:
    ChangesEditor(Draft& draft, std::string path);

    void fillAddMenu(QMenu& menu) override;
    const VariantStep& step(std::size_t index) const { return m_steps[index]; }
    /// Without a change, the one at the index is dropped.
    void replace(std::size_t index, const std::optional<Value::Member>& change, bool isGesture = false);
    /// Not if either change would then lose its field, or mean another.
    bool canSwap(std::size_t index, std::size_t neighbour) const;
    void swapChanges(std::size_t index, std::size_t neighbour);

protected:
    void sync() override;

private:
    Value swapped(std::size_t index, std::size_t neighbour) const;

    std::vector<VariantStep> m_steps;
    RowList* m_rows;
};

} // namespace buffsmith
