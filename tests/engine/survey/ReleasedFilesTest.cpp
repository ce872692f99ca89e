#include "engine/survey/SurveyRun.h"
#include "engine/survey/review/SurveyReview.h"
#include "tests/support/Scratch.h"
#include "tests/support/StoredContent.h"

#include <QRegularExpression>
#include <QTest>

#include <filesystem>

using namespace tymbal;
using namespace tymbal::test;

namespace {

/// Processors round differently. Whole numbers that differ lie further apart than this.
constexpr double answerTolerance = 0.005;
/// The adaptive detector of 0.1.0 put the edges of its syllables elsewhere.
constexpr double otherDetectorTolerance = 0.1;

bool agree(const QString& line, const QString& released, double tolerance)
{
    return std::ranges::equal(line.split(' '), released.split(' '), [&](const QString& word, const QString& expected) {
        bool numeric = false;
        bool expectedNumeric = false;
        const double gap = std::abs(word.toDouble(&numeric) - expected.toDouble(&expectedNumeric));
        const double scale = expected.contains('.') ? std::max(1.0, std::abs(expected.toDouble())) : 1;
        return word == expected || (numeric && expectedNumeric && gap < tolerance * scale);
    });
}

} // namespace

/// What Tymbal 0.1.0 saved opens whole, and its models answer as they did. See the README beside the files.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    QStringList releasedLines(const QString& name)
    {
        return QString(m_copy->read("content/" + name + ".txt")).split('\n', Qt::SkipEmptyParts);
    }

    /// Of each answer, its name and the probability of that.
    void compareNamesWith(const QString& name, const StoredContent& content)
    {
        const auto namesIn = [](const QStringList& lines) {
            QStringList names;
            for (const QString& line : lines.filter(QRegularExpression("^answer")))
                names << line.section(" [", 0, 0);
            return names;
        };
        const QStringList released = namesIn(releasedLines(name));
        const QStringList names = namesIn(content.lines());
        QVERIFY(!released.empty());
        QCOMPARE(names.size(), released.size());
        for (qsizetype i = 0; i < names.size(); ++i)
            QVERIFY2(agree(names[i], released[i], otherDetectorTolerance), qPrintable(names[i] + '\n' + released[i]));
    }

    void compareWith(const QString& name, const StoredContent& content, double tolerance = 0)
    {
        const QStringList released = releasedLines(name);
        QVERIFY(!released.empty());
        for (qsizetype i = 0; i < std::min(released.size(), content.lines().size()); ++i) {
            QVERIFY2(
                agree(content.lines()[i], released[i], tolerance),
                qPrintable(QString("%1, line %2\n%3\n%4").arg(name).arg(i + 1).arg(content.lines()[i], released[i])));
        }
        QCOMPARE(content.lines().size(), released.size());
    }

    std::optional<Scratch> m_copy;

private slots:
    void init()
    {
        std::filesystem::copy(QFINDTESTDATA("fixtures/0.1.0").toStdString(), m_copy.emplace().path().toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    void theProjectOpensWholeToReadAndToEdit()
    {
        using enum Project::Access;
        const QByteArray saved = m_copy->read("meadow.tymbal");
        for (bool edited = false; const Project::Access access : {Read, Edit, Read}) {
            {
                const Project project(m_copy->path("meadow.tymbal"), access);
                StoredContent content;
                content.add(project);
                compareWith("project", content);
                for (const auto& [id, recording] : project.collection().recordings)
                    QCOMPARE(recording.path.startsWith(m_copy->path()), recording.fileName() != "lost.flac");
            }
            edited = edited || access == Edit;
            QVERIFY(edited || m_copy->read("meadow.tymbal") == saved);
        }
    }

    void theSurveyOpensWholeAndFindsItsAudio()
    {
        for (const auto access : {SurveyFile::Access::Read, SurveyFile::Access::Share}) {
            const SurveyFile survey(m_copy->path("meadow.tymbal-survey"), access);
            if (access != SurveyFile::Access::Read) {
                QVERIFY(survey.findRoot());
                QCOMPARE(survey.root(), m_copy->path("field"));
            }
            StoredContent content;
            content.add(survey);
            compareWith("survey", content);
        }
    }

    void aNewSurveyFindsTheSameSongsAndTakesTheProjectsReviews()
    {
        const QString path = m_copy->path("new.tymbal-survey");
        runSurvey({m_copy->path("models/song-logistic.tymbal-model"), {m_copy->path("field")}}, path,
                  SurveyFile::Access::Own, Earlier::Replace, {});
        const SurveyFile survey(path, SurveyFile::Access::Own);
        StoredContent content;
        content.addDetections(survey);
        compareWith("detections", content, answerTolerance);

        const Project project(m_copy->path("meadow.tymbal"), Project::Access::Read);
        QCOMPARE(mirrorReviews(survey, reviewsIn(project, {})).entries.size(), 3U);
    }

    void aModelOpensWholeAndAnswersAsItDid_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"song-logistic", "mfcc-svm", "mfcc-dt", "lfcc-gmm", "lfcc-knn", "lfcc-fixed-rf",
                                 "lfcc-fixed-xgboost", "two-crickets"})
            QTest::newRow(name) << name;
    }

    void aModelOpensWholeAndAnswersAsItDid()
    {
        QFETCH(QString, name);
        const QString path = m_copy->path("models/" + name + modelSuffix);
        const QString savedAgain = m_copy->path("again" + modelSuffix);
        Identifier::load(path).save(savedAgain);
        for (const QString& file : {path, savedAgain}) {
            const Identifier model = Identifier::load(file);
            StoredContent content;
            ModelCard card = model.card();
            const bool detects = card.revisions.contains("detector adaptive");
            QVERIFY(!detects || card.notes.takeLast().endsWith("Train it again."));
            content.add(card);
            compareWith(name + "-card", content);
            StoredContent answers;
            for (const QFileInfo& audio : QDir(m_copy->path("new")).entryInfoList(QDir::Files, QDir::Name))
                answers.addAnswer(model, audio.filePath());
            if (detects)
                compareNamesWith(name + "-answers", answers);
            else
                compareWith(name + "-answers", answers, answerTolerance);
        }
    }
};

QTEST_GUILESS_MAIN(ReleasedFilesTest)
#include "ReleasedFilesTest.moc"
