#pragma once

#include "engine/common/problem.h"
#include "engine/design/name_index.h"

#include <QObject>

namespace buffsmith {

struct CursorValues;
class Runner;
class Workbench;

/// The design as a page's editors see and change it, with what is known of it: its problems and its present values.
class Draft : public QObject {
    Q_OBJECT

public:
    Draft(Workbench& workbench, Runner& runner);

    Workbench& workbench() const { return m_workbench; }
    Runner& runner() const { return m_runner; }
    virtual const Value& design() const;
    const NameIndex& names();
    /// In a variant's change nothing outside the changed place can be edited.
    virtual bool isOfVariant() const { return false; }

    virtual void edit(const Value& design, const QString& description, const QString& gesture = {});
    void set(const std::string& path, const Value& value, bool isGesture = false);
    void endGesture();

    // These keep the paths of variants and checks right.
    void remove(const std::string& path);
    void move(const std::string& path, std::size_t index);
    /// Spaces become `_`. Throws DesignError if the name cannot be given.
    void rename(const std::string& path, const QString& name);

    /// Paths count items by index.
    Problems problemsAt(std::string_view path) const;
    Problems problemsWithin(std::string_view path) const;
    void takeProblems();

    const CursorValues& values() const { return *m_values; }
    void setValues(CursorValues values);

signals:
    /// Asks for the place to be shown and focused, on its own page if it is not on this one.
    void placeWanted(const std::string& path);

private:
    Workbench& m_workbench;
    Runner& m_runner;
    std::unique_ptr<NameIndex> m_names;
    Problems m_problems;
    std::shared_ptr<const CursorValues> m_values;
};

/// What someone means by typing this for a name.
std::string nameFromText(const QString& text);

} // namespace buffsmith
