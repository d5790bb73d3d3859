#pragma once

#include "ui/charts/timeline_chart.h"
#include "ui/views/results_view.h"

class QComboBox;
class QDoubleSpinBox;
class QMenu;
class QToolButton;

namespace buffsmith {

class TimelineView : public ResultsView {
    Q_OBJECT

public:
    TimelineView(Workbench& workbench, Runner& runner);

    /// Null until there are results.
    const TimelineChart* timeline() const { return static_cast<const TimelineChart*>(chartView().chart().get()); }
    void showOneFight();
    void noteChoices(const Results& results, ReviewChoices& choices) override;

protected:
    void showResults(const Results& results) override;

private:
    TimelineOptions options() const;
    void zoom(double around, double factor);
    void showSpan(double from, double size);
    void pointAt(double time);
    void stepToHit(int direction);
    void followCursor();
    void listWatches(QMenu& menu);
    void addWatchAction(QMenu& menu, const QString& text, const Watch& watch);

    QComboBox* m_grouping;
    QComboBox* m_shape;
    QComboBox* m_fights;
    QDoubleSpinBox* m_width;
    QToolButton* m_showAll;
    std::optional<TimeSpan> m_zoom;
};

} // namespace buffsmith
