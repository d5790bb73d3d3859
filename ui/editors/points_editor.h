#pragma once

#include "ui/editors/editor.h"

class QLabel;
class QTableView;

namespace buffsmith {

class PointsModel;

/// A table's points as a grid beside their curve.
class PointsEditor : public Editor {
    Q_OBJECT

public:
    PointsEditor(Draft& draft, std::string path);

    void commitTyping() override;

protected:
    void sync() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void store(const Value::List& points, int editedRow);
    void paste();
    void copy() const;
    void removeChosen();

    PointsModel* m_model;
    QTableView* m_grid;
    QLabel* m_refusal;
};

/// The points that were copied from a spreadsheet: two columns or two rows, with or without headings. Throws
/// DesignError, naming the cell, if that is not what the text holds.
Value::List pointsFromCells(const QString& text);

} // namespace buffsmith
