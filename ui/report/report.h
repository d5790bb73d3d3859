#pragma once

#include "ui/charts/chart.h"

#include <QStringList>

#include <variant>

namespace buffsmith {

struct Tile;

/// A review as one HTML file that needs no other. Whatever is added is plain text. It can be filled on any thread.
class Report {
public:
    Report(QString title, QString subtitle) : m_title(std::move(title)), m_subtitle(std::move(subtitle)) {}

    void addHeading(const QString& text);
    void addText(const QString& text);
    void addTiles(const std::vector<Tile>& tiles);
    void addTable(const QStringList& headings, const std::vector<QStringList>& rows);
    void addChart(SharedChart chart);

    /// Draws the charts, so it needs the UI thread.
    QByteArray html() const;

private:
    QString m_title;
    QString m_subtitle;
    QStringList m_headings;
    std::vector<std::variant<QString, SharedChart>> m_blocks;
};

} // namespace buffsmith
