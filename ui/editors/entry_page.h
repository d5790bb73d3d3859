#pragma once

#include "ui/editors/editor.h"

class QLabel;

namespace buffsmith {

class ShortLabel;

/// The page of one entry of the design's own lists, of the stages, or of the design itself.
class EntryPage : public Editor {
    Q_OBJECT

public:
    EntryPage(Draft& draft, std::string path);

    /// The path of the page that shows the place. Both count items by index.
    static std::string pathFor(const Value& design, std::string_view place);

protected:
    void sync() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* newHeading();
    void addBody();
    QString caption() const;
    QString guidance();
    QString variantRemark() const;
    Value withDropped(const QDropEvent& event) const;

    Kind m_kind;
    ShortLabel* m_caption;
    QLabel* m_sentence;
    QLabel* m_guidance;
    QLabel* m_variantRemark;
    QLabel* m_nameProblems;
    /// Finding uses reads the whole design, so it stops at the first time that there are any.
    bool m_wasUsed = false;
};

} // namespace buffsmith
