#include "BakedLighting.h"
#include "CubeFile.h"
#include "EnvironmentFile.h"
#include "Prefilter.h"
#include "RadianceFile.h"
#include "Scratch.h"

#include <Vitrine/Files.h>

#include <QDir>
#include <QTest>

#include <cstring>
#include <numbers>
#include <random>

using namespace Vitrine;
using namespace Vitrine::Test;

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(actual).arg(expected)))

namespace {

constexpr float pi = std::numbers::pi_v<float>;

std::vector<glm::vec3> randomDirections(int count) {
    std::mt19937 random(7);
    std::normal_distribution<float> normal;
    std::vector<glm::vec3> directions(count);
    for (glm::vec3 &direction : directions)
        direction = glm::normalize(glm::vec3{normal(random), normal(random), normal(random)});
    return directions;
}

glm::vec3 texelCenter(const glm::vec3 &direction, int size) {
    const CubePoint point = CubePoint::towards(direction);
    return CubePoint::ofTexel(point.face, point.texel(size), size).direction();
}

Panorama evenSky(const glm::vec3 &radiance) {
    QImage image(1, 1, QImage::Format_RGBA32FPx4);
    *reinterpret_cast<glm::vec4 *>(image.bits()) = glm::vec4(radiance, 1);
    return {image, prefilterHeight};
}

/// The weight of GGX's prefilter for a light at that cosine, over its integral by the midpoint rule.
double ggxShare(double alpha, double cosine) {
    const auto weight = [&](double c) { return std::max(c, 0.0) / std::pow((1 + c) / 2 * (alpha * alpha - 1) + 1, 2); };
    constexpr int steps = 5000;
    double integral = 0;
    for (int i = 0; i < steps; ++i)
        integral += weight((i + 0.5) / steps) * 2 * pi / steps;
    return weight(cosine) / integral;
}

glm::vec4 albedos(int column, int row) {
    glm::vec4 texel;
    std::memcpy(&texel, albedoTable().data() + sizeof texel * (row * albedoTableSize + column), sizeof texel);
    return texel;
}

QByteArray greySky(float radiance) {
    return radianceFile({8, 4}, [&](const glm::vec3 &) { return glm::vec3(radiance); });
}

float upwards(const Environment &environment) {
    return environment.specular.radiance({0, 1, 0}, 0).r;
}

} // namespace

class EnvironmentTest : public QObject {
    Q_OBJECT

private slots:
    void evenSkyStaysEven() {
        const glm::vec3 radiance(0.5F, 1, 1.5F);
        const Environment environment = prefilter(evenSky(radiance));
        for (int level = 0; level < specularLayout.levels; ++level) {
            for (const glm::vec3 &direction : randomDirections(200))
                QCOMPARE(environment.specular.radiance(direction, level), radiance);
        }
        QVERIFY(environment.dominantLight.direction.y > 0.99F);
    }

    void gradientFollowsALinearSky() {
        Panorama panorama(prefilterHeight);
        for (int y = 0; y < panorama.height(); ++y) {
            for (int x = 0; x < panorama.width(); ++x)
                panorama.at(x, y) = {2 + panorama.direction(x, y).y, 1, 3 - 2 * panorama.direction(x, y).x};
        }
        const SkyGradient gradient = prefilter(panorama).gradient;
        COMPARE_NEAR(glm::distance(gradient.mean, glm::vec3(2, 1, 3)), 0, 0.01);
        // The mean of 1 / sqrt(1 + x^2 + y^2) over the unit square.
        const float share = std::log(2 + std::sqrt(3.0F)) - pi / 6;
        const glm::vec3 wanted = share * glm::vec3(0.8, 0, -1.2);
        COMPARE_NEAR(glm::distance(gradient.slope * glm::vec3(0.6, 0.8, 0), wanted), 0, 0.01);
    }

    void readsTheFacesOfACubeMap() {
        const Scratch folder;
        const std::array<glm::vec3, 6> faces{{{4, 0, 0}, {0, 2, 2}, {0, 1, 0}, {1, 0, 1}, {0, 0, 1}, {1, 1, 0}}};
        const Panorama panorama(readPanorama(folder.write("sky.dds", ddsCube(faces))), 64);
        for (int face = 0; face < 6; ++face) {
            glm::vec3 direction(0);
            direction[face / 2] = face % 2 == 0 ? 1 : -1;
            COMPARE_NEAR(glm::distance(panorama.radiance(direction), faces[face]), 0, 1e-4);
        }
    }

    void aDamagedCubeMapIsReadOrRefused() {
        const Scratch folder;
        const auto causeOf = [&](const QByteArray &content) {
            try {
                return readPanorama(folder.write("sky.dds", content)).isNull() ? QString("nothing") : QString();
            } catch (const InputError &error) {
                return error.cause;
            }
        };
        const QByteArray good = ddsCube(glm::vec3(1));
        QCOMPARE(causeOf(good.left(600)), "the file is cut short");
        QVERIFY(causeOf(QByteArray(good).replace(84, 4, "DXT1")).contains("a format that is not read"));
        QVERIFY(causeOf(QByteArray(good).replace(112, 4, QByteArray(4, 0))).contains("must be a cube map"));
        for (int at = 4; at < 128; ++at)
            QVERIFY(causeOf(QByteArray(good).replace(at, 1, "\xFF")) != "nothing");
    }

    void blackSkyStaysBlack() {
        const Environment environment = prefilter(evenSky(glm::vec3(0)));
        QCOMPARE(environment.specular.radiance({1, 2, 3}, 2), glm::vec3(0));
        QCOMPARE(environment.dominantLight.irradiance, glm::vec3(0));
        COMPARE_NEAR(glm::length(environment.dominantLight.direction), 1, 1e-5);
    }

    void brightestSkyKeepsItsHue() {
        const Environment environment = prefilter(evenSky({3e38F, 0, 0}));
        for (int level = 0; level < specularLayout.levels; ++level)
            QCOMPARE(environment.specular.radiance({1, 2, 3}, level), glm::vec3(65408, 0, 0));
    }

    void sunOfOnePixelIsSpreadExactly() {
        constexpr float sky = 0.0625F;
        Panorama panorama = evenSky(glm::vec3(sky));
        panorama.at(620, 170) = glm::vec3(4e5F);
        const glm::vec3 sun = panorama.direction(620, 170);
        const float irradiance = 4e5F * panorama.solidAngle(170);
        const Environment environment = prefilter(panorama);

        for (int level = 1; level < specularLayout.levels; ++level) {
            for (const glm::vec3 &direction : randomDirections(150)) {
                const glm::vec3 center = texelCenter(direction, specularLayout.size >> level);
                const double wanted = sky + irradiance * ggxShare(level * level / 16.0, glm::dot(center, sun));
                COMPARE_NEAR(environment.specular.radiance(center, level).g, wanted, 0.02 * wanted);
            }
        }
        QVERIFY(glm::dot(environment.dominantLight.direction, sun) > 0.9999F);
        COMPARE_NEAR(environment.dominantLight.irradiance.g, irradiance, 0.02 * irradiance);
    }

    void scalingDownKeepsTheSun() {
        QImage image(3000, 1500, QImage::Format_RGBA32FPx4);
        std::memset(image.bits(), 0, image.sizeInBytes());
        reinterpret_cast<glm::vec4 *>(image.scanLine(750))[1234] = glm::vec4(1e6F);
        const float irradiance = 1e6F * (pi / 1500) * (pi / 1500);
        COMPARE_NEAR(prefilter(Panorama(image, prefilterHeight)).dominantLight.irradiance.g, irradiance, 0.01);
    }

    void panoramaHasItsCentreAtPlusX() {
        const Scratch scratch;
        const QByteArray file = radianceFile({256, 128}, [](const glm::vec3 &direction) { return direction + 1.0F; });
        const Environment environment = loadEnvironment(scratch.write("a.hdr", file), scratch.path("cache"));
        for (const glm::vec3 &direction : randomDirections(200)) {
            QVERIFY(glm::distance(environment.specular.radiance(direction, 0), direction + 1.0F) < 0.03F);
            // The cosine lobe keeps two thirds of a linear gradient.
            const glm::vec3 center = texelCenter(direction, 16);
            QVERIFY(glm::distance(environment.specular.radiance(center, 4), center * (2.0F / 3) + 1.0F) < 0.02F);
        }
    }

    void cacheIsByContent() {
        const Scratch scratch;
        const QDir cache(scratch.path("cache"));
        QCOMPARE(upwards(loadEnvironment(scratch.write("a.hdr", greySky(1)), cache.path())), 1.0F);
        const QString entry = cache.filePath(cache.entryList(QDir::Files).value(0));
        writeFile(entry, prefilter(evenSky(glm::vec3(3))).serialized());
        QCOMPARE(upwards(loadEnvironment(scratch.write("copy.hdr", greySky(1)), cache.path())), 3.0F);
        QCOMPARE(upwards(loadEnvironment(scratch.write("a.hdr", greySky(2)), cache.path())), 2.0F);
    }

    void damagedCacheIsRewritten() {
        const Scratch scratch;
        const QDir cache(scratch.path("cache"));
        const QString path = scratch.write("a.hdr", greySky(1));
        const QByteArray good = loadEnvironment(path, cache.path()).serialized();
        const QString entry = cache.filePath(cache.entryList(QDir::Files).value(0));
        QByteArray flipped = good;
        flipped[good.size() / 2] = 0x55;
        for (const QByteArray &damaged : {flipped, good.left(1000)}) {
            writeFile(entry, damaged);
            QVERIFY(loadEnvironment(path, cache.path()).serialized() == good);
            QVERIFY(readFile(entry).rawArray() == good);
        }
    }

    void unwritableCacheOnlyCostsTime() {
        const Scratch scratch;
        const QString notAFolder = scratch.write("cache", QByteArray("x"));
        QCOMPARE(upwards(loadEnvironment(scratch.write("a.hdr", greySky(1)), notAFolder)), 1.0F);
    }

    void cacheDropsItsOldestEntries() {
        const Scratch scratch;
        for (int age = 1; age <= maxCachedEnvironments; ++age) {
            QFile file(scratch.write(QString("cache/%1.environment").arg(age), QByteArray("x")));
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-age), QFileDevice::FileModificationTime));
        }
        const QDir cache(scratch.path("cache"));
        QCOMPARE(upwards(loadEnvironment(scratch.write("a.hdr", greySky(1)), cache.path())), 1.0F);
        QCOMPARE(cache.entryList(QDir::Files).size(), maxCachedEnvironments);
        QVERIFY(!cache.exists(QString("%1.environment").arg(maxCachedEnvironments)));
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "a.hdr: error: an environment must be an .hdr or .exr panorama";
        QTest::newRow("png") << QByteArray("\x89PNG")
                             << "a.hdr: error: an environment must be an .hdr or .exr panorama";
        QTest::newRow("no size") << QByteArray("#?RADIANCE\n\n") << "a.hdr: error: cannot decode the image";
    }

    void namesTheFault() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const Scratch scratch;
        try {
            std::ignore = loadEnvironment(scratch.write("a.hdr", content), scratch.path("cache"));
            QFAIL("no error");
        } catch (const InputError &error) {
            QCOMPARE(scratch.relative(toText(error.diagnostic())).left(message.size()), message);
        }
    }

    void albedoTableHasKnownValues() {
        constexpr int last = albedoTableSize - 1;
        // A mirror reflects Schlick's term itself.
        COMPARE_NEAR(albedos(21, 0).g, std::pow(2.0 / 3, 5), 1e-3);
        COMPARE_NEAR(albedos(21, 0).r, 1 - std::pow(2.0 / 3, 5), 1e-3);
        // Head on, the roughest GGX integrates to 1 - ln 2.
        COMPARE_NEAR(albedos(last, last).r + albedos(last, last).g, 1 - std::numbers::ln2, 2e-3);
        for (int row = 0; row <= last; ++row) {
            for (int column = 0; column <= last; ++column) {
                const glm::vec4 texel = albedos(column, row);
                QVERIFY(texel.r >= 0 && texel.g >= 0 && texel.r + texel.g <= 1.0001F && texel.b >= 0 && texel.b <= 1);
            }
        }
    }

    void studioIsNeutralAndLitFromAbove() {
        const Environment studio = studioEnvironment();
        for (const glm::vec3 &direction : randomDirections(200)) {
            const glm::vec3 diffuse = studio.specular.radiance(direction, 4);
            QCOMPARE(diffuse, glm::vec3(diffuse.g));
            QVERIFY(diffuse.g > 0.25F && diffuse.g < 1.4F);
        }
        QVERIFY(studio.dominantLight.direction.y > 0.5F);
    }
};

QTEST_GUILESS_MAIN(EnvironmentTest)
#include "EnvironmentTest.moc"
