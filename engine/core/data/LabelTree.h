#pragma once

#include "engine/core/data/Delta.h"

#include <QHash>

#include <map>

namespace tymbal {

/// A project's labels. Pointers into it hold until the next apply().
class LabelTree {
public:
    void apply(const Changes<Label>& changes);

    /// Null where there is no such label.
    const Label* find(LabelId id) const;
    const Label* find(const QString& name) const;
    /// Empty for LabelId::None.
    QString nameOf(LabelId id) const;
    /// Whether `id` is `ancestor` or lies below it.
    bool isWithin(LabelId id, LabelId ancestor) const;
    /// Background where the label, or any above it, has that role.
    LabelRole roleOf(LabelId id) const;
    /// The label for background of no particular kind: of those that have the role and are below no other that has,
    /// the one that is named for it, or else the oldest. LabelId::None where there is none.
    LabelId background() const;
    /// From the top of the tree down to `id`.
    std::vector<const Label*> lineageOf(LabelId id) const;
    std::size_t size() const { return m_labels.size(); }

    /// The labels directly below `parent` (the roots, for LabelId::None), by name.
    std::vector<LabelId> children(LabelId parent) const;
    /// `root`'s descendants, each followed by its own: taxonomic order.
    std::vector<LabelId> inOrder(LabelId root = LabelId::None) const;

    /// A label, not yet added, with an unused id, the least used colour, the lowest free number key and its
    /// usualRole().
    Label draft(const QString& name, LabelId parent = LabelId::None) const;

private:
    std::map<LabelId, Label> m_labels;
    std::map<LabelId, std::vector<LabelId>> m_children;
    QHash<QString, LabelId> m_byName;
    std::int64_t m_highestId = 0;
};

} // namespace tymbal
