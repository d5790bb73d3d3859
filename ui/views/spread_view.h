#pragma once

#include "engine/study/spread.h"
#include "ui/views/results_view.h"

class QComboBox;

namespace buffsmith {

class SpreadView : public ResultsView {
    Q_OBJECT

public:
    SpreadView(Workbench& workbench, Runner& runner);

    void noteChoices(const Results& results, ReviewChoices& choices) override;

signals:
    /// The workbench's fight is now the one that the designer wants to see.
    void replayAsked();

protected:
    void showResults(const Results& results) override;

private:
    void showSpread(const Results& results, const Spread& spread);

    QComboBox* m_metrics;
    /// Empty until the designer picks one.
    std::string m_metricName;
    Spread m_spread;
    BackgroundJob m_fighting;
};

} // namespace buffsmith
