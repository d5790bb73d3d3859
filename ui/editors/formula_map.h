#pragma once

#include "ui/editors/field_row.h"

namespace buffsmith {

/// Names with a formula each: base stats, an effect's inputs, an action's `with`.
class FormulaMap : public ListEditor {
    Q_OBJECT

public:
    FormulaMap(Draft& draft, std::string path, const Field& field);

    void fillAddMenu(QMenu& menu) override;

protected:
    void sync() override;

private:
    /// Otherwise the designer makes the names up.
    bool hasGivenNames() const;
    QWidget* newNamedRow(const std::string& name);
    void add(const std::string& name);

    const Field& m_field;
    RowList* m_rows;
};

} // namespace buffsmith
