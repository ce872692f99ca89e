#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/dataset/pipeline/FeatureSet.h"
#include "engine/features/augment/FieldSounds.h"
#include "engine/import/Import.h"
#include "engine/learn/Classifier.h"
#include "engine/learn/evaluation/Calibration.h"
#include "engine/model/Training.h"
#include "engine/store/FeatureCache.h"
#include "tests/support/Scratch.h"

#include <QCryptographicHash>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int rate = 16000;
using Kind = Verdict::Kind;

Song songOf(const QString& name)
{
    Song song = name.startsWith("Trill") ? Song::trill() : name == "Termite" ? Song::clicks() : Song::chirp();
    song.voice.harmonicsDb.clear();
    song.voice.carrierHz = name.startsWith("Trill") ? 2600 : 4500;
    song.rhythm.pauseSeconds = 0.15;
    if (name == "Termite") {
        song.voice.bandwidthHz = 3000;
        song.voice.carrierHz = 3000;
        song.rhythm.jitter = 0.25;
    } else if (name == "Mosquito") {
        song = {{.carrierHz = 480, .sweep = 0.03, .harmonicsDb = {-4, -10, -16}}, {0.7, 0.72, 3, 0.02}};
    } else if (name == "Stranger") {
        song = {{.carrierHz = 6600, .bandwidthHz = 300}, {0.002, 0.004, 250, 0.02}};
    }
    return song;
}

Dataset datasetIn(const QString& source)
{
    const Collection collection = collectionOf(scanSources({source}, Grouping::ByFile, {}));
    return prepareDataset(collection, [](RecordingId) { return std::vector<Segment>(); }, {.purpose = Purpose::Train},
                          {});
}

/// Windows of one second keep the tests quick.
Pipeline quickPlan()
{
    return usualPipeline({"song", {{"window", 1}}});
}

} // namespace

class IdentifierTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Random m_random{1};
    int m_files = 0;
    std::optional<Training> m_training;

    /// One individual, with a pitch and a tempo of its own.
    std::vector<float> individual(const QString& name, int sampleRate = rate)
    {
        Song song = songOf(name);
        song.voice.carrierHz *= m_random.uniform(0.96, 1.04);
        const double tempo = m_random.uniform(0.92, 1.08);
        song.rhythm.syllableSeconds *= tempo;
        song.rhythm.periodSeconds *= tempo;
        SynthesisedSong sound = synthesise(song, sampleRate, 2, m_random.next());
        addNoise(sound, {m_random.uniform(-5, 0), m_random.next()}, m_random.uniform(20, 35));
        return sound.samples;
    }

    QString write(const std::vector<float>& samples, int sampleRate = rate)
    {
        const QString path = m_scratch.path(QString("%1.wav").arg(++m_files));
        writeWav(path, samples, sampleRate, {.floating = true});
        return path;
    }

    /// A manifest of `count` individuals of each of `names`, whose first word is their genus.
    QString manifestOf(const QStringList& names, int count, const QString& more = {})
    {
        QString text = "file,label,genus\n" + more;
        for (const QString& name : names) {
            for (int i = 0; i < count; ++i)
                text += write(individual(name)) + ',' + name + ',' + name.section(' ', 0, 0) + "us\n";
        }
        return m_scratch.write(QString("%1.csv").arg(++m_files), text.toUtf8());
    }

    Verdict verdictOn(const std::vector<float>& samples, const Identifier& identifier, int sampleRate = rate)
    {
        AudioReader audio(write(samples, sampleRate));
        return identifier.classify(audio, {});
    }
    Verdict verdictOn(const std::vector<float>& samples) { return verdictOn(samples, m_training->identifier); }

private slots:
    void initTestCase()
    {
        // The two trills are one song under two names.
        const Progress progress;
        m_training = train(datasetIn(manifestOf({"Chirp", "Trill a", "Trill b", "Termite", "Mosquito"}, 8)),
                           quickPlan(), progress);
        QCOMPARE_LT(std::abs(progress.fraction() - 1), 1e-6);
    }

    void newIndividualsAreNamedThoughTheyResembleBackground()
    {
        for (const QString name : {"Chirp", "Termite", "Mosquito"}) {
            for (const int sampleRate : {rate, rate, 44100, 96000}) {
                const Verdict verdict = verdictOn(individual(name, sampleRate), m_training->identifier, sampleRate);
                QCOMPARE(verdict.answer.label, name);
                QCOMPARE_GT(verdict.answer.confidence, 0.7);
                QCOMPARE(verdict.best.size(), 3U);
            }
        }
    }

    void speciesThatCannotBeToldApartFallBackToTheirGenus()
    {
        int genera = 0;
        for (int i = 0; i < 6; ++i) {
            const Verdict verdict = verdictOn(individual("Trill"));
            QVERIFY(verdict.best[0].label.startsWith("Trill") && verdict.best[1].label.startsWith("Trill"));
            QCOMPARE_LT(verdict.best[0].confidence, 0.9);
            genera += verdict.answer.label == "Trillus" && verdict.answer.confidence > 0.75 ? 1 : 0;
        }
        QCOMPARE_GE(genera, 3);
    }

    void otherSoundIsNotNamed()
    {
        int named = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed)
            named += verdictOn(fieldSound(2UL * rate, rate, {0, rate / 2.0}, seed)).kind <= Kind::Ancestor ? 1 : 0;
        QCOMPARE_LE(named, 2);
        QCOMPARE_GT(verdictOn(std::vector<float>(rate)).kind, Kind::Ancestor);
        QCOMPARE_GT(verdictOn(individual("Stranger")).kind, Kind::Ancestor);
    }

    void aSongInASmallPartOfALongRecordingIsFound()
    {
        std::vector<float> samples(100UL * rate);
        addNoise(samples, rate, {-3, 1}, {0, rate / 2.0}, 1e-5);
        QCOMPARE(verdictOn(samples).kind, Kind::Background);
        for (std::size_t second = 60; second < 66; second += 2)
            std::ranges::copy(individual("Chirp"), samples.begin() + static_cast<std::ptrdiff_t>(second * rate));
        QCOMPARE(verdictOn(samples).answer.label, "Chirp");
    }

    void theCardSaysWhatWasLearntAndHowWell()
    {
        const ModelCard& card = m_training->identifier.card();
        QCOMPARE(card.classes.size(), 5U);
        QCOMPARE(card.classes[0].groups, 8);
        QCOMPARE(card.classes[0].recall, 1.0);
        const ModelCard::Scores scores = card.heldOut.value_or(ModelCard::Scores());
        // The trills can only be guessed, so a higher score would be a leak.
        QVERIFY(scores.recordings == 40 && scores.accuracy >= 0.6 && scores.accuracy < 0.95);
        QVERIFY(scores.topThree == 1 && scores.namedShare >= 0.95);
        VERIFY_HAS(card.text(), "Chirp: 8 recordings in 8 groups");
    }

    void aSavedModelGivesTheSameAnswersAndADamagedOneIsRefused()
    {
        const QString path = m_scratch.path("a.tymbal-model");
        m_training->identifier.save(path);
        const Identifier loaded = Identifier::load(path);
        QCOMPARE(loaded.card().text(), m_training->identifier.card().text());
        const std::vector<float> sound = individual("Trill");
        QCOMPARE(verdictOn(sound, loaded).best[1].confidence, verdictOn(sound).best[1].confidence);

        const QByteArray bytes = m_scratch.read("a.tymbal-model");
        const auto refusal = [&](const QByteArray& content) {
            return errorOf([&] { Identifier::load(m_scratch.write("bad", content)); });
        };
        VERIFY_HAS(refusal(bytes.left(bytes.size() / 2)), "bad: the model is damaged");
        VERIFY_HAS(refusal(QByteArray(bytes).replace("Chirp", "Chirq")), "damaged");
        VERIFY_HAS(refusal(QByteArray(bytes).replace("model 3\n", "model 4\n")), "newer Tymbal");
        VERIFY_HAS(refusal("file,label\n"), "is not a Tymbal model");
    }

    void aModelOfAnotherDetectorIsRefused()
    {
        const Training training = train(datasetIn(manifestOf({"Chirp"}, 1)), usualPipeline({"lfcc"}, {"knn"}), {});
        QCOMPARE(training.identifier.card().revisions.at("detector adaptive"), 2);
        training.identifier.save(m_scratch.path("lfcc"));
        QByteArray bytes = m_scratch.read("lfcc").chopped(32).replace("detector adaptive\x02", "detector adaptive\x07");
        bytes += QCryptographicHash::hash(bytes.mid(bytes.indexOf('\n') + 1), QCryptographicHash::Sha256);
        VERIFY_HAS(errorOf([&] { Identifier::load(m_scratch.write("later", bytes)); }),
                   "later: needs revision 7 of the detector adaptive");
    }

    void audioWithoutTheBandIsRefused()
    {
        VERIFY_HAS(errorOf([&] { verdictOn(std::vector<float>(8000), m_training->identifier, 8000); }),
                   "only up to 3.6 kHz");
    }

    void oneClassIsEnoughAndLabelledBackgroundIsLearnt()
    {
        // To this user, the other cricket is background.
        QString rejected;
        for (int i = 0; i < 3; ++i)
            rejected += write(individual("Trill")) + ",Background,\n";
        const Dataset dataset = datasetIn(manifestOf({"Chirp"}, 1, rejected));
        const Training training = train(dataset, quickPlan(), {});
        QVERIFY(training.identifier.card().classes.size() == 1 && !training.identifier.card().heldOut);
        QCOMPARE(verdictOn(individual("Chirp"), training.identifier).answer.label, "Chirp");
        QCOMPARE(verdictOn(individual("Trill"), training.identifier).kind, Kind::Background);

        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(dataset, quickPlan(), cancelled));
        VERIFY_HAS(errorOf([&] { train(datasetIn(manifestOf({}, 0, rejected)), quickPlan(), {}); }), "Only background");
    }

    void aModelOfBoxedSongsNamesThemWithoutBoxes()
    {
        Dataset dataset = datasetIn(manifestOf({"Chirp", "Trill"}, 5));
        for (Sound& sound : dataset.sounds)
            sound.spans[0].band = sound.classIndex == 0 ? Band{3800, 5200} : Band{2000, 3200};
        const Identifier identifier = train(dataset, quickPlan(), {}).identifier;
        for (const QString name : {"Chirp", "Trill", "Chirp", "Trill"})
            QCOMPARE(verdictOn(individual(name), identifier).answer.label, name);
    }

    void everyRecipeAndClassifierMakesAModelAlikeOnAnyNumberOfThreads()
    {
        const Dataset dataset = datasetIn(manifestOf({"Chirp", "Trill"}, 2));
        AudioReader audio(dataset.sounds[0].recording.path);
        const std::vector<float> sound = audio.read(audio.format().whole());
        const int threads = threadCount();
        for (std::size_t i = 0; i < classifiers().methods().size(); ++i) {
            Pipeline plan = usualPipeline({recipes().methods()[i % recipes().methods().size()].id},
                                          {classifiers().methods()[i].id});
            if (plan.recipe.id == "song")
                plan.recipe.settings = {{"window", 0.5}};
            const Verdict verdict = verdictOn(sound, train(dataset, plan, {}).identifier);
            QVERIFY2(verdict.best[0].label == "Chirp", qPrintable(plan.recipe.id + plan.classifier.id));
            if (i == 0) {
                setThreadCount(threads == 1 ? 3 : 1);
                QCOMPARE(verdictOn(sound, train(dataset, plan, {}).identifier).best[0].confidence,
                         verdict.best[0].confidence);
                setThreadCount(threads);
            }
        }
    }

    void sharpnessIsRecoveredAndFewCasesGiveNoCertainty()
    {
        Random random(2);
        arma::fmat scores(3, 4000);
        std::vector<HeldOutScores> cases;
        for (std::size_t index = 0; index < scores.n_cols; ++index) {
            std::ranges::generate(columnOf(scores, index), [&] { return static_cast<float>(random.normal()); });
            const std::vector<double> chances = chancesOf(columnOf(scores, index), 2.5);
            const double draw = random.uniform();
            cases.push_back({columnOf(scores, index), draw < chances[0] ? 0 : draw < chances[0] + chances[1] ? 1 : 2});
        }
        QCOMPARE_LT(std::abs(fitSharpness(cases) - 2.5), 0.15);
        const std::array<float, 2> clear{1, 0};
        const std::vector<HeldOutScores> eight(8, {clear, 0});
        QCOMPARE_LT(std::abs(chancesOf(clear, fitSharpness(eight))[0] - 0.9), 0.01);
    }

    void aWildScoreDoesNotFlattenEveryConfidence()
    {
        const std::array<float, 2> clear{1, 0};
        const std::array<float, 2> wild{10'000, 0};
        for (const int truth : {0, 1}) {
            std::vector<HeldOutScores> cases(40, {clear, 0});
            cases.push_back({wild, truth});
            QCOMPARE_GT(chancesOf(clear, fitSharpness(cases))[0], 0.8);
        }
    }

    void cachedFeaturesAreTheSameUntilTheAudioChanges()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8());
        const Dataset dataset = datasetIn(manifestOf({"Chirp"}, 2));
        const auto featuresOf = [&](bool useCache) {
            std::vector<std::optional<FileError>> failures(2);
            return extractFeatures(dataset, {{"song"}, {"noise"}, 0, 0, useCache}, failures, {});
        };
        const auto same = [](const arma::fmat& a, const arma::fmat& b) {
            return arma::approx_equal(a, b, "absdiff", 0);
        };
        const FeatureSet plain = featuresOf(false);
        QVERIFY(!QFileInfo::exists(FeatureCache::usualPath()));
        for (int run = 0; run < 2; ++run) {
            const FeatureSet set = featuresOf(true);
            QVERIFY(set.recipe == plain.recipe && set.available == plain.available);
            QVERIFY(set.sounds[1].spans == plain.sounds[1].spans);
            QVERIFY(std::ranges::equal(set.sounds[1].variants, plain.sounds[1].variants, same));
        }
        QCOMPARE_GT(QFileInfo(FeatureCache::usualPath()).size(), 16000);
        writeWav(dataset.sounds[1].recording.path, individual("Chirp"), rate, {.floating = true});
        QVERIFY(!same(featuresOf(true).sounds[1].features, plain.sounds[1].features));
    }
};

QTEST_GUILESS_MAIN(IdentifierTest)
#include "IdentifierTest.moc"
