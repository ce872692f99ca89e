#include "engine/audio/AudioReader.h"
#include "engine/discover/FoundSongs.h"
#include "engine/explore/SoundMap.h"
#include "engine/import/clips/Clips.h"
#include "engine/model/field/FieldBand.h"
#include "engine/model/field/scenes/Clips.h"
#include "engine/similar/SimilarSounds.h"
#include "engine/survey/evaluation/Evaluation.h"
#include "tests/support/Scratch.h"

#include <QTest>

#include <armadillo>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr RecordingId night{1};
using Numbers = std::vector<double>;

/// A cricket's song with two excluded stretches, which may hold an intruder, and a sliver between them.
class Spoilt {
public:
    explicit Spoilt(float intruder)
    {
        AudioReader song(QFINDTESTDATA("fixtures/0.1.0/taught/altus-anna.flac"));
        const int rate = song.format().sampleRate;
        const std::vector<float> once = song.read(song.format().whole());
        std::vector<float> samples(12 * rate);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i] = once[i % once.size()];
        for (const FrameRange out : {FrameRange{5 * rate, 6 * rate}, {6 * rate + rate / 4, 7 * rate}}) {
            // Clear of the edges, past which a resampler reaches a little.
            for (Frame i = out.start + rate / 50; i < out.end - rate / 50; ++i)
                samples[i] += intruder * static_cast<float>(std::sin(1.3 * i) * (i / 300 % 2));
            segments.push_back(
                {.id = SegmentId(segments.size() + 2), .recording = night, .span = {out}, .tier = tiers::excluded});
        }
        for (const FrameRange range : {FrameRange{4 * rate, 5 * rate}, {5 * rate + rate / 2, 9 * rate}})
            segments.push_back(
                {.id = SegmentId(segments.size() + 2), .recording = night, .span = {range}, .label = LabelId(1)});
        recording = {.id = night,
                     .path = scratch.path("night.wav"),
                     .format = {rate, 1, std::ssize(samples)},
                     .fullyLabelled = true};
        writeWav(recording.path, samples, rate);
        collection.labels.apply({.after = {{.id = LabelId(1), .name = "cricket"}}});
        collection.recordings[night] = recording;
    }

    SegmentSource segmentsOf() const
    {
        return [this](RecordingId) { return segments; };
    }

    void note(Numbers& numbers, FrameRange range, double value) const
    {
        QVERIFY(!Exclusions(segments).overlaps(range));
        numbers.insert(numbers.end(), {1.0 * range.start, 1.0 * range.end, value});
    }

    Scratch scratch;
    Recording recording;
    Collection collection;
    std::vector<Segment> segments;
};

} // namespace

/// Whatever an excluded stretch holds, every analysis gives the same.
class ExcludedSoundTest : public QObject {
    Q_OBJECT

    const Spoilt m_clean{0};
    const Spoilt m_disturbed{0.5F};

    void compare(const std::function<void(const Spoilt&, Numbers&)>& analyse) const
    {
        Numbers clean;
        Numbers disturbed;
        analyse(m_clean, clean);
        analyse(m_disturbed, disturbed);
        QVERIFY(!clean.empty());
        QCOMPARE(disturbed, clean);
    }

private slots:
    void identifyingAndEvaluating_data()
    {
        QTest::addColumn<QString>("model");
        for (const char* model : {"song-logistic", "mfcc-svm", "lfcc-fixed-rf"})
            QTest::newRow(model) << QFINDTESTDATA("fixtures/0.1.0/models") + '/' + model + ".tymbal-model";
    }

    void identifyingAndEvaluating()
    {
        QFETCH(QString, model);
        compare([&](const Spoilt& data, Numbers& numbers) {
            for (const Detection& song : spotSongs(Identifier::load(model), data.recording,
                                                   {data.recording.format.whole()}, Exclusions(data.segments), {0}, {}))
                data.note(numbers, song.span.range, song.answer.confidence);
            const Evaluation evaluation =
                evaluate({.modelPath = model, .blockSeconds = 1}, {data.collection, data.segmentsOf()}, {});
            for (const Detection& song : evaluation.recordings.at(0).detections)
                data.note(numbers, song.span.range, song.answer.confidence);
            for (const ScoredPassage& passage : evaluation.passages)
                data.note(numbers, passage.range, 0);
        });
    }

    void findingSimilarSounds()
    {
        compare([](const Spoilt& data, Numbers& numbers) {
            const Example example{data.recording, data.segments[2]};
            for (const Segment& found :
                 findSimilar({&example, 1}, {&data.recording, 1}, 0.1, {}, {{night, Exclusions(data.segments)}})
                     .proposals)
                data.note(numbers, found.span.range, *found.confidence);
        });
    }

    void discovering()
    {
        compare([](const Spoilt& data, Numbers& numbers) {
            for (const FoundSong& song : findSongs({{data.recording}}, std::array{Exclusions(data.segments)}, {}).songs)
                data.note(numbers, song.span.range, song.outline.aboveNoiseDb);
        });
    }

    void mapping()
    {
        compare([](const Spoilt& data, Numbers& numbers) {
            for (const char* recipe : {"song", "mfcc", "lfcc"}) {
                const SoundMap map =
                    extractMapPoints(gatherMapSource(data.collection, data.segmentsOf(), {}, {}, {}), {{recipe}}, {});
                for (const MapPoint& point : map.points)
                    data.note(numbers, point.span.range, 0);
                numbers.insert(numbers.end(), map.features->begin(), map.features->end());
            }
        });
    }

    void trainingAFieldModel()
    {
        compare([](const Spoilt& data, Numbers& numbers) {
            const Dataset dataset =
                prepareDataset(data.collection, data.segmentsOf(), {.purpose = Purpose::Describe}, {});
            const SongClasses songs(dataset);
            std::vector<std::optional<FileError>> failures(dataset.sounds.size());
            for (const field::Clip& clip :
                 field::readClips(dataset, songs.numbers, {field::fieldBand(dataset, songs, {})}, 0, failures, {})
                     .labelled)
                numbers.insert(numbers.end(), clip.bands.begin(), clip.bands.end());
        });
    }

    void exportingClips()
    {
        compare([](const Spoilt& data, Numbers& numbers) {
            QCOMPARE(exportClips(data.scratch.path("clips"), data.collection, data.segments, {}).clips, 1);
            AudioReader clip(data.scratch.path("clips/cricket/night_0001.wav"));
            std::ranges::copy(clip.read(clip.format().whole()), std::back_inserter(numbers));
        });
    }
};

QTEST_GUILESS_MAIN(ExcludedSoundTest)
#include "ExcludedSoundTest.moc"
