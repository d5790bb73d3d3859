#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/parts.h"

class QCheckBox;

// The rows under a stat in a unit's stack.
namespace buffsmith {

class RowList;
struct StatDetail;

inline constexpr int valueColumn = 66;

ShortLabel* newValueLabel(Look look);
/// Null until it has been worked out.
const StatDetail* detailOf(const Draft& draft, std::string_view stat);
QString statInWords(const Value& stat, double value);

/// A unit's modifiers of one stat that share a source, or a key, with their subtotal.
class ModifierGroup : public Editor {
    Q_OBJECT

public:
    /// `field` is what they share, and `first` the index of the first of them.
    ModifierGroup(Draft& draft, std::string unitPath, std::size_t first, std::string_view field);

protected:
    void sync() override;
    void unfold(const std::string& place) override;

private:
    QWidget* newMemberRow(const std::string& key);
    std::string modifierPath(std::size_t index) const { return pathOf("modifiers." + std::to_string(index)); }
    const Value& firstModifier() const { return value()["modifiers"].at(m_first); }
    std::string_view otherField() const { return m_field == "source" ? "key" : "source"; }
    std::vector<std::size_t> members() const;
    void showSubtotal();
    void setInAll(std::string_view field, const Value& given, const QString& description);
    void addMember();
    void removeAll();

    std::size_t m_first;
    std::string_view m_field;
    /// Until then, a source with one modifier and no key takes just one row.
    bool m_showsKeys = false;
    QWidget* m_head;
    QCheckBox* m_inUse;
    ShortLabel* m_subtotal;
    RowList* m_rows;
};

/// One of a unit's own modifiers.
class ModifierRow : public Editor {
    Q_OBJECT

public:
    /// `field` is what tells it from the others of its group. `extra` stands after that.
    ModifierRow(Draft& draft, std::string path, std::string_view field, QWidget* extra = nullptr);

protected:
    void sync() override;

private:
    ShortLabel* m_present;
    QLabel* m_remark;
};

/// A modifier that is not the unit's own: an effect, an action or the scenario has put it there.
class HeldRow : public Editor {
    Q_OBJECT

public:
    HeldRow(Draft& draft, std::string stat, std::size_t index);

protected:
    void sync() override;

private:
    std::string m_stat;
    std::size_t m_index;
    std::string m_origin;
    Swatch* m_swatch;
    QToolButton* m_source;
    ShortLabel* m_remark;
    ShortLabel* m_value;
};

} // namespace buffsmith
