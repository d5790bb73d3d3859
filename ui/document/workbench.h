#pragma once

#include "ui/document/document.h"

#include <optional>
#include <set>

namespace buffsmith {

/// What the designer is looking at, shared by all editors and views. None of it is saved in the design.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);

    Document& document() { return m_document; }
    const Value& design() const { return m_document.design(); }

    /// Empty for the first scenario, and for no variant.
    const std::string& scenario() const { return m_scenario; }
    const std::string& variant() const { return m_variant; }
    std::uint64_t seed() const { return m_seed; }
    /// The one fight that logs, lanes and values at the cursor are of.
    std::uint64_t fight() const { return m_fight; }
    /// The path of what is being edited: an entry of the design, or a field deep inside one.
    const std::string& selection() const { return m_selection; }
    double cursor() const { return m_cursor; }
    /// The design as it was when it was pinned, to compare with; its entries are renamed along with the design's.
    const std::optional<Value>& baseline() const { return m_baseline; }

    void setScenario(std::string name);
    void setVariant(std::string name);
    void setSeed(std::uint64_t seed);
    void setFight(std::uint64_t number);
    void select(std::string path);
    void setCursor(double seconds);
    void setBaseline(std::optional<Value> design);

signals:
    /// The design, scenario, variant or seed has changed, and so have all results.
    void inputsChanged();
    void fightChanged();
    void selectionChanged();
    void cursorChanged();
    void baselineChanged();
    /// The entry that was at the path, by an edit or its undoing. `inputsChanged` follows.
    void entryRenamed(const std::string& path, const std::string& name);

private:
    template <typename Type>
    void change(Type& member, Type value, void (Workbench::*signal)());
    /// Keeps the scenario, variant and selection on entries that exist; those who show them hear of the design next.
    void followDesign();
    void followRename(const Value& before);

    Document m_document;
    Value m_followed;
    std::string m_scenario;
    std::string m_variant;
    std::uint64_t m_seed = 1;
    std::uint64_t m_fight = 0;
    std::string m_selection;
    double m_cursor = 0;
    std::optional<Value> m_baseline;
    /// Entries whose renaming the baseline could not follow: what it has at such a path is another entry.
    std::set<std::string> m_pathsUnlikeBaseline;
};

} // namespace buffsmith
