#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/parts.h"

class QCheckBox;

namespace buffsmith {

/// The editor for a field of any type; the path leads to the field.
Editor* newFieldEditor(Draft& draft, const std::string& path, const Field& field);

/// Whether that editor needs the page's whole width, and so stands under its label.
bool needsFullWidth(const Field& field);

class FlagField : public Editor {
    Q_OBJECT

public:
    /// Of `off`, the box is ticked while the entry is not muted.
    enum class Sense : std::uint8_t { Plain, Unmuted };

    FlagField(Draft& draft, std::string path, Sense sense, const QString& text = {});

protected:
    void sync() override;

private:
    Sense m_sense;
    QCheckBox* m_box;
};

/// A choice, reference or receiver.
class ChoiceField : public Editor {
    Q_OBJECT

public:
    ChoiceField(Draft& draft, std::string path, const Field& field);

    Dropdown* dropdown() const { return m_dropdown; }
    /// Takes away the choice of leaving the field empty.
    void requireValue() { m_isRequired = true; }

protected:
    void sync() override;

private:
    Dropdown::Choices choices() const;
    Dropdown::Choice choiceOf(std::string_view word) const;
    /// What the field means when it is absent, if a word says that.
    std::string usualWord() const;
    void choose(const std::string& word);

    const Field& m_field;
    bool m_isRequired;
    Dropdown* m_dropdown;
};

/// A reference to an effect, stat or pool, with buttons to go to it and to make a new one.
class ReferenceField : public ChoiceField {
    Q_OBJECT

public:
    ReferenceField(Draft& draft, std::string path, const Field& field);
};

} // namespace buffsmith
