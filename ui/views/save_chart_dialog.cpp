#include "ui/views/save_chart_dialog.h"

#include "ui/document/settings.h"
#include "ui/theme/questions.h"
#include "ui/theme/style.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QSpinBox>

namespace buffsmith {

SaveChartDialog::SaveChartDialog(SharedChart chart, QWidget* parent)
    : QDialog(parent), m_chart(std::move(chart)), m_format(new QComboBox), m_width(new QSpinBox),
      m_height(new QSpinBox), m_scale(new QDoubleSpinBox), m_theme(new QComboBox), m_preview(newLabel()) {
    setWindowTitle(tr("Save chart"));
    m_format->addItem(tr("PNG picture"), "png");
    m_format->addItem(tr("SVG drawing"), "svg");
    m_format->addItem(tr("PDF document"), "pdf");
    m_format->addItem(tr("CSV data"), "csv");
    m_theme->addItems({tr("Light"), tr("Dark")});
    m_theme->setCurrentIndex(Theme::current().isDark ? 1 : 0);
    const QSize liked = chartImage(*m_chart, {}).size();
    m_width->setRange(ChartSheet::leastSize.width(), ChartSheet::longestSide);
    m_height->setRange(ChartSheet::leastSize.height(), ChartSheet::longestSide);
    m_width->setValue(liked.width());
    m_height->setValue(liked.height());
    m_scale->setRange(0.1, 16);
    m_scale->setValue(2);
    m_preview->setFixedSize(560, 380);
    m_preview->setAlignment(Qt::AlignCenter);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout;
    form->addRow(tr("Format"), m_format);
    form->addRow(tr("Width"), m_width);
    form->addRow(tr("Height"), m_height);
    form->addRow(tr("Scale"), m_scale);
    form->addRow(tr("Theme"), m_theme);
    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);

    for (QSpinBox* side : {m_width, m_height}) {
        side->setSingleStep(20);
        connect(side, &QSpinBox::valueChanged, this, &SaveChartDialog::showPreview);
    }
    for (QComboBox* box : {m_format, m_theme})
        connect(box, &QComboBox::currentIndexChanged, this, &SaveChartDialog::showPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

QString SaveChartDialog::suffix() const {
    return m_format->currentData().toString();
}

ChartSheet SaveChartDialog::sheet() const {
    return {{m_width->value(), m_height->value()},
            m_scale->value(),
            m_theme->currentIndex() == 1 ? &Theme::dark() : &Theme::light()};
}

void SaveChartDialog::showPreview() {
    m_scale->setEnabled(suffix() == "png");
    for (QWidget* field : std::initializer_list<QWidget*>{m_width, m_height, m_theme, m_preview})
        field->setEnabled(suffix() != "csv");
    ChartSheet reduced = sheet();
    const QSizeF fitted = QSizeF(reduced.size).scaled(m_preview->size(), Qt::KeepAspectRatio);
    reduced.scale = fitted.width() / reduced.size.width() * devicePixelRatioF();
    QPixmap picture = QPixmap::fromImage(chartImage(*m_chart, reduced));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(picture);
}

QString askForSharedFile(QWidget* parent, const QString& title, QString name, const QString& suffix) {
    static const QRegularExpression unfit(R"([<>:"/\\|?*\x00-\x1F])");
    QSettings settings = preferences();
    const QDir folder(settings.value("sharing/folder", QDir::homePath()).toString());
    const QString suggestion = folder.filePath(name.replace(unfit, " ").simplified().left(80) + "." + suffix);
    QString file = askWhereToSave(parent, title, suggestion, suffix.toUpper() + " (*." + suffix + ")", suffix);
    if (!file.isEmpty()) settings.setValue("sharing/folder", QFileInfo(file).absolutePath());
    return file;
}

} // namespace buffsmith
