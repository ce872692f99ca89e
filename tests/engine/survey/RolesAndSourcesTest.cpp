#include "engine/dataset/Dataset.h"
#include "engine/segment/Detector.h"
#include "engine/store/Sqlite.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/project/Project.h"
#include "engine/survey/review/SurveyReview.h"
#include "tests/support/Scratch.h"

#include <QTest>

#include <filesystem>
#include <set>

using namespace tymbal;
using namespace tymbal::test;

using Kind = Provenance::Kind;

class RolesAndSourcesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_copy;
    QString m_path;

    static std::vector<Segment> allSegments(const Project& project)
    {
        std::vector<Segment> all;
        for (const auto& [id, recording] : project.collection().recordings)
            std::ranges::move(project.segments(id), std::back_inserter(all));
        return all;
    }

    static void renameBackground(Project& project)
    {
        Label label = *project.collection().labels.find("Background");
        label.name = "Rauschen";
        project.commit({putLabel(project.collection().labels, label)});
    }

private slots:
    void init()
    {
        std::filesystem::copy(QFINDTESTDATA("fixtures/0.1.0").toStdString(), m_copy.emplace().path().toStdString(),
                              std::filesystem::copy_options::recursive);
        m_path = m_copy->path("meadow.tymbal");
    }

    void aProjectOfFormatTwoGetsRolesAndSources()
    {
        const QByteArray saved = m_copy->read("meadow.tymbal");
        const std::set<std::pair<Kind, QString>> expected = {{Kind::Person, ""},
                                                             {Kind::Detector, "adaptive"},
                                                             {Kind::Detector, "energy"},
                                                             {Kind::Search, ""},
                                                             {Kind::Model, "Gryllus altus"},
                                                             {Kind::Model, "Gryllus humilis"},
                                                             {Kind::Model, "Oecanthus lentus"},
                                                             {Kind::Import, ""},
                                                             {Kind::Import, "Ada Lovelace"},
                                                             {Kind::Import, "BirdNET"},
                                                             {Kind::Import, "Kaleidoscope"},
                                                             {Kind::Synthesiser, ""},
                                                             {Kind::Unknown, ""}};
        for (const Project::Access access : {Project::Access::Read, Project::Access::Edit}) {
            QCOMPARE(m_copy->read("meadow.tymbal"), saved);
            const Project project(m_path, access);
            const LabelTree& labels = project.collection().labels;
            for (const LabelId id : labels.inOrder()) {
                const QString name = labels.nameOf(id);
                QCOMPARE(labels.find(id)->role == LabelRole::Background, name == "Background");
                QCOMPARE(labels.roleOf(id) == LabelRole::Background, name == "Background" || name == "rain");
            }
            std::set<std::pair<Kind, QString>> sources;
            for (const Segment& segment : allSegments(project))
                sources.emplace(segment.source.kind, segment.source.name);
            QVERIFY(sources == expected);
        }
        QCOMPARE(Database(m_path).number("PRAGMA user_version"), 5);
    }

    void renamingTheBackgroundChangesNothing()
    {
        const auto whatTrains = [&] {
            const Dataset dataset = prepareDataset(m_path, {.purpose = Purpose::Train}, {});
            std::multiset<std::tuple<RecordingId, FrameRange, std::size_t, LabelRole>> sounds;
            for (const Sound& sound : dataset.sounds)
                sounds.emplace(sound.recording.id, sound.spans.front().range, sound.spans.size(),
                               dataset.classRoles[sound.classIndex]);
            return std::pair(dataset.fingerprint, sounds);
        };
        const auto reviews = [&] {
            QStringList labels;
            for (const ReviewNote& note : reviewsIn(Project(m_path, Project::Access::Read), {}))
                labels << note.label;
            return labels;
        };
        const auto before = whatTrains();
        const QStringList reviewed = reviews();
        QVERIFY(reviewed.contains(backgroundLabel));
        {
            Project project(m_path, Project::Access::Edit);
            renameBackground(project);
        }
        QVERIFY(whatTrains() == before);
        QCOMPARE(reviews(), reviewed);
    }

    void rejectionsGoToTheBackgroundWhateverItsName()
    {
        Project project(m_path, Project::Access::Edit);
        renameBackground(project);
        const LabelTree& labels = project.collection().labels;
        const Segment proposal{.status = Status::Proposed, .source = {Kind::Model, "Gryllus altus"}};
        const Delta delta = planRejections(std::array{&proposal}, labels, true);
        QVERIFY(delta.labels.empty());
        QCOMPARE(labels.nameOf(delta.segments.after.at(0).label), "Rauschen");

        const Label made = planRejections(std::array{&proposal}, {}, true).labels.after.at(0);
        QVERIFY(made.name == backgroundLabel && made.role == LabelRole::Background);
    }

    void labelsKeepTheRoleOfADeletedParent()
    {
        Project project(m_path, Project::Access::Edit);
        const LabelTree& labels = project.collection().labels;
        project.commit(removeLabel(project, labels.find("Background")->id, LabelId::None));
        QCOMPARE(labels.roleOf(labels.find("rain")->id), LabelRole::Background);
    }

    void aSourceSurvivesItsText()
    {
        QStringList names = {"",   "Ada",    "user",           "user: Ada", "model",  "model: x",
                             ": ", "import", "import: import", "=1+1",      "similar"};
        for (const MethodInfo& detector : detectors().methods())
            names << detector.id;
        for (const Kind kind :
             {Kind::Person, Kind::Detector, Kind::Search, Kind::Model, Kind::Import, Kind::Synthesiser}) {
            for (const QString& name : names) {
                const Provenance source{kind, name};
                QVERIFY2(Provenance::fromText(source.text()) == source, qPrintable(source.text()));
            }
        }
    }

    void tablesNameSourcesAsTheyDid()
    {
        const Project project(m_path, Project::Access::Read);
        const auto& [id, recording] = *project.collection().recordings.begin();
        const std::vector<std::pair<Provenance, QString>> sources = {
            {{Kind::Person}, "user"},
            {{Kind::Person, "Ada, Countess"}, "user: Ada, Countess"},
            {{Kind::Detector, "energy"}, "energy"},
            {{Kind::Model, "Gryllus altus"}, "model: Gryllus altus"},
            {{Kind::Import}, "import"},
            {{Kind::Import, "BirdNET"}, "BirdNET"}};
        std::vector<Segment> segments;
        for (const auto& [source, text] : sources) {
            const Frame start = 100 * std::ssize(segments);
            segments.push_back({.recording = id, .span = {{start, start + 50}}, .source = source});
        }
        for (const char* name : {"out.csv", "out.selections.txt"}) {
            writeSegments(m_copy->path(name), recording, segments, {});
            const AnnotationList list = readAnnotations(m_copy->path(name));
            for (std::size_t i = 0; i < sources.size(); ++i) {
                QCOMPARE(list.annotations.at(i).source, sources[i].second);
                QVERIFY(Provenance::fromText(sources[i].second) == sources[i].first);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RolesAndSourcesTest)
#include "RolesAndSourcesTest.moc"
