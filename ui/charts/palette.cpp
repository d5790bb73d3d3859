#include "ui/charts/palette.h"

#include "engine/design/entry.h"
#include "ui/charts/seen_color.h"
#include "ui/document/qt_text.h"

#include <array>
#include <cmath>
#include <deque>
#include <map>

namespace buffsmith {
namespace {

/// Okabe and Ito's six hues, and four more that are as clear of those and of each other.
constexpr auto hues = std::to_array<QRgb>(
    {0x0072b2, 0xd55e00, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0x9977ff, 0x883300, 0x99bb88, 0x661199});
/// Target adjustments mostly take away, so they are muted.
constexpr auto mutedHues = std::to_array<QRgb>({0x56657f, 0xbbaaaa, 0x776655, 0x6f9494, 0x957fa3});
/// For what is no entry of the design, such as a source.
constexpr QRgb plainHue = 0x8a94a3;
constexpr std::size_t shadeCount = 3;
/// Just under the distance between the nearest two of the hues.
constexpr double clearDistance = 0.068;

/// Once the hues run out they come again, lighter and then darker.
QColor shadeAt(std::span<const QRgb> choices, std::size_t place, const Theme& theme) {
    const QColor hue = choices[place % choices.size()];
    const std::size_t round = place / choices.size() % shadeCount;
    const float lift = (round == 1 ? 0.4F : round == 2 ? -0.25F : 0) + (theme.isDark ? 0.12F : 0);
    return mixed(hue, lift > 0 ? Qt::white : Qt::black, std::abs(lift));
}

/// Hands out places in the palette, so that things which share a chart get different ones.
class ThingIndex {
public:
    struct Thing {
        std::size_t place = 0;
        bool isMuted = false;
        std::string title;
    };

    /// The last few are kept, since a chart may speak of a design, its variant and its baseline in turn.
    static const ThingIndex& of(const Value& design) {
        constexpr std::size_t mostKept = 3;
        thread_local std::deque<ThingIndex> kept;
        const Value::List lists{design["units"], design["effects"], design["adjustments"], design["scenarios"]};
        if (const auto found = std::ranges::find(kept, lists, &ThingIndex::m_lists); found != kept.end()) {
            // Equal lists are quicker to compare once they are the very same.
            found->m_lists = lists;
            return *found;
        }
        if (kept.size() == mostKept) kept.pop_back();
        ThingIndex& index = kept.emplace_front();
        index.m_lists = lists;
        index.addAll(Entry::root(design));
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

    /// What it is made from.
    Value::List m_lists;
    std::map<std::string, Thing, std::less<>> m_things;
    std::size_t m_hueCount = 0;
    std::size_t m_mutedCount = 0;
};

} // namespace

QColor colorOf(const Value& design, std::string_view name, const Theme& theme) {
    if (const ThingIndex::Thing* thing = ThingIndex::of(design).find(name))
        return thing->isMuted ? shadeAt(mutedHues, thing->place, theme) : seriesColor(thing->place, theme);
    return shadeAt(std::array{plainHue}, 0, theme);
}

std::vector<QColor> toldApart(std::vector<QColor> colors, const Theme& theme) {
    std::vector<SeenColor> taken;
    const auto clearance = [&](const SeenColor& color) {
        double least = clearDistance;
        for (const SeenColor& other : taken) least = std::min(least, color.distanceTo(other));
        return least;
    };
    // All that can keep their colours do so first, so that none loses its own to a stand-in.
    const QColor rest = restColor(theme);
    if (std::ranges::count(colors, rest) > 0) taken.emplace_back(rest);
    std::vector<QColor*> clashing;
    for (QColor& color : colors) {
        if (color == rest) continue;
        const SeenColor seen(color);
        clearance(seen) < clearDistance ? clashing.push_back(&color) : taken.push_back(seen);
    }
    for (QColor* color : clashing) {
        double best = clearance(SeenColor(*color));
        for (std::size_t place = 0; place < shadeCount * hues.size() && best < clearDistance; ++place) {
            const QColor spare = seriesColor(place, theme);
            if (const double room = clearance(SeenColor(spare)); room > best) {
                best = room;
                *color = spare;
            }
        }
        taken.emplace_back(*color);
    }
    return colors;
}

QString labelOf(const Value& design, std::string_view name) {
    const ThingIndex::Thing* thing = ThingIndex::of(design).find(name);
    return toQt(thing ? thing->title : name);
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](float (QColor::*part)() const) {
        return std::lerp((from.*part)(), (to.*part)(), static_cast<float>(share));
    };
    return QColor::fromRgbF(mix(&QColor::redF), mix(&QColor::greenF), mix(&QColor::blueF));
}

QColor seriesColor(std::size_t place, const Theme& theme) {
    return shadeAt(hues, place, theme);
}

QColor restColor(const Theme& theme) {
    return theme.isDark ? 0x596273 : 0xc9ced6;
}

} // namespace buffsmith
