#pragma once

#include <QComboBox>

namespace buffsmith {

struct Choice {
    QString text;
    /// Kept as the item's data.
    std::string name;
};

/// Says what the drop-down is for, and lets it shrink when its row is short. With `letters`, it is that wide whatever
/// it holds.
QComboBox* fittedChoice(QComboBox* box, const QString& purpose, int letters);
QComboBox* newChoice(const QString& purpose, const QStringList& texts, int letters = 0);

/// Touches the items only if they differ, since results come with each move of a slider.
void setChoices(QComboBox& box, const std::vector<Choice>& choices, int current);

} // namespace buffsmith
