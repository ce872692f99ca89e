#include "engine/store/FeatureCache.h"

#include "tests/support/OtherPrograms.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

class FeatureCacheTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void forgetsTheOldest()
    {
        FeatureCache cache(m_scratch.path("small/cache"), 1000);
        for (int i = 0; i < 20; ++i)
            cache.keep(QByteArray::number(i), QByteArray(99, static_cast<char>(i)));
        QVERIFY(!cache.find("5") && cache.find("15") == QByteArray(99, 15));
    }

    void whatWaitsToBeWrittenIsFoundAtOnceAndLater()
    {
        const auto keyOf = [](int i) { return QByteArray::number(i); };
        const auto valueOf = [&](int i) { return keyOf(i).repeated(500); };
        constexpr int count = 1000;
        {
            FeatureCache cache(m_scratch.path("batches"));
            for (int i = 0; i < count; ++i) {
                cache.keep(keyOf(i), "outdated");
                cache.keep(keyOf(i), valueOf(i));
                QCOMPARE(cache.find(keyOf(i)), valueOf(i));
            }
        }
        FeatureCache later(m_scratch.path("batches"));
        for (int i = 0; i < count; ++i)
            QCOMPARE(later.find(keyOf(i)), valueOf(i));
    }

    void keepsNothingWhereItCannotWrite()
    {
        FeatureCache cache(m_scratch.write("file", "x") + "/cache");
        cache.keep("a", "b");
        QVERIFY(!cache.find("a"));
    }

    void noZeroedSectorGivesAWrongValueOrStaysUnmended()
    {
        const QString path = m_scratch.path("cache");
        const auto valueOf = [](const QByteArray& key) { return key.repeated(key == "long" ? 2000 : 100); };
        const auto missesOfARun = [&](int* wrong) {
            FeatureCache cache(path);
            int misses = 0;
            for (const QByteArray key : {"first", "long", "last"}) {
                if (const auto found = cache.find(key)) {
                    *wrong += *found == valueOf(key) ? 0 : 1;
                } else {
                    cache.keep(key, valueOf(key));
                    ++misses;
                }
            }
            return misses;
        };
        int wrong = 0;
        QCOMPARE(missesOfARun(&wrong), 3);
        const QByteArray whole = m_scratch.read("cache");
        constexpr qsizetype sector = 512;
        for (qsizetype place = 0; place < whole.size(); place += sector) {
            overwrite(path, QByteArray(whole).replace(place, sector, QByteArray(sector, '\0')));
            missesOfARun(&wrong);
            missesOfARun(&wrong); // what was read before the damage came to light went with the file
            QCOMPARE(missesOfARun(&wrong), 0);
            QCOMPARE(wrong, 0);
        }
    }
};

QTEST_GUILESS_MAIN(FeatureCacheTest)
#include "FeatureCacheTest.moc"
