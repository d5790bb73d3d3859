#pragma once

#include "engine/design/value.h"

#include <QString>

namespace buffsmith {

class Canvas;

/// What a chart shows, apart from where: the window, an export and the report each draw it on a canvas of their own.
/// It holds no widget, so it can be made on any thread.
class Chart {
public:
    Chart(QString title, QString footer) : m_title(std::move(title)), m_footer(std::move(footer)) {}
    virtual ~Chart() = default;

    const QString& title() const { return m_title; }
    const QString& footer() const { return m_footer; }

    /// Adds its legend, panels and rows to an empty canvas, from the top down.
    virtual void draw(Canvas& canvas) const = 0;
    /// Its data for a spreadsheet, headings first.
    virtual std::vector<Value::List> table() const = 0;

private:
    QString m_title;
    QString m_footer;
};

using SharedChart = std::shared_ptr<const Chart>;

} // namespace buffsmith
