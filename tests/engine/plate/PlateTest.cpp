#include "engine/audio/AudioReader.h"
#include "engine/core/data/Exclusions.h"
#include "engine/core/numeric/Random.h"
#include "engine/plate/KeptPlates.h"
#include "engine/plate/PlateEdits.h"
#include "engine/plate/SongChoice.h"
#include "engine/plate/UsualPlate.h"
#include "engine/store/project/Project.h"
#include "tests/support/Scratch.h"
#include "tests/support/sounds/SoundFiles.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int rate = 16000;
constexpr std::array scales{2.0, 0.5, 0.1};

FrameRange secondsFrom(double start, double end)
{
    return {toFrames(start, rate), toFrames(end, rate)};
}

bool holds(FrameRange whole, FrameRange part)
{
    return part.within(whole) == part;
}

/// A row of three nested oscillograms of a recording that need not exist.
PlateRow nestedRow(int id)
{
    PlateRow row;
    for (const double seconds : scales) {
        PlateSound sound{.recording = {.id = RecordingId{id}, .path = "/a.wav", .format = {rate, 1, 10 * rate}}};
        sound.place(toFrames(5 - seconds / 2, rate), seconds);
        row.panels.push_back(panelOf(PanelKind::Oscillogram, sound));
    }
    return row;
}

} // namespace

class PlateTest : public QObject {
    Q_OBJECT

    const Label m_cricket{.id = LabelId{1}, .name = "Gryllus campestris"};
    Scratch m_scratch;
    std::int64_t m_count = 0;

    /// Faint noise under strong wind, with three seconds of chirps from each of `starts`, each half as loud as the
    /// last.
    Recording meadow(double seconds, const std::vector<double>& starts, double carrierHz = 4500, double knockAt = 0)
    {
        std::vector<float> samples = withTone(std::vector<float>(toFrames(seconds, rate)), rate, 40, 0.4);
        addNoise(samples, rate, {0, 1}, {0, rate / 2.0}, 1e-6);
        Song song = Song::chirp();
        song.voice.carrierHz = carrierHz;
        double peak = 0.1;
        for (const double start : starts) {
            Frame at = toFrames(start, rate);
            for (const float sample : synthesise(song, rate, 3, 1, std::exchange(peak, peak / 2)).samples)
                samples[at++] += sample;
        }
        for (Frame i = 0; knockAt > 0 && i < 80; ++i)
            samples[toFrames(knockAt, rate) + i] += 0.5F * std::sin(0.6F * i);
        const QString path = m_scratch.path(QString::number(++m_count) + ".wav");
        writeWav(path, samples, rate);
        return {.id = RecordingId{m_count}, .path = path, .format = AudioReader(path).format(), .label = m_cricket.id};
    }

    std::vector<PlateSound> choose(const Recording& recording, const std::vector<Segment>& segments = {}) const
    {
        return chooseSong(recording, segments, m_cricket, scales, Progress()).sounds;
    }

private slots:
    void theSongIsFoundUnderWindAndItsDetailsAreNested()
    {
        for (const auto& [seconds, start] : {std::pair(12.0, 0.0), std::pair(12.0, 8.5), std::pair(200.0, 133.0)}) {
            const std::vector<PlateSound> sounds = choose(meadow(seconds, {start}));
            QVERIFY(holds(secondsFrom(start - 0.3, start + 3.3), sounds[0].range));
            QVERIFY(holds(sounds[0].range, sounds[1].range) && holds(sounds[1].range, sounds[2].range));
            for (std::size_t i = 0; i < scales.size(); ++i)
                QCOMPARE(sounds[i].seconds(), scales[i]);
            QCOMPARE(sounds[0].filter(), SoundFilter{1000});
            AudioReader reader(sounds[2].recording);
            QVERIFY(std::ranges::max(readFiltered(reader, sounds[2].filter(), sounds[2].range)) > 0.07);
        }
    }

    void theHighPassStaysBelowALowSongAndLeavesTheUsersFilter()
    {
        Recording recording = meadow(5, {1}, 900);
        QCOMPARE(choose(recording)[0].filter(), SoundFilter{200});
        setFilterOf(recording, {100, 3000});
        QCOMPARE(choose(recording)[0].filter(), (SoundFilter{100, 3000}));
    }

    void aKnockIsAvoided()
    {
        for (const double knockAt : {1.3, 3.6})
            QVERIFY(!choose(meadow(6, {1}, 4500, knockAt))[0].range.contains(toFrames(knockAt, rate)));
    }

    void confirmedCallingSongIsPreferredToLouderSound()
    {
        const Recording recording = meadow(16, {1, 6, 12});
        const Segment first{.span = {secondsFrom(1, 4)}, .label = m_cricket.id};
        const Segment last{.span = {secondsFrom(12, 15)}, .label = m_cricket.id};
        std::vector<Segment> ignored(4, first);
        ignored[0].status = Status::Proposed;
        ignored[1].certainty = Certainty::Doubtful;
        ignored[2].songType = "courtship";
        ignored[3].label = LabelId{2};
        for (const Segment& each : ignored)
            QVERIFY(holds(secondsFrom(11.7, 15.3), choose(recording, {each, last})[0].range));
    }

    void nothingExcludedIsChosen()
    {
        const Recording recording = meadow(8, {1, 4.5});
        Random random(1);
        for (int trial = 0; trial < 12; ++trial) {
            std::vector<Segment> segments(trial % 2, {.span = {secondsFrom(1, 4)}, .label = m_cricket.id});
            for (int i = 0; i <= trial; ++i) {
                const double start = random.uniform(0, 7);
                segments.push_back({.span = {secondsFrom(start, start + 0.5)}, .tier = tiers::excluded});
            }
            for (const PlateSound& sound : choose(recording, segments))
                QVERIFY(!sound.range.empty() && !Exclusions(segments).overlaps(sound.range));
        }
        const Segment all{.span = {recording.format.whole()}, .tier = tiers::excluded};
        VERIFY_HAS(errorOf([&] { choose(recording, {all}); }), ".wav: all of it is excluded");
    }

    void theUsualPlateHasTheBestRecordingOfEachSpeciesAtOneScale()
    {
        Project project(m_scratch.path("usual.tymbal"), Project::Access::Create);
        Delta delta;
        delta.labels.after = {m_cricket,
                              {.id = LabelId{2}, .name = "Acheta domesticus"},
                              {.id = LabelId{3}, .name = "rain", .role = LabelRole::Background}};
        delta.recordings.after = {meadow(6, {}), meadow(6, {2}), meadow(6, {1}), meadow(3, {0}), meadow(6, {})};
        std::vector<Recording>& recordings = delta.recordings.after;
        recordings[3].label = LabelId{2};
        recordings[4].label = LabelId{3};
        QFile::remove(recordings[2].path);
        project.commit(delta);

        const UsualPlates made = usualPlates(project, speciesForPlates(project), Progress());
        QCOMPARE(made.problems.size(), 1);
        const Plate& plate = made.plates.at(0);
        QCOMPARE(plate.rows.size(), 2);
        QCOMPARE(plate.at({0, 0}).sounds[0].recording.id, recordings[3].id);
        QCOMPARE(plate.at({1, 0}).sounds[0].recording.id, recordings[1].id);
        QCOMPARE(plate.at({0, 0}).sounds[0].seconds(), 3.0);
        for (const PanelPlace place : plate.places())
            QCOMPARE(plate.at(place).seconds, (std::array{5.0, 0.5, 0.1}[place.column]));
    }

    void aCleanUnbrokenSongBeatsANoisierOneWithPauses()
    {
        const auto meritOf = [&](double noise, FrameRange sung) {
            std::vector<float> samples(2 * rate);
            addNoise(samples, rate, {0, 1}, {0, rate / 2.0}, noise);
            for (Frame i = sung.start; i < sung.end; ++i)
                samples[i] += i % 800 < 400 ? static_cast<float>(0.1 * std::sin(1.8 * i)) : 0;
            const QString path = m_scratch.path(QString::number(++m_count) + ".wav");
            writeWav(path, samples, rate);
            return chooseSong({.path = path, .format = {rate, 1, 2 * rate}}, {}, m_cricket, scales, {}).meritDb;
        };
        QCOMPARE_GT(meritOf(2e-5, secondsFrom(0, 2)), meritOf(5e-5, secondsFrom(0.1, 1.9)));
    }

    void detailsFollowTheirPanel()
    {
        Plate plate{.rows = {nestedRow(1), nestedRow(2)}};
        addSpectrogramsBelow(plate, 0);
        const Plate before = plate;
        moveSound(plate, {0, 0}, 0, toFrames(4.1, rate));
        QCOMPARE(plate.at({0, 2}), before.at({0, 2}));
        moveSound(plate, {0, 0}, 0, toFrames(99, rate));
        QCOMPARE(plate.at({0, 0}).sounds[0].range, secondsFrom(8, 10));
        QCOMPARE(plate.enlargedBy({0, 2}), (PanelPlace{0, 1}));
        QCOMPARE(plate.enlargedBy({0, 1}), (PanelPlace{0, 0}));
        QVERIFY(!plate.enlargedBy({0, 0}));
        for (int column = 0; column < 3; ++column)
            QCOMPARE(plate.at({1, column}).sounds, plate.at({0, column}).sounds);
        QCOMPARE(plate.rows[2], before.rows[2]);
    }

    void anyEditsLeaveAPlateThatIsKeptWhole()
    {
        Random random(2);
        Plate plate{.name = "<b>\"Fig.\" 1", .rows = {nestedRow(1), nestedRow(2)}};
        plate.at({0, 0}).sounds[0].recording.stamp.digest = 0x7123456789abcdef;
        for (int step = 0; step < 300; ++step) {
            const std::vector<PanelPlace> places = plate.places();
            PanelPlace place = places[random.next() % places.size()];
            const PlatePanel panel = plate.at(place);
            const int way = random.next() % 2 ? 1 : -1;
            const unsigned edit = random.next() % 8;
            if (edit < 3) {
                place = edit == 0   ? shiftPanel(plate, place, way)
                        : edit == 1 ? shiftRow(plate, place, way)
                                    : detachPanel(plate, place);
                QCOMPARE(plate.at(place), panel);
                QCOMPARE(plate.places().size(), places.size());
            } else if (edit == 3) {
                place = places.size() > 8 ? removePanel(plate, place)
                                          : addBeside(plate, place, PanelKind(random.next() % 3));
            } else if (edit == 4) {
                moveSound(plate, place, 0, way * static_cast<Frame>(random.next() % (12 * rate)));
            } else if (edit == 5) {
                resizeSound(plate, place, 0, std::pow(10, static_cast<int>(random.next() % 10) - 5));
            } else if (edit == 6) {
                changeKind(plate.at(place), PanelKind(random.next() % 3));
            } else if (places.size() < 8) {
                place = addOverlaidSpectra(plate);
            }
            QVERIFY(plate.has(place));
            QVERIFY(platesFromText(platesText({plate})) == std::vector{plate});
        }
    }

    void damagedPlatesAreRefused()
    {
        const QString text = platesText({{.rows = {nestedRow(1)}}});
        for (const auto& [from, to] :
             {std::pair("\"kind\":0", "\"kind\":7"), std::pair("\"sample_rate\":16000", "\"sample_rate\":0"),
              std::pair("\"sounds\"", "\"other\""), std::pair("\"window\":0", "\"window\":100"), std::pair("}]", "")})
            QVERIFY2(!errorOf([&] { platesFromText(QString(text).replace(from, to)); }).isEmpty(), from);
    }

    void aPlateFollowsMovedAndReturnedAudioAndOutlivesRemovedAudio()
    {
        Plate plate{.rows = {nestedRow(1), nestedRow(2), nestedRow(3)}};
        plate.forEachSound([this](PlateSound& sound) {
            sound.recording.stamp.digest = number(sound.recording.id);
            sound.label = m_cricket;
        });
        const PlateRow removed = plate.rows[2];
        Collection collection;
        collection.labels.apply({.after = {{.id = m_cricket.id, .name = "Gryllus cf. campestris L., 1758"}}});
        Recording moved = plate.at({0, 0}).sounds[0].recording;
        moved.path = "/moved/a.wav";
        Recording returned = plate.at({1, 0}).sounds[0].recording;
        returned.id = RecordingId{9};
        moved.label = m_cricket.id;
        returned.label = LabelId{2};
        collection.labels.apply({.after = {{.id = returned.label, .name = "Acheta"}}});
        collection.recordings = {{moved.id, moved}, {returned.id, returned}};
        plate.follow(collection, {});
        QCOMPARE(plate.at({0, 2}).sounds[0].recording.path, moved.path);
        QCOMPARE(plate.at({0, 2}).sounds[0].name().markup("<", ">"), "<Gryllus> cf. <campestris> L., 1758");
        QCOMPARE(plate.at({1, 2}).sounds[0].recording.id, returned.id);
        QCOMPARE(plate.at({1, 2}).sounds[0].name().plain(), "Acheta");
        QCOMPARE(plate.rows[2], removed);
    }
};

QTEST_GUILESS_MAIN(PlateTest)
#include "PlateTest.moc"
