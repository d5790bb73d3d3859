#pragma once

#include "ui/editors/formula_text.h"
#include "ui/editors/text_field.h"

#include <QTimer>

class QMenu;

namespace buffsmith {

class FormulaBox;

/// A formula or a number. A sound one goes into the design as soon as the typing pauses.
class FormulaField : public TypedField {
    Q_OBJECT

public:
    /// A compact one is for a cell of a table: it has no frame at rest, and no value beside it.
    enum class Shape : std::uint8_t { Full, Compact };

    FormulaField(Draft& draft, std::string path, const Field& field, Shape shape = Shape::Full);

    FormulaBox* box() const { return m_box; }

protected:
    void sync() override;
    void showText(const QString& text) override;
    void storeTyped() override;

private:
    Value typedValue() const;
    Scope scope() const;
    Problems problemsOfTyped();
    void showPresentValue();
    void noteTyping();
    void finish();
    void fillMenu(QMenu& menu, std::optional<TextSpan> number);
    void makeParam(TextSpan number);

    const Field& m_field;
    Shape m_shape;
    FormulaBox* m_box;
    QLabel* m_present;
    QLabel* m_problems;
    QTimer m_pause;
};

} // namespace buffsmith
