#pragma once

#include "ui/document/results.h"

#include <QAbstractTableModel>

namespace buffsmith {

/// The hits of the chosen fight that match a filter. It words only the rows that are asked for.
class HitLog : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { TimeColumn, OriginColumn, StepsColumn, AmountColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Each word must be in the name or label of the hit's origin, a step that it took, or one of its units.
    void show(SharedResults results, const QString& filter);
    void setDimmed(bool isDimmed);

    /// By row, places in the trace.
    const std::vector<std::uint32_t>& hits() const { return m_hits; }
    const SharedResults& results() const { return m_results; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textOf(const TracedHit& hit, int column) const;

    SharedResults m_results;
    std::vector<std::uint32_t> m_hits;
    bool m_isDimmed = false;
};

} // namespace buffsmith
