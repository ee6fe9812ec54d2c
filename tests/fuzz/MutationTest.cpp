#include "Parsers.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace Vitrine::Test;

/// A quick, seeded stand-in for the fuzzers.
class MutationTest : public QObject {
    Q_OBJECT

    static QByteArray mutated(QByteArray bytes, QRandomGenerator &random) {
        static const QByteArrayList words{"-1", "0", "1e39", "4294967296", "65535", "null", "[]", "{}", "\xff", "\n"};
        const auto below = [&](qsizetype count) { return qsizetype(random.bounded(qint64(count))); };
        const qsizetype at = below(bytes.size());
        switch (below(4)) {
        case 0:
            return bytes.left(at);
        case 1:
            return bytes.replace(at, 1, QByteArray(1, char(below(256))));
        case 2:
            return bytes.insert(at, bytes.mid(below(bytes.size()), below(40)));
        default:
            const auto digit =
                std::find_if(bytes.cbegin() + at, bytes.cend(), [](char c) { return c >= '0' && c <= '9'; });
            return bytes.replace(digit - bytes.cbegin(), 1, words[below(words.size())]);
        }
    }

private slots:
    void aDamagedFileOpensOrGetsAnErrorThatNamesAFile_data() {
        QTest::addColumn<QString>("path");
        const QStringList patterns{"*.gltf", "*.glb",     "*.omesh", "*.omat", "*.yaml", "*.vox",   "*.json", "*.ktx2",
                                   "*.dds",  "*.meshopt", "*.ply",   "*.stl",  "*.obj",  "*.model", "*.zip"};
        for (const QFileInfo &seed : QDir(SEEDS_FOLDER).entryInfoList(patterns))
            QTest::newRow(qPrintable(seed.fileName())) << seed.filePath();
    }
    void aDamagedFileOpensOrGetsAnErrorThatNamesAFile() {
        QFETCH(QString, path);
        QFile seed(path);
        QVERIFY(seed.open(QIODevice::ReadOnly));
        const QByteArray whole = seed.readAll();
        const QString extension = QFileInfo(path).suffix();
        QCOMPARE(parseAs(extension, whole).errors, "");

        QRandomGenerator random(1);
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            const auto [accepted, errors] = parseAs(extension, mutated(whole, random));
            QVERIFY2(accepted ? errors.isEmpty() : errors.startsWith(QDir::tempPath()), qPrintable(errors));
            refused += !accepted;
        }
        QVERIFY(refused > 0);
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "MutationTest.moc"
