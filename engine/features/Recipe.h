#pragma once

#include "AudioReader.h"
#include "Matrix.h"
#include "Progress.h"
#include "Registry.h"

#include <QStringList>

namespace tymbal {

/// The rate to which every recording is brought, and the only frequencies that features may depend on.
/// No recording's own rate is below `sampleRate`.
struct Analysis {
    int sampleRate = 0;
    Band band;

    bool operator==(const Analysis&) const = default;
};

/// Turns sound into rows of numbers. A row depends on its own recording alone: whatever is learnt across recordings
/// belongs to a fold's training. Members are safe on several threads at once.
class Recipe {
public:
    virtual ~Recipe() = default;

    /// One name a column, each starting with "f_".
    virtual QStringList featureNames() const = 0;
    /// The instances of `spans`, which are one class's sounds in a recording of rate `fileRate`, in order and apart.
    /// Every span gives at least one, and each lies within its span.
    virtual std::vector<Span> cut(std::span<const Span> spans, int fileRate) const = 0;
    /// One row of finite numbers for each of `instances`, any subset of what cut() gave, in order.
    /// An instance's row does not depend on which others are asked for.
    virtual Matrix extract(AudioReader& audio, std::span<const Span> instances, const Analysis& analysis,
                           const Progress& progress) const = 0;
};

const Registry<Recipe>& recipes();

} // namespace tymbal
