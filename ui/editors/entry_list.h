#pragma once

#include "ui/editors/field_row.h"

namespace buffsmith {

class EntryForm;

/// One entry of a list, as a sentence that opens into its form.
class EntryCard : public Editor {
    Q_OBJECT

public:
    EntryCard(Draft& draft, std::string path, Kind kind);

    bool isOpen() const { return m_isOpen; }
    /// From the next refresh on.
    void setOpen(bool isOpen) { m_isOpen = isOpen; }

protected:
    void sync() override;
    void unfold(const std::string& place) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void toggle();
    void fillMenu(QMenu& menu);

    Kind m_kind;
    bool m_isOpen = false;
    ShortButton* m_title;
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
    /// Null if it has not been made.
    EntryCard* cardAt(std::size_t index) const;
    void addAction(const Field& verb);
    void addModifier(const Value& design, const std::string& stat);
    void addPlain();

    Kind m_kind;
    RowList* m_rows;
    /// As the cards last showed them.
    Value m_entries;
};

} // namespace buffsmith
