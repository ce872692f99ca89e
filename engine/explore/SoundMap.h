#pragma once

#include "engine/dataset/Dataset.h"
#include "engine/explore/MapItems.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/maps/MapMethod.h"

namespace tymbal {

/// The sound for a map. The dataset's classes only keep apart items that a recipe must not cut across.
struct MapSource {
    Dataset dataset;
    LabelTree labels;
    /// By recording and by the name of the dataset's class; in order and apart.
    std::map<std::pair<RecordingId, QString>, std::vector<MapItem>> items;
};

/// Reads no more than prepareDataset(), whose bands, groups and notes it has. Throws Error where nothing is in scope.
MapSource gatherMapSource(const Collection& collection, const SegmentSource& segmentsOf, const MapScope& scope,
                          std::optional<Band> band, const Progress& progress);

struct MapPlan {
    static constexpr int pointLimit = 100'000;

    MethodChoice recipe;
    MethodChoice augmentation{"none"};
    int mostPoints = 10'000; ///< variants included; the longest sounds are thinned first
    std::uint64_t seed = 0;
    bool useCache = false;

    bool operator==(const MapPlan&) const = default;
};

/// One instance of a recipe, or one variant of it.
struct MapPoint {
    Span span;
    int sound = 0;     ///< of the dataset
    int item = 0;      ///< the one that it overlaps most
    int firstItem = 0; ///< all that it overlaps
    int endItem = 0;
    int variant = 0;     ///< 0 for the sound as it is, else from 1. The original lies this many points earlier.
    float standsFor = 1; ///< how many instances, where the sound was thinned
};

/// The points of a map, but not their places. There is at least one.
struct SoundMap {
    Dataset dataset;
    MethodChoice recipe; ///< with values for the settings that were automatic
    std::vector<Variant> variants;
    std::vector<MapItem> items;
    std::vector<MapPoint> points;
    std::shared_ptr<const arma::fmat> features; ///< the points' features, each standardised
    std::size_t available = 0;                  ///< how many instances the recipe cut

    const Recording& recordingOf(const MapPoint& point) const { return dataset.sounds[point.sound].recording; }
    /// Brings the items' labels up to date. False where the edit also changed what belongs on the map. Linear.
    bool follow(const Delta& delta);
};

/// Recordings that cannot be read go to the dataset's problems. Throws Error where no point is left, and Cancelled.
SoundMap extractMapPoints(MapSource source, const MapPlan& plan, const Progress& progress);

struct MapLayout {
    MethodChoice method;
    Placement placement;
    double trustworthiness = 0; ///< for 10 neighbours, on up to 1,000 points; NaN where there are too few
};

MapLayout layOutMap(const arma::fmat& features, const MethodChoice& method, std::uint64_t seed,
                    const Progress& progress, const PlacesWatcher& watch = {});

/// "UMAP of 9,812 points (MFCC, 0–22 kHz). Trustworthiness 0.98."
QString describeMap(const SoundMap& map, const MapLayout& layout);
/// What was thinned or left out, in sentences.
QStringList coverageNotes(const SoundMap& map);
/// A row a point. `rank` is as for raisedLabels().
QByteArray mapCsv(const SoundMap& map, std::span<const Place> places, const LabelTree& labels, const QString& rank);

} // namespace tymbal
