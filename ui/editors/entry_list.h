#pragma once

#include "ui/editors/field_row.h"

namespace buffsmith {

class EntryForm;
class RowList;

/// One entry of a list, as a sentence that opens into its form.
class EntryCard : public Editor {
    Q_OBJECT

public:
    EntryCard(Draft& draft, std::string path, Kind kind);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);

signals:
    void movedTo(std::size_t index);

protected:
    void sync() override;
    void unfold(const std::string& place) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Kind m_kind;
    bool m_isOpen = false;
    QToolButton* m_title;
    QLabel* m_sentence;
    QLabel* m_problems;
    EntryForm* m_form = nullptr;
};

/// Entries inside another: actions, triggers, modifiers, a timeline.
class EntryList : public ListEditor {
    Q_OBJECT

public:
    EntryList(Draft& draft, std::string path, const Field& field);

    void fillAddMenu(QMenu& menu) override;

protected:
    void sync() override;
    void unfold(const std::string& place) override;

private:
    QWidget* newCard(const std::string& key);
    void addAction(const Field& verb);
    void addScenarioUnit(const std::string& unit);
    void addPlain();
    void showAdded(const Value& design, std::string_view field);

    Kind m_kind;
    RowList* m_rows;
};

} // namespace buffsmith
