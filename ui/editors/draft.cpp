#include "ui/editors/draft.h"

#include "engine/edit/arrange.h"
#include "engine/edit/rename.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/cursor_values.h"
#include "ui/editors/places.h"

namespace buffsmith {

Draft::Draft(Workbench& workbench, Runner& runner)
    : m_workbench(workbench), m_runner(runner), m_values(std::make_shared<CursorValues>()) {}

const Value& Draft::design() const {
    return m_workbench.design();
}

const NameIndex& Draft::names() {
    if (!m_names || m_names->design() != design()) m_names = std::make_unique<NameIndex>(design());
    return *m_names;
}

void Draft::edit(const Value& design, const QString& description, const QString& gesture) {
    m_workbench.document().edit(design, description, gesture);
}

void Draft::set(const std::string& path, const Value& value, bool isGesture) {
    edit(withValue(design(), path, value), tr("Change %1").arg(pathInWords(design(), path)),
         isGesture ? toQt(path) : QString());
}

void Draft::endGesture() {
    m_workbench.document().endGesture();
}

void Draft::remove(const std::string& path) {
    edit(withoutItem(design(), path), tr("Delete %1").arg(pathInWords(design(), path)));
}

void Draft::move(const std::string& path, std::size_t index) {
    edit(movedItem(design(), path, index).design, tr("Move %1").arg(pathInWords(design(), path)));
}

void Draft::rename(const std::string& path, const QString& name) {
    const std::string given = nameFromText(name);
    if (isOfVariant()) return set(valueAt(design(), path).isObject() ? pathInside(path, "name") : path, given);
    const bool isSelected = isWithin(pathByIndex(design(), m_workbench.selection()), path);
    const Edited edited = renamed(design(), pathByName(design(), path), given);
    edit(edited.design, tr("Rename %1").arg(pathInWords(design(), path)));
    if (isSelected) m_workbench.select(edited.path);
}

Problems Draft::problemsAt(std::string_view path) const {
    Problems found;
    for (const Problem& problem : m_problems)
        if (problem.path == path) found.push_back(problem);
    return found;
}

Problems Draft::problemsWithin(std::string_view path) const {
    Problems found;
    for (const Problem& problem : m_problems)
        if (isWithin(problem.path, path)) found.push_back(problem);
    return found;
}

void Draft::takeProblems() {
    m_problems = m_runner.problems();
    for (Problem& problem : m_problems) {
        problem.cause = causeInLabels(design(), problem);
        problem.path = pathByIndex(design(), problem.path);
    }
}

void Draft::setValues(CursorValues values) {
    m_values = std::make_shared<CursorValues>(std::move(values));
}

std::string nameFromText(const QString& text) {
    return text.simplified().replace(' ', '_').toStdString();
}

} // namespace buffsmith
