#pragma once

#include "ui/charts/chart.h"
#include "ui/document/results.h"

#include <QStringList>

namespace buffsmith {

struct Tile;

/// A review as one HTML file that needs no other. Whatever is added is plain text. It can be filled on any thread.
class Report {
public:
    Report(QString title, QString subtitle) : m_title(std::move(title)), m_subtitle(std::move(subtitle)) {}

    void addHeading(const QString& text);
    void addText(const QString& text);
    void addTiles(const std::vector<Tile>& tiles);
    /// `alignments` has an `l` or an `r` for each column.
    void addTable(const QStringList& headings, const std::vector<QStringList>& rows, std::string_view alignments);
    void addChart(SharedChart chart);

    /// Draws the charts, so it needs the UI thread.
    QByteArray html() const;

private:
    QString m_title;
    QString m_subtitle;
    QStringList m_headings;
    std::vector<std::variant<QString, SharedChart>> m_blocks;
};

/// With every section. Throws DesignError or Cancelled.
Report reviewOf(const Results& results, const RunControl& control = {});

} // namespace buffsmith
