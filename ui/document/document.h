#pragma once

#include "engine/design/value.h"

#include <QObject>
#include <QUndoStack>

namespace buffsmith {

/// The open design and its history. It may have problems; every editor changes it through here.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Value& design() const { return m_design; }
    QUndoStack& history() { return m_history; }

    /// Starts afresh, with no history.
    void reset(Value design);

    /// One step to undo. Edits in a row with the same `gesture`, such as one drag, merge into one step.
    void edit(Value design, const QString& description, const QString& gesture = {});
    /// A null value removes what is at the path. Throws DesignError if the path leads nowhere.
    void set(std::string_view path, const Value& value, const QString& description, const QString& gesture = {});
    /// The next edit is a step of its own, whatever its gesture.
    void endGesture() { ++m_gesturesEnded; }

signals:
    void designChanged();
    /// Another design has taken this one's place; `designChanged` follows.
    void wasReset();

private:
    class Edit;

    void show(Value design);

    Value m_design;
    QUndoStack m_history;
    int m_gesturesEnded = 0;
};

} // namespace buffsmith
