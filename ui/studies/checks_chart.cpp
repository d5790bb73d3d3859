#include "ui/studies/checks_chart.h"

#include "ui/charts/canvas.h"
#include "ui/studies/study_text.h"

namespace buffsmith {
namespace {

/// The span that the check allows, and a dot where the value is.
void drawGauge(QPainter& painter, const QRectF& track, const CheckResult& result, const Theme& theme) {
    const double value = result.value.value_or(result.check["min"].number(result.check["max"].number()));
    QCPRange scale(value, value);
    for (const char* bound : {"min", "max"}) scale.expand(result.check[bound].number(value));
    const double air = std::max({scale.size() / 3, result.summary.ci95, scale.size() > 0 ? 0.0 : 1.0});
    const auto x = [&](double number) {
        // Of a metric that has overflowed, the share is NaN; fmin takes that as the far end.
        const double share = (number - scale.lower + air) / (scale.size() + 2 * air);
        return track.left() + track.width() * std::max(0.0, std::fmin(share, 1.0));
    };
    const double middle = track.center().y();
    QColor allowed = theme.good;
    allowed.setAlphaF(0.3F);
    painter.fillRect(QRectF(track.left(), middle - 1, track.width(), 2), theme.line);
    painter.fillRect(QRectF(QPointF(x(result.check["min"].number(-qInf())), middle - 5),
                            QPointF(x(result.check["max"].number(qInf())), middle + 5)),
                     allowed);
    if (!result.value) return;
    const QColor color = result.hasPassed ? theme.good : theme.bad;
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(color);
    if (result.isOfMean())
        painter.drawLine(QLineF(x(value - result.summary.ci95), middle, x(value + result.summary.ci95), middle));
    painter.drawEllipse(QPointF(x(value), middle), 3.5, 3.5);
}

void drawCheck(QPainter& painter, const QRect& rect, const Value& design, const CheckResult& result,
               const Theme& theme) {
    const Value& check = result.check;
    const double verdictWidth = 52;
    const double gaugeWidth = rect.width() * 0.27;
    const QRectF line(rect.left() + verdictWidth, rect.top() + 3, rect.width() - verdictWidth - gaugeWidth - 12, 18);
    QString measured = toQt(check["metric"].text() + (result.isOfMean() ? "" : " " + check["of"].text()));
    // The first scenario need not be the one on screen.
    const Value& scenario = check.has("scenario") ? check["scenario"] : design["scenarios"].at(0)["name"];
    if (check.has("scenario") || design["scenarios"].items().size() > 1)
        measured += " · " + titleInList(design, "scenarios", scenario.text());
    if (check.has("variant")) measured += " · " + titleInList(design, "variants", check["variant"].text());
    drawLabel(painter, line.translated(0, 17), checkValueText(result) + " · " + measured, theme.faintText);
    painter.setFont(Canvas::textFont(QFont::DemiBold));
    drawLabel(painter, line, toQt(entryTitle(check)), theme.text);
    drawLabel(painter, {1.0 * rect.left(), line.top(), verdictWidth, line.height()},
              result.hasPassed ? StudyText::tr("Pass") : StudyText::tr("Fail"),
              result.hasPassed ? theme.good : theme.bad);
    drawGauge(painter, {rect.right() - gaugeWidth, line.top(), gaugeWidth, 2 * line.height()}, result, theme);
}

class ChecksChart final : public Chart {
public:
    ChecksChart(Value design, const QString& footer, std::vector<CheckResult> checks)
        : Chart(checksSummary(checks), footer), m_design(std::move(design)), m_checks(std::move(checks)) {}

    void draw(Canvas& canvas) const override {
        if (m_checks.empty())
            canvas.addNotice(StudyText::tr("A check is a goal that the balance must keep meeting, such as a time to "
                                           "kill of 8 to 12 s. This design has none yet."));
        for (const CheckResult& result : m_checks)
            canvas.addPainted({43, 43}, [this, &result, &theme = canvas.theme()](QPainter& painter, const QRect& rect) {
                drawCheck(painter, rect, m_design, result, theme);
            });
    }

    std::vector<Value::List> table() const override {
        std::vector<Value::List> rows{{"check", "passed", "value", "min", "max", "metric", "of", "n", "fights"}};
        for (const CheckResult& result : m_checks) {
            const Value& check = result.check;
            rows.push_back({check["name"], result.hasPassed, result.value ? Value(*result.value) : Value(),
                            check["min"], check["max"], check["metric"], result.isOfMean() ? "mean" : check["of"],
                            result.summary.n, result.fights});
        }
        return rows;
    }

private:
    Value m_design;
    std::vector<CheckResult> m_checks;
};

} // namespace

QString checksSummary(const std::vector<CheckResult>& checks) {
    if (checks.empty()) return StudyText::tr("No checks");
    return StudyText::tr("%1 of %2 checks pass")
        .arg(std::ranges::count_if(checks, &CheckResult::hasPassed))
        .arg(checks.size());
}

QString checkValueText(const CheckResult& check) {
    // Written as its bounds are: without a unit.
    const bool hasInterval = check.isOfMean() && check.summary.ci95 > 0;
    const QString value = check.value && !hasInterval ? numberText(*check.value, digitsToShow(check, 4))
                                                      : estimateText(Measure::Damage, check.summary);
    const QString share = translated(shareOfFights(check.summary, check.fights));
    const QString text =
        StudyText::tr("%1, wanted %2").arg((value + " " + share).trimmed(), translated(boundsOf(check.check)));
    return check.isClose ? StudyText::tr("%1 (within noise)").arg(text) : text;
}

std::vector<CheckResult> checksOf(const Question& question, const RunControl& control) {
    if (question.design["checks"].items().empty()) return {};
    return runChecks(CheckedDesign(question.design),
                     {.seed = question.seed, .variant = question.variant, .overrides = question.overrides}, control);
}

SharedChart checksChart(const Question& question, std::vector<CheckResult> checks) {
    QString title = designTitle(question.design);
    if (!question.variant.empty()) title += " · " + titleInList(question.design, "variants", question.variant);
    const QString footer = StudyText::tr("%1 · seed %2 · each check on its own scenario and fights")
                               .arg(title, QString::number(question.seed));
    return std::make_shared<ChecksChart>(question.design, footer, std::move(checks));
}

} // namespace buffsmith
