#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/parts.h"

namespace buffsmith {

class RowList;

/// A field's label, editor, line of help and problems.
class FieldRow : public Editor {
    Q_OBJECT

public:
    FieldRow(Draft& draft, std::string path, const Field& field);

protected:
    void sync() override;

private:
    const Field& m_field;
    QLabel* m_help;
    QLabel* m_problems;
};

/// The choice of an action's verb, or of an adjustment's operation.
class VerbRow : public Editor {
    Q_OBJECT

public:
    VerbRow(Draft& draft, std::string path, Kind kind);

protected:
    void sync() override;

private:
    Kind m_kind;
    Dropdown* m_verbs;
};

/// An editor of a list or a map, to which its heading offers to add.
class ListEditor : public Editor {
    Q_OBJECT

public:
    using Editor::Editor;

    virtual void fillAddMenu(QMenu& menu) = 0;

protected:
    /// Fills it with a row for each item, made from the item's path. Dragging a row moves its item.
    RowList* newItemRows(std::function<QWidget*(const std::string& itemPath)> makeRow);
};

} // namespace buffsmith
