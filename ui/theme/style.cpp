#include "ui/theme/style.h"

#include <QApplication>
#include <QButtonGroup>
#include <QFile>
#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QToolButton>
#include <array>

namespace buffsmith {
namespace {

/// Dialog buttons have no icons, and the wheel scrolls past a drop-down without changing it.
class PlainFusion final : public QProxyStyle {
public:
    PlainFusion() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_AllowWheelScrolling) return 0;
        return QProxyStyle::styleHint(hint, option, widget, more);
    }
};

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faintText);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.band);
    palette.setColor(QPalette::Mid, theme.line);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::Highlight, theme.accentTint);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@window", theme.window}, {"@card", theme.card},       {"@band", theme.band},       {"@line", theme.line},
        {"@text", theme.text},     {"@faint", theme.faintText}, {"@tint", theme.accentTint}, {"@accent", theme.accent},
        {"@good", theme.good},     {"@warning", theme.warning}, {"@bad", theme.bad}};
    for (const auto& [name, color] : colors) sheet.replace(name, color.name());
    return sheet.replace("@theme", theme.isDark ? "dark" : "light");
}

} // namespace

void applyTheme(const Theme& theme) {
    // Widgets under a style sheet would keep the old palette.
    qApp->setStyleSheet({});
    QApplication::setStyle(new PlainFusion);
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "Microsoft YaHei UI", "PingFang SC", "WenQuanYi Micro Hei"});
    font.setPixelSize(13);
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

void setLook(QWidget* widget, Look look) {
    static constexpr auto names =
        std::to_array({"plain", "card", "inset", "band", "dropZone", "title", "figure", "heading", "strong", "faint",
                       "good", "warning", "bad", "link", "flat"});
    const QString name = names[static_cast<std::size_t>(look)];
    if (widget->property("look") == name) return;
    widget->setProperty("look", name);
    if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QFrame* newFrame(Look look) {
    auto* frame = new QFrame;
    setLook(frame, look);
    return frame;
}

QLabel* newLabel(const QString& text, Look look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QToolButton* newButton(const QString& text, Look look) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setPopupMode(QToolButton::InstantPopup);
    if (look == Look::Link) button->setCursor(Qt::PointingHandCursor);
    setLook(button, look);
    return button;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

SegmentedButtons::SegmentedButtons(const QStringList& texts, QWidget* parent)
    : QWidget(parent), m_buttons(new QButtonGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const QString& text : texts) {
        QToolButton* button = newButton(text);
        button->setCheckable(true);
        m_buttons->addButton(button, row->count());
        row->addWidget(button);
    }
    setCurrent(0);
    connect(m_buttons, &QButtonGroup::idClicked, this, &SegmentedButtons::chosen);
}

int SegmentedButtons::current() const {
    return m_buttons->checkedId();
}

void SegmentedButtons::setCurrent(int index) {
    if (QAbstractButton* button = m_buttons->button(index)) button->setChecked(true);
}

} // namespace buffsmith
