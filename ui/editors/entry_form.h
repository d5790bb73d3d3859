#pragma once

#include "ui/editors/editor.h"

#include <set>

class QLabel;
class QToolButton;

namespace buffsmith {

class RowList;

/// Where a form's fields go, if not by the usual rule.
struct FormPlan {
    using Names = std::vector<std::string_view>;

    /// These have their editors elsewhere on the page.
    Names leftOut;
    /// These come first, in this order.
    Names first;
    /// These stay folded away even when they have a value.
    Names folded;
};

/// An entry's fields, from the engine's table of them. Those that are common, given or wrong stand in front; the rest
/// are folded away.
class EntryForm : public Editor {
    Q_OBJECT

public:
    EntryForm(Draft& draft, std::string path, Kind kind, FormPlan plan = {});

    /// In a frame, for an entry inside another.
    static EntryForm* boxed(Draft& draft, std::string path, Kind kind);

protected:
    void sync() override;
    void unfold(const std::string& place) override;

private:
    bool isOffered(const Field& field) const;
    bool belongsInFront(const Field& field) const;
    std::vector<const Field*> fieldsInOrder() const;
    QWidget* newFormRow(const std::string& key);

    Kind m_kind;
    FormPlan m_plan;
    /// A field that has been in front stays there, so that nothing moves while it is being edited.
    std::set<std::string_view> m_inFront;
    bool m_isUnfolded = false;
    QLabel* m_problems;
    RowList* m_front;
    QToolButton* m_more;
    RowList* m_rest;
};

} // namespace buffsmith
