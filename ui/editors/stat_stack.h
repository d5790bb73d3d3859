#pragma once

#include "ui/editors/editor.h"

#include <set>

class QLabel;
class QToolButton;

namespace buffsmith {

class ChoiceField;
class FormulaField;
class RowList;
class SegmentedButtons;
class ShortButton;
class ShortLabel;

/// A unit's stats, each opening into its sources and their keys. Its path, and that of its rows, is the unit's.
class StatStack : public Editor {
    Q_OBJECT

public:
    StatStack(Draft& draft, std::string unitPath);

    /// The field of a modifier that groups are made by: `source` or `key`.
    std::string_view grouping() const;
    /// It grows with the page, since a base is often a parameter or a formula.
    int baseColumn() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void sync() override;
    void unfold(const std::string& place) override;

private:
    void noteStatsInUse();

    SegmentedButtons* m_grouping;
    RowList* m_rows;
    QLabel* m_baseTitle;
    QToolButton* m_showAll;
    /// A stat that has been shown stays, so that rows do not come and go with the time cursor.
    std::set<std::string, std::less<>> m_shown;
    bool m_showsAll = false;
};

class StatRow : public Editor {
    Q_OBJECT

public:
    StatRow(Draft& draft, std::string unitPath, const StatStack& stack, std::size_t index, std::string name);

protected:
    void sync() override;
    void unfold(const std::string& place) override;

private:
    QWidget* newBand();
    QWidget* newBody();
    void syncBody();

    const StatStack& m_stack;
    std::string m_statPath;
    std::string m_name;
    bool m_isOpen;
    ShortButton* m_title = nullptr;
    ChoiceField* m_fold = nullptr;
    FormulaField* m_base = nullptr;
    ShortLabel* m_formula = nullptr;
    ShortLabel* m_value = nullptr;
    QLabel* m_problems;
    QWidget* m_body = nullptr;
    QLabel* m_explanation = nullptr;
    RowList* m_groups = nullptr;
    RowList* m_held = nullptr;
    QToolButton* m_addSource = nullptr;
};

} // namespace buffsmith
