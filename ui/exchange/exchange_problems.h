#pragma once

#include "engine/common/problem.h"
#include "engine/design/value.h"

#include <QListWidget>

namespace buffsmith {

/// Bad cells, or what an export would lose: each with its place and cause. It hides itself while there are none.
class ExchangeProblems : public QListWidget {
    Q_OBJECT

public:
    explicit ExchangeProblems(QWidget* parent = nullptr);

    void setProblems(const Value& design, const Problems& problems);
    static QString causeOf(const Problem& problem);

signals:
    void placeChosen(const std::string& path);
};

} // namespace buffsmith
