#pragma once

#include "engine/exchange/tables/header.h"

#include <QTableView>

#include <map>

namespace buffsmith {

/// Shows a sheet's cells, however many there are. Columns that go nowhere are faint, and bad cells are marked.
class SheetView : public QTableView {
    Q_OBJECT

public:
    /// By cell, as in `C5`.
    using Faults = std::map<std::string, QString>;

    explicit SheetView(QWidget* parent = nullptr);

    /// Every row, under the columns' letters.
    void showWhole(std::shared_ptr<const Worksheet> sheet);
    /// `body` points into `sheet`.
    void showBody(std::shared_ptr<const Worksheet> sheet, TableBody body, Faults faults);
    void goToCell(std::string_view cell);

private:
    class Model;

    Model* m_model;
};

} // namespace buffsmith
