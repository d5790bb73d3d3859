#pragma once

#include "ui/editors/editor.h"

namespace buffsmith {

class RowList;

/// The members of an entry or a formula map that no editor can show: unknown, repeated or of the wrong shape. Each can
/// be removed, and where the meaning is plain, put right.
class RepairList : public Editor {
    Q_OBJECT

public:
    /// `Kind::None` is for a formula map.
    RepairList(Draft& draft, std::string path, Kind kind);

protected:
    void sync() override;

private:
    struct Fault {
        Message cause;
        std::optional<Value::Member> repaired;
    };

    std::optional<Fault> faultOf(std::size_t index) const;
    QWidget* newFaultRow(std::size_t index);
    void replace(std::size_t index, const std::optional<Value::Member>& member);

    Kind m_kind;
    RowList* m_rows;
};

} // namespace buffsmith
