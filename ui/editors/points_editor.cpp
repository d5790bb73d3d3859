#include "ui/editors/points_editor.h"

#include "engine/edit/item_path.h"
#include "ui/editors/curve_view.h"
#include "ui/editors/formula_text.h"
#include "ui/editors/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>
#include <QToolButton>
#include <set>

namespace buffsmith {
namespace {

/// As a spreadsheet shows it in the user's own region, or as a formula has it.
std::optional<double> numberInCell(const QString& cell) {
    const QString text = withAsciiSigns(cell).trimmed();
    const bool isPercent = text.endsWith('%');
    bool isNumber = false;
    const double number = QLocale::system().toDouble(text.chopped(isPercent ? 1 : 0).trimmed(), &isNumber);
    const QString plain = QString::number(number, 'g', QLocale::FloatingPointShortest) + (isPercent ? "%" : "");
    return numberFromText((isNumber ? plain : text).toStdString());
}

Value::List sortedByX(Value::List points) {
    std::ranges::stable_sort(points, {}, [](const Value& point) { return point.at(0).number(); });
    return points;
}

} // namespace

/// Its last row is empty, for a new point.
class PointsModel final : public QAbstractTableModel {
public:
    /// Is given the points, and the row at which the one that was typed in now stands.
    using Store = std::function<void(const Value::List&, int)>;

    PointsModel(QObject* parent, Store store) : QAbstractTableModel(parent), m_store(std::move(store)) {}

    void showPoints(const Value& points) {
        if (points == m_points) return;
        const int before = rowCount({});
        const int after = static_cast<int>(points.items().size()) + 1;
        if (after > before) beginInsertRows({}, before, after - 1);
        if (after < before) beginRemoveRows({}, after, before - 1);
        m_points = points;
        if (after > before) endInsertRows();
        if (after < before) endRemoveRows();
        emit dataChanged(index(0, 0), index(after - 1, 1));
    }

    int rowCount(const QModelIndex&) const override { return static_cast<int>(m_points.items().size()) + 1; }
    int columnCount(const QModelIndex&) const override { return 2; }
    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        return QAbstractTableModel::flags(cell) | Qt::ItemIsEditable;
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override {
        return role == Qt::DisplayRole ? QVariant(section == 0 ? "x" : "y") : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
        return textOfValue(m_points.at(cell.row()).at(cell.column()));
    }

    bool setData(const QModelIndex& cell, const QVariant& typed, int) override {
        Value::List points = m_points.items();
        const Value given = valueOfText(withAsciiSigns(typed.toString()), FieldType::Points);
        if (given.isNull()) return false;
        if (std::cmp_equal(cell.row(), points.size())) {
            const Value last = m_points.at(points.size() - 1);
            points.emplace_back(Value::List{last.at(0).number() + 1, last.at(1).number()});
        }
        Value::List point = points[cell.row()].items();
        point.resize(2, 0);
        point[cell.column()] = given;
        points[cell.row()] = point;
        const bool isInOrder = cell.column() == 1 || !given.isNumber();
        const Value::List stored = isInOrder ? points : sortedByX(points);
        m_store(stored, static_cast<int>(std::ranges::find(stored, Value(point)) - stored.begin()));
        return true;
    }

private:
    Store m_store;
    Value m_points;
};

Value::List pointsFromCells(const QString& text) {
    QList<QStringList> rows;
    for (const QString& line : text.split('\n'))
        if (!line.trimmed().isEmpty()) rows.append(line.split('\t'));
    if (rows.size() == 2 && rows[0].size() > 2) {
        QList<QStringList> columns;
        for (qsizetype i = 0; i < std::max(rows[0].size(), rows[1].size()); ++i)
            columns.append({rows[0].value(i), rows[1].value(i)});
        rows = columns;
    }
    if (rows.size() > 1 && !numberInCell(rows[0].value(0)) && !numberInCell(rows[0].value(1))) rows.removeFirst();
    Value::List points;
    for (const QStringList& row : rows) {
        Value::List point;
        for (const QString& cell : row) {
            const std::optional<double> number = numberInCell(cell);
            if (!number)
                throw DesignError({}, message("nothing was pasted: '%1' is no number", cell.trimmed().toStdString()));
            point.emplace_back(*number);
        }
        if (point.size() != 2) break;
        points.emplace_back(point);
    }
    if (points.empty() || std::cmp_less(points.size(), rows.size()))
        throw DesignError({}, message("nothing was pasted: copy two columns, x and y"));
    return points;
}

PointsEditor::PointsEditor(Draft& draft, std::string path)
    : Editor(draft, std::move(path)),
      m_model(new PointsModel(this, [this](const Value::List& points, int row) { store(points, row); })),
      m_grid(new QTableView), m_refusal(newParagraph()) {
    m_grid->setModel(m_model);
    m_grid->verticalHeader()->hide();
    m_grid->verticalHeader()->setDefaultSectionSize(24);
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_grid->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked | QTableView::EditKeyPressed |
                            QTableView::AnyKeyPressed);
    m_grid->setTabKeyNavigation(false);
    m_grid->setFixedSize(160, 250);
    m_grid->installEventFilter(this);
    QToolButton* pasteButton = newButton(tr("Paste from a spreadsheet"), Look::Link);
    QToolButton* removeButton = newButton(tr("Remove the chosen points"), Look::Link);
    QHBoxLayout* sides = newRow(nullptr, 8);
    sides->addWidget(m_grid);
    sides->addWidget(new CurveView(draft, outerPath(this->path())), 1);
    QHBoxLayout* links = newRow();
    links->addWidget(pasteButton);
    links->addWidget(removeButton);
    links->addStretch();
    QVBoxLayout* column = newColumn(this, 4);
    column->addLayout(sides);
    column->addLayout(links);
    column->addWidget(m_refusal);
    setFocusProxy(m_grid);
    connect(pasteButton, &QToolButton::clicked, this, &PointsEditor::paste);
    connect(removeButton, &QToolButton::clicked, this, &PointsEditor::removeChosen);
}

void PointsEditor::store(const Value::List& points, int editedRow) {
    const int typedRow = m_grid->currentIndex().row();
    setValue(points);
    if (editedRow == typedRow) return;
    // The point has moved to its place among the others. The grid follows, once it has closed the cell.
    QTimer::singleShot(0, this, [this, editedRow, typedRow] {
        if (m_grid->currentIndex().row() == typedRow)
            m_grid->setCurrentIndex(m_grid->currentIndex().siblingAtRow(editedRow));
    });
}

void PointsEditor::sync() {
    m_model->showPoints(value());
}

void PointsEditor::commitTyping() {
    auto* cell = m_grid->viewport()->findChild<QLineEdit*>();
    if (!cell || cell->isHidden()) return;
    emit m_grid->itemDelegate()->commitData(cell);
    emit m_grid->itemDelegate()->closeEditor(cell);
}

bool PointsEditor::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!key.matches(QKeySequence::Paste) && !key.matches(QKeySequence::Copy) && !key.matches(QKeySequence::Delete))
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride) return true;
    if (key.matches(QKeySequence::Paste)) paste();
    if (key.matches(QKeySequence::Copy)) copy();
    if (key.matches(QKeySequence::Delete)) removeChosen();
    return true;
}

void PointsEditor::paste() {
    try {
        setValue(sortedByX(pointsFromCells(QGuiApplication::clipboard()->text())));
        m_refusal->hide();
    } catch (const DesignError& error) {
        showProblems(m_refusal, error.problems());
    }
}

void PointsEditor::copy() const {
    QString text;
    const auto cell = [](const Value& number) {
        return textOfValue(number).replace('.', QLocale::system().decimalPoint());
    };
    for (const Value& point : value().items()) text += cell(point.at(0)) + '\t' + cell(point.at(1)) + '\n';
    QGuiApplication::clipboard()->setText(text);
}

void PointsEditor::removeChosen() {
    std::set<std::size_t> chosen;
    for (const QModelIndex& cell : m_grid->selectionModel()->selectedIndexes()) chosen.insert(cell.row());
    Value::List kept;
    const Value::List& points = value().items();
    for (std::size_t row = 0; row < points.size(); ++row)
        if (!chosen.contains(row)) kept.push_back(points[row]);
    setValue(kept);
}

} // namespace buffsmith
