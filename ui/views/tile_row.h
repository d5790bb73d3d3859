#pragma once

#include "ui/charts/tiles.h"
#include "ui/document/runner.h"

#include <QWidget>

namespace buffsmith {

/// The headline numbers, side by side. It paints them itself, so that new numbers cost no layout.
class TileRow : public QWidget {
    Q_OBJECT

public:
    explicit TileRow(Runner& runner);

    const std::vector<Tile>& tiles() const { return m_tiles; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showResults();

    Runner& m_runner;
    std::vector<Tile> m_tiles;
};

} // namespace buffsmith
