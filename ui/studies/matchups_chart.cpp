#include "ui/studies/matchups_chart.h"

#include "ui/charts/canvas.h"

#include "ui/studies/heat_grid.h"
#include "ui/studies/study_text.h"

namespace buffsmith {
namespace {

struct FigureField {
    Summary Matchup::* summary;
    /// One whose numbers are written alike.
    Measure measure;
};

constexpr std::array<FigureField, 4> figureFields{{{&Matchup::ttk, Measure::Ttk},
                                                   {&Matchup::hits, Measure::Hits},
                                                   {&Matchup::killChance, Measure::Uptime},
                                                   {&Matchup::dps, Measure::Dps}}};

class MatchupsChart final : public Chart {
public:
    MatchupsChart(const Study& study, Matchups matchups, MatchupFigure figure)
        : Chart(StudyText::tr("Matchups, one against one: %1").arg(titleOf(figure)), study.footer(matchups.fights)),
          m_rules(study.rules()), m_matchups(std::move(matchups)), m_figure(figure) {}

    void draw(Canvas& canvas) const override {
        if (m_matchups.cells.empty())
            return canvas.addNotice(StudyText::tr("No entry of the scenario deals damage to another team."));
        const auto& [fights, attackers, defenders, cells] = m_matchups;
        HeatGrid grid{StudyText::tr("attacker"), StudyText::tr("defender"), titleOf(m_figure)};
        for (const std::string& name : attackers) grid.rows << subjectLabel(*m_rules, name);
        for (const std::string& name : defenders) grid.columns << subjectLabel(*m_rules, name);
        grid.cells.resize(attackers.size() * defenders.size());
        for (const Matchup& cell : cells) {
            const auto row = std::ranges::find(attackers, cell.attacker) - attackers.begin();
            const auto column = std::ranges::find(defenders, cell.defender) - defenders.begin();
            grid.cells[row * defenders.size() + column] = shown(cell, grid.rows[row] + " → " + grid.columns[column]);
        }
        addHeatGrid(canvas, std::move(grid));
    }

    std::vector<Value::List> table() const override {
        std::vector<Value::List> rows{{"attacker", "defender", "ttk", "ttk_ci95", "hits", "hits_ci95", "kill_chance",
                                       "kill_chance_ci95", "dps", "dps_ci95"}};
        for (const Matchup& cell : m_matchups.cells) {
            Value::List& row = rows.emplace_back(Value::List{cell.attacker, cell.defender});
            for (const FigureField& field : figureFields)
                row.insert(row.end(), {meanCell(cell.*field.summary), intervalCell(cell.*field.summary)});
        }
        return rows;
    }

private:
    HeatCell shown(const Matchup& cell, QString tip) const {
        for (std::size_t at = 0; at < figureFields.size(); ++at)
            tip += "\n" + titleOf(static_cast<MatchupFigure>(at)) + ": " +
                   estimateText(figureFields[at].measure, cell.*figureFields[at].summary);
        const FigureField& field = figureFields[static_cast<std::size_t>(m_figure)];
        const Summary& summary = cell.*field.summary;
        const QString time = metricText(Measure::Ttk, cell.ttk.mean, 3);
        const QString hits = StudyText::tr("%1 hits").arg(numberText(cell.hits.mean, 3));
        QStringList details{m_figure == MatchupFigure::Ttk ? hits : time};
        if (m_figure != MatchupFigure::KillChance && cell.killChance.mean < 1)
            details << StudyText::tr("kills %1").arg(percentText(cell.killChance.mean, 2));
        return {meanOf(summary), summary.n > 0 ? metricText(field.measure, summary.mean, 3) : "–",
                cell.ttk.n > 0 ? details.join(" · ") : StudyText::tr("no kill"), tip};
    }

    Rules m_rules;
    Matchups m_matchups;
    MatchupFigure m_figure;
};

} // namespace

QString titleOf(MatchupFigure figure) {
    const std::array titles{StudyText::tr("Time to kill"), StudyText::tr("Hits to kill"),
                            StudyText::tr("Chance to kill"), StudyText::tr("Damage per second")};
    return titles[static_cast<std::size_t>(figure)];
}

SharedChart matchupsChart(const Study& study, const MatchupSides& sides, std::optional<MatchupFigure> figure) {
    Matchups matchups = measureMatchups(study.rules(), sides, study.sampling(), study.control);
    const auto kills = std::ranges::count_if(matchups.cells, [](const Matchup& cell) { return cell.ttk.n > 0; });
    const MatchupFigure likely = 2 * kills < std::ssize(matchups.cells) ? MatchupFigure::Dps : MatchupFigure::Ttk;
    return std::make_shared<MatchupsChart>(study, std::move(matchups), figure.value_or(likely));
}

} // namespace buffsmith
