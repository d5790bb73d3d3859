#pragma once

#include "ui/charts/chart_export.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace buffsmith {

/// Asks for a chart's format, size, scale and theme, beside a preview.
class SaveChartDialog : public QDialog {
    Q_OBJECT

public:
    SaveChartDialog(SharedChart chart, QWidget* parent);

    QString suffix() const;
    ChartSheet sheet() const;

private:
    void showPreview();

    SharedChart m_chart;
    QComboBox* m_format;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QDoubleSpinBox* m_scale;
    QComboBox* m_theme;
    QLabel* m_preview;
};

/// Starts in the folder that was last used. Gives nothing if the designer thinks better of it.
QString askForSharedFile(QWidget* parent, const QString& title, QString name, const QString& suffix);

} // namespace buffsmith
