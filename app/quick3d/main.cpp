// Draws a file through Vitrine.Quick3D, to test that module against the pictures of `vitrine render`.

#include "LightingOptions.h"
#include "PictureFiles.h"
#include "Staging.h"

#include <Quick3D/AssetContent.h>
#include <Scene/ModelBounds.h>
#include <Vitrine/Files.h>
#include <Vitrine/QtMath.h>

#include <QFileInfo>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickView>
#include <QtQuick3D/qquick3d.h>

#include <atomic>

using namespace Vitrine;
using namespace Vitrine::App;
using Quick3D::AssetContent;

namespace {

std::atomic<bool> hasFailed = false;

/// The module's diagnostics arrive here. So does Qt's only word of a shader or a pipeline that it could not make.
void printMessage(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message) {
    if (message.contains("XDG_RUNTIME_DIR") || message.startsWith("Running on a software rasterizer"))
        return;
    printError(message);
    if (type == QtFatalMsg)
        exitAtOnce(exitBadInput);
    if (message.contains(": error: ") || message.startsWith("Failed to"))
        hasFailed = true;
}

QVariantMap stageProperties(const CommandLine &line, const QString &file, const LightingOptions &lighting) {
    const auto urlOf = [](const QString &path) { return toUrl(QFileInfo(toPath(path)).absoluteFilePath()); };
    QList<QUrl> descriptions{QUrl("qrc:/vitrine/materials")};
    for (const QString &folder : line.texts("materials"))
        descriptions << urlOf(folder);
    return {{"source", urlOf(file)},
            {"descriptions", QVariant::fromValue(descriptions)},
            {"panorama", lighting.environment.isEmpty() ? QUrl() : urlOf(toPath(lighting.environment))},
            {"panoramaRotation", lighting.rotation},
            {"intensity", lighting.intensity},
            {"showEnvironment", lighting.showsEnvironment},
            {"background", lighting.background},
            {"exposure", lighting.exposure},
            {"samples", lighting.samples}};
}

void stage(AssetContent &content, QObject &camera, const Staging &staging) {
    const Model &model = *content.model();
    const Pose pose = staging.pose(model.asset(), staging.time);
    content.edit([&](Model &edited) { edited.takeDifference(Pose(edited.pose()), pose); });
    content.holdShaderTime(staging.time);
    const Bounds bounds = ModelBounds(model).exact();
    const Viewpoint view = staging.viewpoint(model.asset(), model.pose(), model.world(), [&] { return bounds; });
    const double aspectRatio = double(staging.size.width()) / staging.size.height();
    camera.setProperty("position", toQt(view.position));
    camera.setProperty("rotation", toQt(view.rotation));
    camera.setProperty("projection", toQt(view.projection(aspectRatio, view.depthRange(bounds))));
}

int render(const QStringList &arguments) {
    const CommandLine line("vitrine-quick3d render FILE -o OUT.png [OPTION...]\n"
                           "Draws through Qt Quick 3D. It needs a display; QSG_RHI_BACKEND=vulkan chooses that API.",
                           QList<QCommandLineOption>{{{"o", "output"}, "the picture to write", "OUT.png"}} +
                               Staging::options() + LightingOptions::options(),
                           arguments);
    const QStringList words = line.files(2, 2);
    if (words.front() != "render" || !line.has("output"))
        throw UsageError{"the form is: vitrine-quick3d render FILE -o OUT.png"};
    const Staging staging(line);
    const LightingOptions lighting(line);

    qInstallMessageHandler(printMessage);
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    qputenv("QSG_RENDER_LOOP", "basic");
    int count = 1;
    QByteArray name = "vitrine-quick3d";
    std::array<char *, 2> qtArguments{name.data(), nullptr};
    const QGuiApplication application(count, qtArguments.data());
    checkPicturePath(line.text("output"));
    QSurfaceFormat format = QQuick3D::idealSurfaceFormat();
    format.setAlphaBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);

    QQuickView window;
    window.setColor(Qt::transparent);
    window.setResizeMode(QQuickView::SizeRootObjectToView);
    window.resize(staging.size);
    window.setInitialProperties(stageProperties(line, words.back(), lighting));
    window.setSource(QUrl("qrc:/vitrine-quick3d/Stage.qml"));
    QQuickItem *view = window.rootObject();
    AssetContent *content = view ? AssetContent::of(view->property("asset").value<QObject *>()) : nullptr;
    while (content && content->status() == AssetContent::Loading)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!content || hasFailed)
        return exitBadInput;

    const ToneMapping own = content->model()->asset().toneMapping;
    view->setProperty("toneMapping",
                      int(lighting.toneMapping.value_or(own == ToneMapping::Display ? ToneMapping::Neutral : own)));
    stage(*content, *view->property("camera").value<QObject *>(), staging);
    QImage picture = window.grabWindow();
    if (picture.size() != staging.size)
        throw InputError{{words.back()}, "Qt Quick 3D gave no picture of this size"};
    if (hasFailed)
        return exitBadInput;
    if (lighting.background.alpha() == 255)
        picture.convertTo(QImage::Format_RGB32);
    savePicture(picture, line.text("output"));
    return exitDone;
}

} // namespace

int main(int argc, char **argv) {
    return runProgram("vitrine-quick3d", argc, argv, render);
}
