#include "engine/core/Parallel.h"
#include "engine/core/numeric/Random.h"
#include "engine/dsp/Values.h"
#include "engine/import/Import.h"
#include "engine/model/FieldPipeline.h"
#include "engine/model/Training.h"
#include "engine/survey/spotting/Spotting.h"
#include "tests/support/Scratch.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int rate = 32000;
constexpr QLatin1StringView chirper("Gryllus pipiens");
constexpr QLatin1StringView triller("Oecanthus tremulus");
constexpr QLatin1StringView buzzer("Chorthippus stridens");

Song songOf(const QString& name)
{
    Song song = name == chirper ? Song::chirp() : (name == buzzer ? Song::buzz() : Song::trill());
    song.voice.harmonicsDb.clear();
    song.rhythm.pauseSeconds = 0.2;
    song.voice.carrierHz = name == chirper ? 4700 : (name == triller ? 2400 : 11500);
    if (name == buzzer)
        song.voice.bandwidthHz = 2000;
    else if (name == "Stranger")
        song = {{.carrierHz = 7400, .bandwidthHz = 400}, {0.04, 0.09, 12, 0.3}};
    else if (name == "Mosquito" || name == "Midge")
        song = {{.carrierHz = name == "Midge" ? 700.0 : 450.0, .sweep = 0.03, .harmonicsDb = {-4, -10}},
                {0.7, 0.72, 3, 0.02}};
    else if (name == "Ultrasonic")
        song = {{.carrierHz = 45000, .bandwidthHz = 8000}, {0.01, 0.06, 8, 0.2}};
    return song;
}

struct Call {
    QString species;
    double startSeconds = 0;
    double seconds = 4;
    double peak = 0.1;
};

Pipeline quickPipeline(double effort = 0.25)
{
    return fieldPipeline({{"effort", effort}});
}

QString labelsOf(const std::vector<Detection>& found)
{
    QStringList labels;
    for (const Detection& song : found)
        labels << song.answer.label;
    labels.sort();
    return labels.join(", ");
}

} // namespace

class FieldModelTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Random m_random{1};
    int m_files = 0;
    QString m_rows;
    std::optional<Identifier> m_model;

    /// Pink noise with these calls in it, each by another individual.
    Values soundOf(double seconds, const std::vector<Call>& calls, int sampleRate = rate)
    {
        Values samples(toFrames(seconds, sampleRate));
        addNoise(samples, sampleRate, {-3, m_random.next()}, {0, sampleRate / 2.0}, 1e-5);
        for (const Call& call : calls) {
            Song song = songOf(call.species);
            song.voice.carrierHz *= m_random.uniform(0.97, 1.03);
            const double tempo = m_random.uniform(0.93, 1.07);
            song.rhythm.syllableSeconds *= tempo;
            song.rhythm.periodSeconds *= tempo;
            const Values sung = synthesise(song, sampleRate, call.seconds, m_random.next(), call.peak).samples;
            addTo(std::span(samples).subspan(toFrames(call.startSeconds, sampleRate), sung.size()), sung);
        }
        return samples;
    }

    QString write(const Values& samples, int sampleRate = rate)
    {
        const QString path = m_scratch.path(QString("%1.wav").arg(++m_files));
        writeWav(path, samples, sampleRate, {.floating = true});
        return path;
    }

    /// Rows of a manifest. `label` may join several species, which then sing together.
    QString rowsOf(const QString& label, int count, int sampleRate = rate)
    {
        std::vector<Call> calls;
        for (const QString& species : label == backgroundLabel ? QStringList() : label.split(';'))
            calls.push_back({species});
        QString rows;
        for (int i = 0; i < count; ++i)
            rows += write(soundOf(4, calls, sampleRate), sampleRate) + ',' + label + '\n';
        return rows;
    }

    Dataset datasetOf(const QString& rows)
    {
        const QString manifest = m_scratch.write(QString("%1.csv").arg(++m_files), ("file,label\n" + rows).toUtf8());
        return prepareDataset(collectionOf(scanSources({manifest}, Grouping::ByFile, {})),
                              [](RecordingId) { return std::vector<Segment>(); }, {.purpose = Purpose::Train}, {});
    }

    std::vector<Detection> spot(const Identifier& model, const Values& samples, int sampleRate = rate,
                                std::optional<Band> box = {})
    {
        const QString path = write(samples, sampleRate);
        const AudioFormat format = AudioReader(path).format();
        return spotSongs(model, {.path = path, .format = format}, {format.whole(), allChannels, box}, {}, {});
    }

private slots:
    /// The buzzer is never heard alone.
    void initTestCase()
    {
        m_rows = rowsOf(chirper, 4) + rowsOf(triller, 4);
        m_rows += rowsOf(buzzer + ';' + chirper, 2);
        m_rows += rowsOf(buzzer + ';' + triller, 2);
        const Progress progress;
        m_model = train(datasetOf(m_rows), quickPipeline(), progress).identifier;
        QCOMPARE_LT(std::abs(progress.fraction() - 1), 1e-6);
    }

    void everySingerOfAChorusGetsItsOwnBox()
    {
        const std::vector<Call> calls{{triller, 2, 12}, {chirper, 6, 12}, {buzzer, 9, 6}};
        const std::vector<Detection> found = spot(*m_model, soundOf(20, calls));
        QCOMPARE(found.size(), calls.size());
        for (std::size_t i = 0; i < calls.size(); ++i) {
            const Span& span = found[i].span;
            const double carrierHz = songOf(calls[i].species).voice.carrierHz;
            QCOMPARE(found[i].answer.label, calls[i].species);
            QCOMPARE_LT(std::abs(toSeconds(span.range.start, rate) - calls[i].startSeconds), 0.8);
            QCOMPARE_LT(std::abs(toSeconds(span.range.length(), rate) - calls[i].seconds), 1.2);
            QVERIFY(span.band && span.band->lowHz < carrierHz && carrierHz < span.band->highHz);
            QCOMPARE_LT(span.band->widthHz(), 0.7 * carrierHz);
            QCOMPARE(found[i].excerpt.band, span.band);
        }
        // Whether what the others leave in this band counts as an unknown song turns on rounding in the training.
        QCOMPARE(labelsOf(spot(*m_model, soundOf(20, calls), rate, Band{4000, 5500})).remove(", unknown"), chirper);
    }

    void aFaintSingerIsFoundAndNoiseIsNot()
    {
        QCOMPARE(labelsOf(spot(*m_model, soundOf(6, {{chirper, 0, 6, 0.002}}))), chirper);
        QCOMPARE(labelsOf(spot(*m_model, soundOf(30, {}))), "");
        QCOMPARE(labelsOf(spot(*m_model, Values(std::size_t{5} * rate))), "");
    }

    void aStrangerIsUnknownAndHasItsBox()
    {
        const std::vector<Detection> found = spot(*m_model, soundOf(10, {{"Stranger", 0, 10}, {triller, 0, 10}}));
        QCOMPARE(labelsOf(found), triller + ", " + unknownLabel);
        const Band band = found[found[0].answer.label == unknownLabel ? 0 : 1].span.band.value_or(Band());
        QVERIFY(band.lowHz > 6000 && band.lowHz < 7400 && band.highHz > 7400 && band.highHz < 9000);

        for (const auto& [calls, label] : {std::pair<std::vector<Call>, QString>({{"Stranger"}}, unknownLabel),
                                           {{{chirper}}, chirper},
                                           {{}, backgroundLabel}}) {
            AudioReader audio(write(soundOf(4, calls)));
            QCOMPARE(m_model->classify(audio, {}).answer.label, label);
        }
    }

    void aNamedSingersHarmonicIsNoUnknownSong()
    {
        Song song = songOf(chirper);
        song.voice.harmonicsDb = {-60, -3};
        Values sound = soundOf(6, {});
        addTo(sound, synthesise(song, rate, 6, 1, 0.1).samples);
        QCOMPARE(labelsOf(spot(*m_model, sound)), chirper);
    }

    void aKnockHidesNoSong()
    {
        for (const QString species : {chirper, triller, buzzer}) {
            Values samples = soundOf(4, {{species, 0, 4, 0.02}});
            for (int i = 0; i < rate / 5; ++i)
                samples[2 * rate + i] += m_random.normal(0, 0.5) * std::exp(-i / (0.02 * rate));
            QCOMPARE(labelsOf(spot(*m_model, samples)), species);
        }
    }

    void aLowRateIsHeardForTheClassesThatItHolds()
    {
        QCOMPARE(m_model->card().classesAbove(16000), QStringList(buzzer));
        QCOMPARE(m_model->card().classesAbove(rate), QStringList());
        for (const int own : {16000, 22050, 96000})
            QCOMPARE(labelsOf(spot(*m_model, soundOf(6, {{chirper}, {triller}}, own), own)), chirper + ", " + triller);
        VERIFY_HAS(errorOf([&] { spot(*m_model, Values(4000), 2000); }), "all of the model's classes sing higher");
    }

    void theCardIsTestedOnHeldOutGroupsAndAStranger()
    {
        const ModelCard::SceneScores scores = m_model->card().inScenes.value_or(ModelCard::SceneScores());
        QVERIFY(scores.scenes >= 300 && scores.groups > 0 && scores.strangers > 0);
        QCOMPARE_GT(scores.f1(), 0.7);
        VERIFY_HAS(m_model->card().text(), "Classes held out as strangers");
    }

    void aSavedModelGivesTheSameAnswersOnAnyNumberOfThreads()
    {
        const Dataset dataset = datasetOf(m_rows);
        const Values samples = soundOf(6, {{chirper}, {triller}});
        const auto confidencesOf = [&](const Identifier& model) {
            AudioReader audio(write(samples));
            std::vector<double> confidences;
            for (const Guess& guess : model.classify(audio, {}).best)
                confidences.push_back(guess.confidence);
            return confidences;
        };
        const int before = threadCount();
        setThreadCount(1);
        const Identifier alone = train(dataset, quickPipeline(0.01), {}).identifier;
        setThreadCount(3);
        train(dataset, quickPipeline(0.01), {}).identifier.save(m_scratch.path("model"));
        const Identifier loaded = Identifier::load(m_scratch.path("model"));
        QVERIFY(confidencesOf(loaded) == confidencesOf(alone));
        QCOMPARE(loaded.card().scoreLines(), alone.card().scoreLines());
        setThreadCount(before);
    }

    /// The reviews are rejected wind and a new species.
    void anUpdateLearnsReviewsAndKeepsItsBand()
    {
        QString rows = m_rows + rowsOf("Stranger", 3);
        for (int i = 0; i < 12; ++i) {
            Values wind = soundOf(4, {});
            addNoise(wind, rate, {-6, m_random.next()}, {0, 1000}, 1e-2);
            rows += write(wind) + ",background\n";
        }
        const Dataset dataset = datasetOf(rows);
        const Identifier updated = train(dataset, quickPipeline(), {}, false, &*m_model).identifier;
        QCOMPARE(updated.card().updates, 1);
        QCOMPARE(updated.card().band(), m_model->card().band());
        QCOMPARE(labelsOf(spot(updated, soundOf(6, {{"Stranger", 0, 6}, {chirper, 0, 6}}))),
                 chirper + QString(", Stranger"));
        for (const Pipeline& afresh : {quickPipeline(0.01), Pipeline{{"song"}, {"logistic"}}})
            QCOMPARE(train(dataset, afresh, {}).identifier.card().band().lowHz, 1000);
    }

    /// What was learnt cannot be taken back, so it would leak into a test on that recording.
    void aModelIsNotUpdatedOnceARecordingHasStoppedTraining()
    {
        const ModelCard& card = m_model->card();
        QVERIFY(canUpdate(card, datasetOf(m_rows), card.pipeline));
        QVERIFY(!canUpdate(card, datasetOf(m_rows.section('\n', 1)), card.pipeline));
        QVERIFY(!canUpdate(card, datasetOf(m_rows), quickPipeline(1)));
    }

    /// The triller sings in every recording, and is never labelled.
    void oneClassIsLearntFromBoxesInAChorus()
    {
        const QString rows = rowsOf(chirper + ';' + triller, 3).replace(';' + triller, "");
        const QString manifest = m_scratch.write("boxes.csv", ("file,label\n" + rows).toUtf8());
        const Collection collection = collectionOf(scanSources({manifest}, Grouping::ByFile, {}));
        const auto boxOf = [&](RecordingId id) {
            Segment box;
            box.recording = id;
            box.span = {{0, Frame{4} * rate}, allChannels, Band{4200, 5200}};
            box.label = collection.find(id)->label;
            box.status = Status::Confirmed;
            return std::vector{box};
        };
        const Dataset dataset = prepareDataset(collection, boxOf, {.purpose = Purpose::Train}, {});
        const Identifier model = train(dataset, quickPipeline(0.15), {}).identifier;
        QCOMPARE(labelsOf(spot(model, soundOf(6, {{chirper, 0, 6}}))), chirper);
        QVERIFY(!labelsOf(spot(model, soundOf(6, {{triller, 0, 6}}))).contains(chirper));
    }

    void oneMislabelledRecordingDoesLittleHarm()
    {
        QString rows = rowsOf(chirper, 5);
        rows += rowsOf(buzzer, 5);
        rows += rowsOf(buzzer, 1).replace(buzzer, chirper);
        const Identifier model = train(datasetOf(rows), quickPipeline(0.15), {}).identifier;
        for (const QString species : {chirper, buzzer})
            QCOMPARE(labelsOf(spot(model, soundOf(6, {{species, 0, 6}}))), species);
    }

    void itHearsFromFlightTonesToUltrasound()
    {
        for (const auto& [names, own] :
             {std::pair(QStringList{"Midge", "Mosquito"}, 8000), {{chirper, "Ultrasonic"}, 128000}}) {
            QString rows;
            for (const QString& name : names)
                rows += rowsOf(name, 3, own);
            const Identifier model = train(datasetOf(rows), quickPipeline(0.15), {}).identifier;
            for (const QString& name : names)
                QCOMPARE(labelsOf(spot(model, soundOf(6, {{name, 0, 6}}, own), own)), name);
        }
    }

    void itTakesNoClassifier()
    {
        Pipeline pipeline = fieldPipeline();
        pipeline.classifier = {"svm"};
        VERIFY_HAS(errorOf([&] { checkTrainable(pipeline); }), "takes no classifier");
        VERIFY_HAS(errorOf([&] { checkTrainable(quickPipeline(100)); }), "effort");
    }
};

QTEST_GUILESS_MAIN(FieldModelTest)
#include "FieldModelTest.moc"
