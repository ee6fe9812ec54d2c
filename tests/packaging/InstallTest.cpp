#include "Onlooker.h"
#include "Pixels.h"
#include "Scratch.h"

#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTest>

using namespace Vitrine::Test;

/// Installs the build, and uses it as another project or a user would.
class InstallTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QColor m_ball{240, 148, 50};
    const QString m_withoutRapidJson = "-DRAPIDJSON_INCLUDE_DIR:PATH=OFF";

    /// Runs bash code in the scratch folder. Returns what it printed, after "FAILED" if it failed.
    QString shell(const QString &script) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SOURCE", SOURCE_FOLDER);
        environment.insert("BUILD", BUILD_FOLDER);
        environment.insert("LIB", m_scratch.path("prefix/" LIB_FOLDER));
        environment.insert("QT_BIN", QLibraryInfo::path(QLibraryInfo::BinariesPath));
        environment.insert("CMAKE_PREFIX_PATH", m_scratch.path("prefix") + ":" DEPENDENCY_PREFIXES);
        environment.insert("CMAKE_GENERATOR", "Ninja");
        environment.insert("CMAKE_CXX_COMPILER_LAUNCHER", LAUNCHER);
        environment.insert("CXX", COMPILER);
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(m_scratch.path());
        process.start("bash", {"-euo", "pipefail", "-c", script});
        process.waitForFinished(-1);
        const bool done = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return (done ? "" : "FAILED\n") + QString::fromUtf8(process.readAll()).trimmed().right(3000);
    }
    static bool succeeded(const QString &output) {
        if (output.startsWith("FAILED"))
            qWarning().noquote() << output;
        return !output.startsWith("FAILED");
    }

    /// The viewer, the commands and the generator, with nothing from the build folder.
    void usePrograms(const QString &prefix) {
        m_scratch.write("a.obj", QByteArray("v -1 -1 0 1 0 0\nv 1 -1 0 1 0 0\nv 0 1 0 1 0 0\nf 1 2 3\n"));
        QCOMPARE(shell("unset DISPLAY; PATH=$PWD/" + prefix +
                       "/bin:$PATH; rm -rf new a.png\n"
                       "test -z \"$(ldd $(which vitrine) | grep -F \"$BUILD\")\"\n"
                       "vitrine render a.obj -o a.png --size 32x32 --view base-color\n"
                       "materialgen --new Stripe -o new >/dev/null; materialgen new/stripe.json -o new\n"
                       "test -f new/stripe/stripematerial.h"),
                 "");
        COMPARE_COLOR(colorAt(QImage(m_scratch.path("a.png"))), Qt::red, 60);
        Onlooker viewer(m_scratch.path(prefix + "/bin/vitrine"), {SOURCE_FOLDER "/examples/embedded-model/crate.gltf"});
        QVERIFY(viewer.sees({195, 120, 40}));
    }

private slots:
    void initTestCase() {
        QVERIFY(succeeded(shell("cmake --install \"$BUILD\" --prefix \"$PWD/elsewhere\"; mv elsewhere prefix\n"
                                "cp -r \"$SOURCE/examples/custom-material\" example")));
    }

    void theProgramsRunFromAMovedPrefix() { usePrograms("prefix"); }

    void findPackageBuildsTheExample() {
        QVERIFY(
            succeeded(shell("cmake -S example -B with-cmake " + m_withoutRapidJson + "; cmake --build with-cmake")));
        QVERIFY(Onlooker(m_scratch.path("with-cmake/custom-material")).sees(m_ball));

        // A shader is an input of the build, and the headers do not depend on it.
        const QString rebuilt = shell("echo '// More.' >>example/semdiffuse.frag; cmake --build with-cmake");
        QVERIFY2(rebuilt.contains("semdiffuseeffect.cpp.o") && !rebuilt.contains("main.cpp.o"), qPrintable(rebuilt));
    }

    void assetsAreCheckedAndEmbeddedDuringTheBuild() {
        m_scratch.write("assets/CMakeLists.txt", QByteArray(R"(cmake_minimum_required(VERSION 3.25)
project(assets CXX)
find_package(Vitrine REQUIRED)
add_executable(app main.cpp)
target_link_libraries(app PRIVATE Qt6::Core)
vitrine_add_assets(app ASSETS "models/a b.obj" FOR 64x64 BUDGET budget.json PREFIX R&D)
vitrine_add_assets(app ASSETS "models/a b.obj"))"));
        m_scratch.write("assets/main.cpp",
                        QByteArray("#include <QFile>\nint main(int, char **v) { return !QFile::copy(v[1], v[2]); }"));
        m_scratch.write("assets/budget.json", QByteArray(R"({"triangles": 1})"));
        m_scratch.write("assets/models/a b.obj",
                        QByteArray("mtllib a.mtl\nusemtl m\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"));
        m_scratch.write("assets/models/a.mtl", QByteArray("newmtl m\nKd 1 1 1\nmap_Kd my paint.png\n"));
        QVERIFY(succeeded(shell("cmake -S assets -B with-assets")));
        const QString build = "unset DISPLAY; cmake --build with-assets";
        for (const QColor color : {Qt::red, Qt::blue}) {
            QImage paint(4, 4, QImage::Format_RGB32);
            paint.fill(color);
            m_scratch.write("assets/models/my paint.png", paint);
            QVERIFY(succeeded(shell(build)));
            for (const QString folder : {"R&D/models", "models"}) {
                QVERIFY(succeeded(shell("rm -f e.glb; with-assets/app ':/" + folder +
                                        "/a b.glb' e.glb\n"
                                        "prefix/bin/vitrine render e.glb -o e.png --size 32x32 --view base-color")));
                COMPARE_COLOR(colorAt(QImage(m_scratch.path("e.png"))), color, 8);
            }
        }
        QCOMPARE(shell(build), "ninja: no work to do.");
        m_scratch.write("assets/budget.json", QByteArray(R"({"triangles": 0})"));
        for (int attempt = 0; attempt < 2; ++attempt) {
            const QString output = shell(build);
            QVERIFY2(output.startsWith("FAILED") && output.contains("over the budget of 0"), qPrintable(output));
        }
    }

    void theQuick3DComponentNeedsNoQt3DAtRunTime() {
        if (!WITH_QUICK3D)
            QSKIP("this build has no Vitrine.Quick3D");
        m_scratch.write(
            "quick/CMakeLists.txt",
            QByteArray("cmake_minimum_required(VERSION 3.25)\n"
                       "project(quick CXX)\n"
                       "find_package(Vitrine REQUIRED COMPONENTS Quick3D)\n"
                       "add_executable(quick main.cpp)\n"
                       "target_link_libraries(quick PRIVATE Vitrine::Quick3D)\n"
                       "vitrine_add_materials(quick TARGET quick3d DESCRIPTIONS ../example/semdiffuse.json)\n"));
        m_scratch.write(
            "quick/main.cpp",
            QByteArray(
                "#include <QGuiApplication>\n#include <QQmlApplicationEngine>\n"
                "int main(int n, char **words) { QGuiApplication a(n, words); QQmlApplicationEngine e(words[1]); "
                "return a.exec(); }"));
        const QString qml = m_scratch.write(
            "quick/Main.qml",
            QByteArray("import QtQuick; import QtQuick3D; "
                       "import Vitrine.Quick3D; Window { visible: true; width: 200; height: 200; View3D { "
                       "anchors.fill: parent; "
                       "environment: StudioEnvironment {} PerspectiveCamera { z: 3; clipNear: 1 } AssetNode { source: "
                       "'../example/ball.gltf' } } }"));
        QVERIFY(succeeded(shell("cmake -S quick -B quick/build; cmake --build quick/build\n"
                                "test -z \"$(ldd quick/build/quick | grep Qt63D)\"")));
        QVERIFY(Onlooker(m_scratch.path("quick/build/quick"), {qml}).sees(m_ball));
    }

    void everyHeaderCompilesThroughItsTarget() {
        const QString configure = "cmake -S \"$SOURCE/tests/packaging/headers\" -B headers ";
        const QString refusal = shell(configure + m_withoutRapidJson);
        QVERIFY2(refusal.startsWith("FAILED") && refusal.contains("needs RapidJSON"), qPrintable(refusal));

        // A RapidJSON that the compiler cannot find unless the package does.
        m_scratch.write("json/include/rapidjson/document.h",
                        QByteArray("#define FOUND_BY_THE_PACKAGE\n#include_next <rapidjson/document.h>\n"));
        QVERIFY(succeeded(shell(configure + "--fresh -DCMAKE_PREFIX_PATH=\"$PWD/json\"; cmake --build headers")));
    }

    void onlyPublicSymbolsAreExported() {
        const QString find = "nm --demangle --defined-only %1 \"$LIB/libVitrineImporters.so\" | "
                             "grep -oE ' Vitrine::import(Asset|Gltf)\\(' | sort -u | xargs";
        QCOMPARE(shell(find.arg("")), "Vitrine::importAsset( Vitrine::importGltf(");
        QCOMPARE(shell(find.arg("--dynamic")), "Vitrine::importAsset(");
    }

    void qmakeBuildsTheExample() {
        QVERIFY(succeeded(shell("mkdir with-qmake; cd with-qmake\n"
                                "../prefix/bin/materialgen ../example/semdiffuse.json -o generated\n"
                                "\"$QT_BIN/qmake\" ../example QMAKE_CXX=\"$CXX\" QMAKE_LINK=\"$CXX\" "
                                "VITRINE_INCLUDEPATH=\"$PWD/../prefix/include\" VITRINE_LIBDIR=\"$LIB\"\n"
                                "make -j2")));
        QVERIFY(Onlooker(m_scratch.path("with-qmake/custom-material")).sees(m_ball));
    }

    void thePlainQmlRuntimeImportsTheModule_data() {
        QTest::addColumn<QString>("desktopVersion");
        QTest::newRow("desktop OpenGL") << "4.5";
        QTest::newRow("only OpenGL ES will do") << "2.1";
    }
    void thePlainQmlRuntimeImportsTheModule() {
        QFETCH(const QString, desktopVersion);
        const QString qml = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/qml";
        const QString file = SOURCE_FOLDER "/examples/embedded-model/Main.qml";
        Onlooker runtime("env", {"MESA_GL_VERSION_OVERRIDE=" + desktopVersion, qml, "-I",
                                 m_scratch.path("prefix/" QML_FOLDER), file});
        QVERIFY(runtime.sees({195, 120, 40}, {0, 0, 0.5, 1}));
        QVERIFY(runtime.sees({195, 120, 40}, {0.5, 0, 0.5, 1}));
    }

    void theDesktopAndTheShellKnowIt() {
        QCOMPARE(
            shell("PATH=$PWD/prefix/bin:$PATH; . prefix/share/bash-completion/completions/vitrine\n"
                  "COMP_WORDS=(vitrine render --turn); COMP_CWORD=2; _vitrine vitrine --turn render\n"
                  "echo \"${COMPREPLY[@]}\"; zgrep -c -e '^.B \\\\-\\\\-turntable' prefix/share/man/man1/vitrine.1.gz"),
            "--turntable\n1");
        QCOMPARE(
            shell("unset DISPLAY; PATH=$PWD/prefix/bin:$PATH; cp \"$SOURCE/tests/support/stage.gltf\" .\n"
                  "grep -q 'MimeType=model/gltf+json;.*;model/x-omesh;' prefix/share/applications/vitrine.desktop\n"
                  "$(sed -n 's/%i/stage.gltf/; s/%o/small.png/; s/%s/64/g; s/^Exec=//p' prefix/share/thumbnailers/*)"),
            "");
        QCOMPARE(QImage(m_scratch.path("small.png")).size(), QSize(64, 64));
    }

    void theDebianPackageHasItsDependenciesAndRuns() {
        if (!QLibraryInfo::path(QLibraryInfo::LibrariesPath).startsWith("/usr/lib") ||
            QStandardPaths::findExecutable("dpkg").isEmpty())
            QSKIP("this build does not use Debian's Qt");
        QVERIFY(
            succeeded(shell("cpack --config \"$BUILD/CPackConfig.cmake\" -B deb; dpkg-deb -x deb/vitrine_*.deb root")));
        const QString depends = shell("dpkg-deb -f deb/vitrine_*.deb Depends");
        QVERIFY2(!depends.contains("quick3d"), qPrintable(depends));
        QCOMPARE(shell("find root -iname '*quick3d*' ! -name '*.md' ! -name '*.jpg'"), "");
        if (WITH_QUICK3D)
            QVERIFY(shell("dpkg-deb -f deb/vitrine-quick3d_*.deb Depends").contains("libqt6quick3d6"));
        for (const char *package : {"libassimp", "libqt63drender", "libgl1-mesa-dri", "qml6-module-qtquick-controls"})
            QVERIFY2(depends.contains(package), qPrintable(depends));
        usePrograms("root/usr");
    }

    void fetchContentBuildsTheExampleFromAGitUrl() {
        m_scratch.write("fetching/CMakeLists.txt",
                        QByteArray("cmake_minimum_required(VERSION 3.25)\n"
                                   "project(fetching CXX)\n"
                                   "include(FetchContent)\n"
                                   "FetchContent_Declare(Vitrine GIT_REPOSITORY ${URL} GIT_TAG main GIT_SHALLOW TRUE)\n"
                                   "FetchContent_MakeAvailable(Vitrine)\n"
                                   "add_subdirectory(../example example)\n"));
        QVERIFY(succeeded(shell("export CMAKE_CXX_COMPILER_LAUNCHER=$SOURCE/tests/packaging/reuse-object\n"
                                "git init -q -b main origin\n"
                                "git -C origin --work-tree=\"$SOURCE\" add -A\n"
                                "git -C origin -c user.name=Test -c user.email= commit -qm Snapshot\n"
                                "cmake -S fetching -B fetched -DURL=\"file://$PWD/origin\" "
                                "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON\n"
                                "cmake --build fetched --target custom-material --parallel \"$(nproc)\"")));
        QVERIFY(Onlooker(m_scratch.path("fetched/example/custom-material")).sees(m_ball));
    }
};

QTEST_MAIN(InstallTest)
#include "InstallTest.moc"
