#pragma once

#include "engine/study/dial.h"
#include "ui/document/runner.h"

#include <QLineEdit>

class QSpinBox;

// The controls that studies share. Each keeps the designer's choice for as long as it fits the open design.
namespace buffsmith {

class Dropdown;

/// Takes a number or a percentage. Given anything else, it says so and goes back to the last one.
class NumberBox : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberBox(const QString& purpose);

    double number() const { return m_number; }
    void setNumber(double number);

signals:
    void numberEdited();

private:
    double m_number = 0;
};

class MetricPicker : public QWidget {
    Q_OBJECT

public:
    MetricPicker(Workbench& workbench, Runner& runner);

    /// Shows and gives the chosen metric, or else the likeliest.
    std::string metricFor(const Results& results);

signals:
    void changed();

private:
    Dropdown* m_list;
    std::string m_chosen;
};

/// A number of the design, and from where to where it goes.
class DialPicker : public QWidget {
    Q_OBJECT

public:
    enum class Role : std::uint8_t { Swept, AlsoSwept, Solved };

    DialPicker(Workbench& workbench, Runner& runner, Role role);

    /// Shows and gives the chosen dial, or else the design's first; as `AlsoSwept`, or else none.
    std::optional<Dial> dialFor(const Results& results);
    /// By the designer.
    bool isChosen() const { return m_isChosen; }

signals:
    void changed();

private:
    void choose(std::optional<Dial> dial);

    Role m_role;
    Dropdown* m_list;
    QWidget* m_span;
    NumberBox* m_from;
    NumberBox* m_to;
    QSpinBox* m_points;
    std::string m_path;
    /// Until the designer has touched it, it goes to the first param.
    bool m_isChosen = false;
};

} // namespace buffsmith
