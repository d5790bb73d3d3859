#pragma once

#include "ui/editors/editor.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace buffsmith {

/// An editor whose text goes into the design when it is confirmed or left. Until then a refresh leaves the text alone.
class TypedField : public Editor {
    Q_OBJECT

public:
    using Editor::Editor;

    void commitTyping() override;

protected:
    void sync() override;

    virtual QString storedText() const;
    virtual void showText(const QString& text) = 0;
    virtual void storeTyped() = 0;

    bool isTyping() const { return m_isTyping; }
    void startTyping() { m_isTyping = true; }
    void cancelTyping();

private:
    std::optional<QString> m_stored;
    bool m_isTyping = false;
    bool m_isStoring = false;
};

/// One line of text: a name, label, tag, source or key.
class TextField : public TypedField {
    Q_OBJECT

public:
    /// If it throws DesignError, the field says why and keeps the text.
    using Store = std::function<void(const QString& typed)>;

    /// Without `store`, the text is put at the path, and no text removes what is there.
    TextField(Draft& draft, std::string path, Store store = {});

    QLineEdit* line() const { return m_line; }
    /// For a text that is not the value at the path.
    void setReader(std::function<QString()> read) { m_read = std::move(read); }
    void setSuggestions(std::function<QStringList()> suggest) { m_suggest = std::move(suggest); }

protected:
    QString storedText() const override;
    void showText(const QString& text) override;
    void storeTyped() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Store m_store;
    std::function<QString()> m_read;
    std::function<QStringList()> m_suggest;
    QLineEdit* m_line;
    QLabel* m_refusal;
    bool m_selectsOnRelease = false;
};

/// Several lines of prose.
class NoteField : public TypedField {
    Q_OBJECT

public:
    NoteField(Draft& draft, std::string path);

protected:
    void showText(const QString& text) override;
    void storeTyped() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPlainTextEdit* m_box;
};

} // namespace buffsmith
