#pragma once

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

    RowList(int spacing, MakeRow makeRow);

    void setKeys(const Keys& keys);
    /// The keys "0", "1", …
    void setCount(std::size_t count);
    /// Null if it has not been made.
    QWidget* row(const std::string& key) const;
    /// From the next `setKeys` on, the rows reach at least that far.
    void extendTo(std::size_t index);
    /// The place before which something dropped at this height goes.
    std::size_t gapAt(int y) const;
    /// Draws a line in that gap, or in none.
    void markGap(std::optional<std::size_t> gap);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr std::size_t rowsAtOnce = 40;

    MakeRow m_makeRow;
    QVBoxLayout* m_column;
    QToolButton* m_more;
    Keys m_shown;
    std::map<std::string, QWidget*> m_rows;
    std::size_t m_mostRows = rowsAtOnce;
    std::optional<std::size_t> m_markedGap;
};

} // namespace buffsmith
