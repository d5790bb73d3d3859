#include "ui/exchange/exchange_problems.h"

#include "engine/exchange/tables/import.h"
#include "ui/document/qt_text.h"
#include "ui/editors/places.h"

namespace buffsmith {

ExchangeProblems::ExchangeProblems(QWidget* parent) : QListWidget(parent) {
    setWordWrap(true);
    setSpacing(2);
    setLayoutMode(Batched);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMaximumHeight(8 * fontMetrics().height());
    hide();
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) emit placeChosen(item->data(Qt::UserRole).toString().toStdString());
    });
}

void ExchangeProblems::setProblems(const Value& design, const Problems& problems) {
    clear();
    for (const Problem& problem : problems) {
        const std::optional<Message> cell = cellOfProblem(problem);
        const QString place = cell                   ? translated(*cell)
                              : problem.path.empty() ? QString()
                                                     : pathInWords(design, problem.path);
        const QString text = place.isEmpty() ? causeOf(problem) : tr("%1: %2").arg(place, causeOf(problem));
        (new QListWidgetItem(text, this))->setData(Qt::UserRole, toQt(problem.path));
    }
    setVisible(!problems.empty());
}

QString ExchangeProblems::causeOf(const Problem& problem) {
    const QString cause = translated(problem.cause);
    return problem.nearest.empty() ? cause : tr("%1; did you mean '%2'?").arg(cause, toQt(problem.nearest));
}

} // namespace buffsmith
