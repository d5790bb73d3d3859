#include "ui/document/document.h"

#include "engine/design/path.h"

namespace buffsmith {

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, Value after, const QString& description, QString gesture)
        : QUndoCommand(description), m_document(document), m_before(document.m_design), m_after(std::move(after)),
          m_gesture(std::move(gesture)), m_gestureNumber(document.m_gesturesEnded) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_gesture.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Edit&>(*command);
        if (next.m_gesture != m_gesture || next.m_gestureNumber != m_gestureNumber) return false;
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Value m_before;
    Value m_after;
    QString m_gesture;
    int m_gestureNumber;
};

Document::Document(QObject* parent) : QObject(parent) {}

void Document::reset(Value design) {
    m_history.clear();
    m_design = std::move(design);
    emit wasReset();
    emit designChanged();
}

void Document::edit(Value design, const QString& description, const QString& gesture) {
    if (design != m_design) m_history.push(new Edit(*this, std::move(design), description, gesture));
}

void Document::set(std::string_view path, const Value& value, const QString& description, const QString& gesture) {
    edit(withValue(m_design, path, value), description, gesture);
}

void Document::show(Value design) {
    m_design = std::move(design);
    emit designChanged();
}

} // namespace buffsmith
