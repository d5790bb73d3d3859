#include "ui/studies/worth_chart.h"

#include "engine/study/weights.h"
#include "ui/charts/bar_rows.h"
#include "ui/charts/canvas.h"
#include "ui/charts/palette.h"
#include "ui/studies/study_text.h"

namespace buffsmith {
namespace {

class WorthChart final : public Chart {
public:
    WorthChart(const Study& study, Worth worth)
        : Chart(StudyText::tr("What each part is worth: %1").arg(metricTitle(*study.rules(), worth.metric)),
                study.footer(worth.fights)),
          m_rules(study.rules()), m_worth(std::move(worth)) {}

    void draw(Canvas& canvas) const override {
        const QString remark = translated(remarkOn(m_worth));
        if (m_worth.parts.empty()) return canvas.addNotice(remark);
        const Measure measure = m_worth.metric.measure;
        std::vector<BarRow> rows{
            {.label = StudyText::tr("%1 with all parts, %2 with none")
                          .arg(estimateText(measure, m_worth.total), estimateText(measure, m_worth.withoutAll)),
             .value = StudyText::tr("share · loss if muted")}};
        addPartRows(rows, canvas.theme());
        if (!remark.isEmpty()) canvas.addText(remark, canvas.theme().warning);
        addBarRows(canvas, std::move(rows));
    }

    std::vector<Value::List> table() const override {
        std::vector<Value::List> rows{{"part", "share", "share_ci95", "loss", "loss_ci95"}};
        for (const PartWorth& each : m_worth.parts)
            rows.push_back({each.part.text(), meanCell(each.share), intervalCell(each.share), meanCell(each.loss),
                            intervalCell(each.loss)});
        rows.push_back({"without_all", meanCell(m_worth.withoutAll), intervalCell(m_worth.withoutAll)});
        rows.push_back({"total", meanCell(m_worth.total), intervalCell(m_worth.total)});
        return rows;
    }

private:
    /// The smallest of very many are joined in one row.
    void addPartRows(std::vector<BarRow>& rows, const Theme& theme) const {
        constexpr std::size_t mostRows = 40;
        std::vector<PartWorth> shown = m_worth.parts;
        std::ranges::stable_sort(shown, std::greater(),
                                 [](const PartWorth& each) { return std::abs(each.share.mean); });
        double rest = 0;
        for (; shown.size() > mostRows; shown.pop_back()) rest += shown.back().share.mean;
        std::ranges::stable_sort(shown, std::greater(), [](const PartWorth& each) { return each.share.mean; });
        for (const PartWorth& each : shown) rows.push_back(rowOf(each, theme));
        if (shown.size() < m_worth.parts.size())
            rows.push_back({.label = StudyText::tr("%1 other parts").arg(m_worth.parts.size() - shown.size()),
                            .color = restColor(theme),
                            .to = rest,
                            .value = changeText(m_worth.metric.measure, {1, rest})});
    }

    BarRow rowOf(const PartWorth& each, const Theme& theme) const {
        const std::array kinds{StudyText::tr("source"), StudyText::tr("effect"), StudyText::tr("adjustment"),
                               StudyText::tr("trigger")};
        const auto& [kind, name] = each.part;
        const CheckedDesign& design = m_rules->design;
        const Kind list = kind == PartKind::Effect ? Kind::Effect : Kind::Adjustment;
        return {.label = kind == PartKind::Source    ? toQt(name)
                         : kind == PartKind::Trigger ? labelOf(design.value(), name)
                                                     : toQt(design.titleOf(list, name)),
                .note = kinds[static_cast<std::size_t>(kind)],
                .color = colorOf(design.value(), name, theme),
                .to = each.share.mean,
                .value = changeText(m_worth.metric.measure, each.share),
                .remark = estimateText(m_worth.metric.measure, each.loss),
                .margin = each.share.ci95};
    }

    Rules m_rules;
    Worth m_worth;
};

class WeightsChart final : public Chart {
public:
    WeightsChart(const Study& study, Weights weights)
        : Chart(StudyText::tr("What the stats of %1 buy: %2")
                    .arg(subjectLabel(*study.rules(), weights.unit), metricTitle(*study.rules(), weights.metric)),
                study.footer(weights.fights)),
          m_rules(study.rules()), m_weights(std::move(weights)) {}

    void draw(Canvas& canvas) const override {
        std::vector<StatWeight> useful;
        QStringList idle;
        for (const StatWeight& each : m_weights.stats)
            each.perPoint.mean == 0 && each.perPercent.mean == 0 ? idle.append(titleOf(each)) : useful.push_back(each);
        if (useful.empty())
            return canvas.addNotice(StudyText::tr(
                "Neither a point nor 1% more of any stat changes this metric. A larger step may: try Sweep."));
        std::ranges::stable_sort(useful, std::greater(),
                                 [](const StatWeight& each) { return std::abs(each.perPercent.mean); });
        std::vector<BarRow> rows{{.label = StudyText::tr("1% more of the stat"),
                                  .value = translated(shareOfFights(m_weights.total, m_weights.fights))}};
        for (const StatWeight& each : useful)
            rows.push_back(rowOf(each, shown(each, each.value), each.perPercent, seriesColor(0, canvas.theme())));
        rows.push_back({.label = StudyText::tr("A point more")});
        for (const StatWeight& each : useful)
            rows.push_back(rowOf(each, "+" + shown(each, each.step), each.perStep, seriesColor(3, canvas.theme())));
        addBarRows(canvas, std::move(rows));
        if (!idle.isEmpty())
            canvas.addText(StudyText::tr("No effect at these steps: %1").arg(idle.join(ChartText::tr(", "))),
                           canvas.theme().faintText);
    }

    std::vector<Value::List> table() const override {
        std::vector<Value::List> rows{{"stat", "value", "per_point", "ci95", "per_percent", "percent_ci95"}};
        for (const StatWeight& each : m_weights.stats)
            rows.push_back({each.stat, each.value, meanCell(each.perPoint), intervalCell(each.perPoint),
                            meanCell(each.perPercent), intervalCell(each.perPercent)});
        return rows;
    }

private:
    QString titleOf(const StatWeight& weight) const { return toQt(m_rules->design.titleOf(Kind::Stat, weight.stat)); }

    QString shown(const StatWeight& weight, double number) const {
        return showsPercent(*m_rules, m_rules->findStat(weight.stat)) ? percentText(number) : numberText(number);
    }

    BarRow rowOf(const StatWeight& weight, const QString& note, const Summary& gain, const QColor& color) const {
        return {.label = titleOf(weight),
                .note = note,
                .color = color,
                .to = gain.mean,
                .value = changeText(m_weights.metric.measure, gain),
                .remark = relativeText(gain, m_weights.total),
                .margin = gain.ci95};
    }

    Rules m_rules;
    Weights m_weights;
};

} // namespace

SharedChart worthChart(const Study& study, std::string_view metric, std::vector<Part> parts) {
    return std::make_shared<WorthChart>(
        study, measureWorth(study.rules(), metric, std::move(parts), study.sampling(), study.control));
}

SharedChart weightsChart(const Study& study, std::string_view metric, std::string_view unit) {
    return std::make_shared<WeightsChart>(study,
                                          measureWeights(study.rules(), metric, unit, study.sampling(), study.control));
}

} // namespace buffsmith
