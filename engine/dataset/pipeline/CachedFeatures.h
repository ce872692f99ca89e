#pragma once

#include "engine/features/Extraction.h"

#include <functional>

namespace tymbal {

class FeatureCache;

/// Whether instances are cut from the user's marks, or as by cutUnmarked().
enum class Marks { Used, Hidden };

/// The steps from a recipe and its material to features, each taken from the user's cache where it has been done before
/// with the same audio, spans and settings by the same build of the program. Safe on several threads at once.
class CachedFeatures {
public:
    struct Cut {
        std::size_t count = 0;
        std::vector<Span> sample;
    };

    /// Unless `enabled`, it computes everything and keeps nothing.
    CachedFeatures(bool enabled, const Analysis& analysis);
    ~CachedFeatures();
    Q_DISABLE_COPY_MOVE(CachedFeatures)

    /// Each gives what `compute` gives, which must follow from the other arguments alone.
    std::vector<Settings> suited(const MethodChoice& recipe, std::span<const Material> collection,
                                 std::span<const Selection> selections,
                                 const std::function<std::vector<Settings>()>& compute);
    Cut cut(const MethodChoice& recipe, const Material& material, Marks marks, std::size_t most,
            const std::function<Cut()>& compute);
    Instances instances(const MethodChoice& recipe, const Material& material, Marks marks, std::span<const Span> spans,
                        std::span<const Variant> variants, std::span<const std::size_t> copies, std::uint64_t seed,
                        const std::function<Instances()>& compute);

private:
    template <class Result, class... Parts>
    Result fetch(const std::function<Result()>& compute, const Parts&... parts);

    std::unique_ptr<FeatureCache> m_cache;
    Analysis m_analysis;
};

} // namespace tymbal
