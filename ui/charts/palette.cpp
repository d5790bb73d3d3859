#include "ui/charts/palette.h"

#include "engine/design/entry.h"
#include "ui/document/qt_text.h"

#include <array>
#include <map>

namespace buffsmith {
namespace {

/// Okabe and Ito's six hues, then more from Paul Tol's sets.
constexpr auto hues = std::to_array<QRgb>(
    {0x0072b2, 0xd55e00, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0x7b5cd6, 0x8c6d46, 0x999933, 0x882255, 0x44aa99});
/// Target adjustments mostly take away, so they are muted.
constexpr auto mutedHues = std::to_array<QRgb>({0x8a94a3, 0x56657f, 0xb3a58f, 0x6f9494, 0x957fa3, 0xa87c78});

constexpr std::size_t shadeCount = 3;
/// Just under the distance between the nearest two of the first six hues.
constexpr double clearDistance = 110;

/// The "redmean" estimate of how different two colours look, from 0 to 765.
double colorDistance(const QColor& one, const QColor& other) {
    const double redness = (one.redF() + other.redF()) / 2;
    return std::sqrt((2 + redness) * std::pow(one.red() - other.red(), 2) +
                     4 * std::pow(one.green() - other.green(), 2) +
                     (3 - redness) * std::pow(one.blue() - other.blue(), 2));
}

/// Once the hues run out they come again, lighter and then darker.
QColor shadeAt(std::span<const QRgb> choices, std::size_t place, const Theme& theme) {
    const QColor hue = choices[place % choices.size()];
    const std::size_t round = place / choices.size() % shadeCount;
    const float lift = (round == 1 ? 0.4F : round == 2 ? -0.25F : 0) + (theme.isDark ? 0.12F : 0);
    const auto lifted = [&](float part) { return part + lift * (lift > 0 ? 1 - part : part); };
    return QColor::fromRgbF(lifted(hue.redF()), lifted(hue.greenF()), lifted(hue.blueF()));
}

/// Hands out places in the palette, so that things which share a chart get different ones.
class ThingIndex {
public:
    struct Thing {
        std::size_t place = 0;
        bool isMuted = false;
        std::string title;
    };

    /// Kept for as long as the lists that it is made from stay the same.
    static const ThingIndex& of(const Value& design) {
        thread_local Value::List lists;
        thread_local ThingIndex index;
        Value::List now{design["units"], design["effects"], design["adjustments"], design["scenarios"]};
        if (now != lists) {
            index = {};
            index.addAll(Entry::root(design));
        }
        lists = std::move(now);
        return index;
    }

    const Thing* find(std::string_view name) const {
        const auto found = m_things.find(name);
        return found == m_things.end() ? nullptr : &found->second;
    }

private:
    void addAll(const Entry& root) {
        for (const std::string_view list : {"units", "effects", "adjustments"})
            for (const Entry& top : root.children(list))
                forEachEntry(top, [&](const Entry& entry) {
                    if (entry.kind == Kind::Action && entry.value->has("damage")) add(*entry.parent, m_hueCount);
                });
        for (const Entry& adjustment : root.children("adjustments")) {
            const bool isMuted = adjustment["side"].text() == "target";
            add(adjustment, isMuted ? m_mutedCount : m_hueCount, isMuted);
        }
        for (const Entry& effect : root.children("effects")) add(effect, m_hueCount);
        std::size_t unitCount = 0;
        for (const Entry& unit : root.children("units")) add(unit, unitCount);
        forEachEntry(root, [&](const Entry& entry) {
            if (entry.kind == Kind::ScenarioUnit) add(entry, unitCount);
            if (entry.kind == Kind::Ability || entry.kind == Kind::Trigger) add(entry, m_hueCount);
        });
        m_things.try_emplace("timeline", Thing{m_hueCount, false, "timeline"});
    }

    void add(const Entry& entry, std::size_t& count, bool isMuted = false) {
        if (m_things.try_emplace(entry.name(), Thing{count, isMuted, entryTitle(*entry.value)}).second) ++count;
    }

    std::map<std::string, Thing, std::less<>> m_things;
    std::size_t m_hueCount = 0;
    std::size_t m_mutedCount = 0;
};

} // namespace

QColor colorOf(const Value& design, std::string_view name, const Theme& theme) {
    if (const ThingIndex::Thing* thing = ThingIndex::of(design).find(name))
        return thing->isMuted ? shadeAt(mutedHues, thing->place, theme) : seriesColor(thing->place, theme);
    return shadeAt(mutedHues, mutedHues.size() + name.size(), theme);
}

std::vector<QColor> toldApart(std::vector<QColor> colors, const Theme& theme) {
    std::vector<QColor> taken;
    const auto clearance = [&](const QColor& color) {
        double least = clearDistance;
        for (const QColor& other : taken) least = std::min(least, colorDistance(color, other));
        return least;
    };
    // All that can keep their colours do so first, so that none loses its own to a stand-in.
    const QColor rest = restColor(theme);
    if (std::ranges::count(colors, rest) > 0) taken.push_back(rest);
    std::vector<QColor*> clashing;
    for (QColor& color : colors) {
        if (color == rest) continue;
        clearance(color) < clearDistance ? clashing.push_back(&color) : taken.push_back(color);
    }
    for (QColor* color : clashing) {
        for (std::size_t place = 0; place < shadeCount * hues.size(); ++place)
            if (const QColor spare = seriesColor(place, theme); clearance(spare) > clearance(*color)) *color = spare;
        taken.push_back(*color);
    }
    return colors;
}

QString labelOf(const Value& design, std::string_view name) {
    const ThingIndex::Thing* thing = ThingIndex::of(design).find(name);
    return toQt(thing ? thing->title : name);
}

QColor seriesColor(std::size_t place, const Theme& theme) {
    return shadeAt(hues, place, theme);
}

QColor restColor(const Theme& theme) {
    return theme.isDark ? 0x596273 : 0xc9ced6;
}

} // namespace buffsmith
