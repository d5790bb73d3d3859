#pragma once

#include "engine/common/problem.h"
#include "engine/design/name_index.h"
#include "engine/edit/item_path.h"

#include <QStringList>

// What the editors say about a place in a design.
namespace buffsmith {

/// "Effects › bleed › Duration"
QString pathInWords(const Value& design, std::string_view path);

/// The problem's cause, with the labels of the forms where it names fields as the file does.
Message causeInLabels(const Value& design, const Problem& problem);

/// The tags, sources, keys, teams or scratch values that the design has already, for the field at the path.
QStringList textsInUse(const NameIndex& names, std::string_view path);

} // namespace buffsmith
