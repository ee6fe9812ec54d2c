#include "Scratch.h"

#include <Vitrine/Files.h>
#include <Vitrine/Json.h>
#include <Vitrine/Parallel.h>

#include <QTest>
#include <QThreadPool>

#include <unistd.h>

#include <latch>
#include <set>

using namespace Vitrine;

namespace {

template <typename Action>
QString failureOf(Action action) {
    try {
        action();
    } catch (const InputError &error) {
        return toText(error.diagnostic());
    }
    return {};
}

} // namespace

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void jsonKnowsWhereValuesStand() {
        const QByteArray text = "\xEF\xBB\xBF{ // a, [b]\r\n \"é/\": /* 1 */ [1.0, {\"k\": \"v\"},],\r\n}";
        const JsonDocument json("a.json", Bytes(text));
        const auto textAt = [&](const QString &pointer) {
            const TextRange range = json.rangeOf(*json.find(pointer));
            return json.text().rawArray().mid(range.begin, range.end - range.begin);
        };
        QCOMPARE(textAt("/é~1/0"), "1.0");
        QCOMPARE(textAt("/é~1/1"), R"({"k": "v"})");
        QCOMPARE(textAt("/é~1/1/k"), R"("v")");
        QCOMPARE(json.placeOf(*json.find("/é~1/1")), (Place{"a.json", 2, 22, "/é~1/1"}));
        QVERIFY(!json.find("/é~1/2"));
    }

    void jsonNamesTheFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("bare key") << QByteArray("{\n  a: 1}") << "f:2:3: error: expected a key in double quotes";
        QTest::newRow("cut short") << QByteArray("[1,")
                                   << "f:1:4: error: the file is cut short: it ends in the middle of its JSON";
        QTest::newRow("empty") << QByteArray() << "f:1:1: error: the file is empty";
        QTest::newRow("deep") << QByteArray(100000, '[')
                              << "f:1:258: error: nested deeper than the limit of 256 levels";
    }
    void jsonNamesTheFault() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QCOMPARE(failureOf([&] { const JsonDocument json("f", Bytes(text)); }), message);
    }

    void readsUtf16() { QCOMPARE(toUtf8(Bytes(QByteArray("\xFF\xFE\xE9\0", 4))).rawArray(), QByteArray("é")); }

    void findsFilesAsWindowsWould() {
        const Test::Scratch scratch;
        const QString path = scratch.write("Assets/Wood.png", QByteArray("x"));
        QCOMPARE(findFile(scratch.path("Binaries"), R"(..\assets\WOOD.PNG)"), path);
        QCOMPARE(findFile(scratch.path(), "Assets/Stone.png"), QString());
        QCOMPARE(findFile(scratch.path(), "Assets"), QString());
    }

    void refusesWhatIsNoFile() {
        QCOMPARE(failureOf([] { std::ignore = readFile("/dev/zero"); }),
                 "/dev/zero: error: this is not a regular file");
    }

    void suggestsOnlyNearWords() {
        QCOMPARE(didYouMean("positoin", {"rotation", "position"}), R"(; did you mean "position"?)");
        QCOMPARE(didYouMean("banana", {"rotation", "position"}), QString());
    }

    void parallelWorkThrowsItsFirstFailure() {
        const auto work = [](size_t index) {
            if (index >= 5)
                throw InputError{{}, QString::number(index)};
        };
        QCOMPARE(failureOf([&] { parallelFor(100, work); }), "error: 5");
    }

    void parallelWorkMayNest() {
        std::vector<std::atomic<int>> calls(20 * 20 * 20);
        parallelFor(20, [&](size_t x) {
            parallelFor(20, [&](size_t y) { parallelFor(20, [&](size_t z) { ++calls[(x * 20 + y) * 20 + z]; }); });
        });
        QCOMPARE(std::count(calls.begin(), calls.end(), 1), qsizetype(calls.size()));
    }

    void parallelWorkKeepsItsThreadsAndLeavesTheGlobalPool() {
        if (QThread::idealThreadCount() < 2)
            QSKIP("there is one core");
        std::mutex mutex;
        std::set<pid_t> threads;
        std::atomic<int> inGlobalPool = 0;
        for (int call = 0; call < 4 * QThread::idealThreadCount(); ++call) {
            std::latch both(2);
            parallelFor(2, [&](size_t) {
                both.arrive_and_wait();
                inGlobalPool += QThreadPool::globalInstance()->contains(QThread::currentThread());
                const std::lock_guard lock(mutex);
                threads.insert(gettid());
            });
        }
        QVERIFY(int(threads.size()) <= QThread::idealThreadCount() + 1);
        QCOMPARE(inGlobalPool, 0);
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "BaseTest.moc"
