#pragma once

#include <QMimeData>

namespace buffsmith {

/// A QTextEdit or QPlainTextEdit that takes only the text of what is pasted or dropped. Left to itself, Qt 6.4 crashes
/// on an empty clipboard.
template <typename Edit>
class PlainPaste : public Edit {
protected:
    void insertFromMimeData(const QMimeData* given) override {
        if (!given->hasText()) return;
        this->insertPlainText(given->text());
        this->ensureCursorVisible();
    }
};

} // namespace buffsmith
