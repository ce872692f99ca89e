#include "engine/core/data/LabelTree.h"

#include "engine/core/text/Text.h"

#include <array>

namespace tymbal {
namespace {

/// Light enough to stand out on a dark spectrogram, and apart for the common kinds of colour blindness.
constexpr std::array<std::uint32_t, 10> palette = {0x20ccff, 0x2fa474, 0xecea08, 0xcd7dc8, 0xea9900,
                                                   0x7986ff, 0xc9f36e, 0xee6b3d, 0xacf4d8, 0xf1c288};

} // namespace

void LabelTree::apply(const Changes<Label>& changes)
{
    for (const Label& label : changes.before) {
        m_labels.erase(label.id);
        m_byName.remove(label.name);
        std::erase(m_children[label.parent], label.id);
    }
    for (const Label& label : changes.after) {
        m_labels[label.id] = label;
        m_byName[label.name] = label.id;
        m_children[label.parent].push_back(label.id);
        m_highestId = std::max(m_highestId, number(label.id));
    }
}

const Label* LabelTree::find(LabelId id) const
{
    const auto found = m_labels.find(id);
    return found == m_labels.end() ? nullptr : &found->second;
}

const Label* LabelTree::find(const QString& name) const
{
    return find(m_byName.value(name, LabelId::None));
}

QString LabelTree::nameOf(LabelId id) const
{
    const Label* label = find(id);
    return label ? label->name : QString();
}

bool LabelTree::isWithin(LabelId id, LabelId ancestor) const
{
    const Label* label = find(id);
    return label && (id == ancestor || isWithin(label->parent, ancestor));
}

LabelRole LabelTree::roleOf(LabelId id) const
{
    const Label* label = find(id);
    if (!label)
        return LabelRole::Song;
    return label->role == LabelRole::Background ? label->role : roleOf(label->parent);
}

LabelId LabelTree::background() const
{
    LabelId found = LabelId::None;
    for (const auto& [id, label] : m_labels) {
        const bool highest = label.role == LabelRole::Background && roleOf(label.parent) == LabelRole::Song;
        if (highest && (found == LabelId::None || usualRole(label.name) == LabelRole::Background))
            found = id;
    }
    return found;
}

std::vector<const Label*> LabelTree::lineageOf(LabelId id) const
{
    std::vector<const Label*> lineage;
    for (const Label* label = find(id); label; label = find(label->parent))
        lineage.insert(lineage.begin(), label);
    return lineage;
}

std::vector<LabelId> LabelTree::children(LabelId parent) const
{
    const auto found = m_children.find(parent);
    if (found == m_children.end())
        return {};
    std::vector<LabelId> ids = found->second;
    std::ranges::sort(ids, naturalLess, [this](LabelId id) -> const QString& { return m_labels.at(id).name; });
    return ids;
}

std::vector<LabelId> LabelTree::inOrder(LabelId root) const
{
    std::vector<LabelId> ids;
    for (const LabelId child : children(root)) {
        ids.push_back(child);
        const std::vector<LabelId> below = inOrder(child);
        ids.insert(ids.end(), below.begin(), below.end());
    }
    return ids;
}

Label LabelTree::draft(const QString& name, LabelId parent) const
{
    std::map<std::uint32_t, int> colourUses;
    std::array<bool, 10> keyTaken = {true};
    for (const auto& [id, label] : m_labels) {
        // A genus or a family is seldom drawn, so it leaves its colour to a species.
        const auto below = m_children.find(id);
        colourUses[label.colour] += id != parent && (below == m_children.end() || below->second.empty()) ? 1 : 0;
        keyTaken.at(label.key) = true;
    }
    const auto freeKey = std::ranges::find(keyTaken, false) - keyTaken.begin();
    return {.id = LabelId(m_highestId + 1),
            .parent = parent,
            .name = name,
            .colour = std::ranges::min(palette, {}, [&](std::uint32_t colour) { return colourUses[colour]; }),
            .key = static_cast<int>(freeKey % std::ssize(keyTaken)),
            .role = usualRole(name)};
}

} // namespace tymbal
