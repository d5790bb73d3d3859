#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/parts.h"

namespace buffsmith {

class RowList;

/// The adjustments of one side that a unit carries, in the order in which they run. Its path is the unit's.
class AdjustmentColumn : public Editor {
    Q_OBJECT

public:
    AdjustmentColumn(Draft& draft, std::string unitPath, std::string side);

    /// One row up or down.
    void shift(std::size_t adjustment, bool isLater);

protected:
    void sync() override;

private:
    /// A card; or, with no adjustment, the heading of a stage.
    struct Line {
        std::size_t stage = 0;
        std::optional<std::size_t> adjustment;

        auto operator<=>(const Line&) const = default;
    };

    std::vector<Line> lines() const;
    /// Moves a card among the lines.
    void moveLine(std::size_t from, std::size_t to);
    QWidget* newLine(const std::string& key);
    QWidget* newHint();
    void fillAddMenu(QMenu& menu);

    std::string m_side;
    RowList* m_rows;
    QWidget* m_hint;
};

/// An adjustment as a sentence, with what it adds each second on one unit.
class AdjustmentCard : public Editor {
    Q_OBJECT

public:
    AdjustmentCard(Draft& draft, std::size_t index, AdjustmentColumn& column);

protected:
    void sync() override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void fillMenu(QMenu& menu);

    std::size_t m_index;
    AdjustmentColumn& m_column;
    QColor m_color;
    ShortLabel* m_title;
    QLabel* m_rate;
    QLabel* m_when;
    QLabel* m_what;
    QLabel* m_problems;
};

} // namespace buffsmith
