#pragma once

#include <QTimer>
#include <QWidget>
#include <functional>
#include <map>
#include <optional>

class QToolButton;
class QVBoxLayout;

namespace buffsmith {

/// A column of widgets that follows a list of keys: a row lives as long as its key is in the list. Of a long list it
/// makes only the first rows, and offers the rest.
class RowList : public QWidget {
    Q_OBJECT

public:
    using Keys = std::vector<std::string>;
    using MakeRow = std::function<QWidget*(const std::string& key)>;
    /// Is given the row's place before and after.
    using MoveRow = std::function<void(std::size_t from, std::size_t to)>;

    RowList(int spacing, MakeRow makeRow);

    void setKeys(const Keys& keys);
    /// The keys "0", "1", …
    void setCount(std::size_t count);
    /// Null if it has not been made.
    QWidget* row(const std::string& key) const;
    /// From the next `setKeys` on, the rows reach at least that far.
    void extendTo(std::size_t index);
    /// Rows that are editors can then be dragged, by any part that passes its mouse events on.
    void setMovable(MoveRow move);
    /// Whether the button is down on a row that has not been dragged.
    bool isBeingClicked() const { return m_press && !m_gap; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr std::size_t rowsAtOnce = 40;

    struct Press {
        std::size_t row = 0;
        int y = 0;
        /// On the screen, where it is now.
        QPoint pointer;
    };

    /// The place before which something dropped at this height goes.
    std::size_t gapAt(int y) const;
    void followPointer();

    MakeRow m_makeRow;
    MoveRow m_moveRow;
    QVBoxLayout* m_column;
    QToolButton* m_more;
    Keys m_shown;
    std::map<std::string, QWidget*> m_rows;
    std::size_t m_mostRows = rowsAtOnce;
    std::optional<Press> m_press;
    /// Where the row that is being dragged would go.
    std::optional<std::size_t> m_gap;
    QTimer m_scrollAgain;
};

} // namespace buffsmith
