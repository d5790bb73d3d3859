#include "ui/exchange/sheet_view.h"

#include "ui/document/qt_text.h"
#include "ui/theme/style.h"

#include <QHeaderView>

namespace buffsmith {

class SheetView::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::shared_ptr<const Worksheet> sheet, TableBody body, Faults faults) {
        beginResetModel();
        m_sheet = std::move(sheet);
        m_body = std::move(body);
        m_faults = std::move(faults);
        endResetModel();
    }

    QModelIndex indexOf(std::string_view cell) const {
        for (int column = 0; column < columnCount({}); ++column)
            for (int row = 0; row < rowCount({}) && cell.starts_with(columnLetters(m_body.columns[column].index));
                 ++row)
                if (cellAt(index(row, column)) == cell) return index(row, column);
        return {};
    }

    int rowCount(const QModelIndex&) const override { return static_cast<int>(m_body.rows.size()); }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(m_body.columns.size()); }

    QVariant data(const QModelIndex& at, int role) const override {
        constexpr int longestShown = 200;
        if (!at.isValid()) return {};
        const TableColumn& column = m_body.columns[at.column()];
        if (role == Qt::DisplayRole) return toQt(m_body.rows[at.row()]->text(column.index)).left(longestShown);
        if (role == Qt::ForegroundRole && column.field.empty()) return Theme::current().faintText;
        if (role != Qt::BackgroundRole && role != Qt::ToolTipRole) return {};
        const auto fault = m_faults.find(cellAt(at));
        if (fault == m_faults.end()) return {};
        QColor tint = Theme::current().bad;
        tint.setAlphaF(0.25F);
        return role == Qt::ToolTipRole ? QVariant(plainToolTip(fault->second)) : tint;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole) return {};
        if (orientation == Qt::Vertical) return m_body.rows[section]->number;
        return toQt(m_body.columns[section].title()).simplified();
    }

private:
    std::string cellAt(const QModelIndex& at) const {
        return cellName(m_body.rows[at.row()]->number, m_body.columns[at.column()].index);
    }

    std::shared_ptr<const Worksheet> m_sheet;
    TableBody m_body;
    Faults m_faults;
};

SheetView::SheetView(QWidget* parent) : QTableView(parent), m_model(new Model(this)) {
    setModel(m_model);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setMaximumSectionSize(260);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
}

void SheetView::showWhole(std::shared_ptr<const Worksheet> sheet) {
    TableBody body;
    for (const SheetRow& row : sheet->rows()) {
        body.rows.push_back(&row);
        for (auto column = static_cast<int>(body.columns.size()); column <= row.cells.back().column; ++column)
            body.columns.push_back({column, {columnLetters(column)}, columnLetters(column)});
    }
    showBody(std::move(sheet), std::move(body), {});
}

void SheetView::showBody(std::shared_ptr<const Worksheet> sheet, TableBody body, Faults faults) {
    constexpr int mostFitted = 60;
    m_model->reset(std::move(sheet), std::move(body), std::move(faults));
    for (int column = 0; column < std::min(m_model->columnCount({}), mostFitted); ++column)
        resizeColumnToContents(column);
}

void SheetView::goToCell(std::string_view cell) {
    setCurrentIndex(m_model->indexOf(cell));
}

} // namespace buffsmith
