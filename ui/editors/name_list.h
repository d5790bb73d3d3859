#pragma once

#include "ui/editors/field_row.h"

namespace buffsmith {

/// Tags, a function's arguments or the stages: a line for each, and one to add more, parted by commas.
class NameList : public Editor {
    Q_OBJECT

public:
    NameList(Draft& draft, std::string path, const Field& field);

protected:
    void sync() override;

private:
    QWidget* newNameRow(const std::string& path);
    void add(const QString& typed);

    bool m_holdsTags;
    RowList* m_rows;
};

/// The effects or adjustments that something carries, each as its sentence.
class ReferenceList : public ListEditor {
    Q_OBJECT

public:
    ReferenceList(Draft& draft, std::string path, const Field& field);

    void fillAddMenu(QMenu& menu) override;

protected:
    void sync() override;

private:
    Kind m_kind;
    RowList* m_rows;
};

} // namespace buffsmith
