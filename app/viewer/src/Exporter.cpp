#include "Exporter.h"

#include "Upright.h"

#include <Asset/Usage.h>
#include <Base/Writing.h>
#include <Pipeline/Report.h>
#include <Vitrine/Import.h>

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace Vitrine::Viewer {
namespace {

/// The view does not read vertex attributes that nothing draws, but a copy of the file should keep them.
void restoreCustomAttributes(Asset &asset) {
    if (asset.format != "gltf")
        return;
    const std::optional<Asset> whole = importAsset(asset.path, {.decodeImages = false, .customAttributes = true}).asset;
    const auto shape = [](const Mesh &mesh) { return std::pair(mesh.name, mesh.geometries.size()); };
    if (whole && !whole->customAttributes.isEmpty() && whole->materials.size() == asset.materials.size() &&
        whole->variants == asset.variants && std::ranges::equal(whole->meshes, asset.meshes, {}, shape, shape)) {
        asset.meshes = whole->meshes;
        asset.customAttributes = whole->customAttributes;
    }
}

} // namespace

Exporter::Exporter(QObject *parent) : ViewTool(parent) {
    m_optimizer.setReadChannel(QProcess::StandardError);
    connect(&m_optimizer, &QProcess::readyReadStandardError, this, &Exporter::readProgress);
    connect(&m_optimizer, &QProcess::finished, this, &Exporter::takeOptimized);
    connect(&m_optimizer, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        setStep({});
        emit failed(tr("Cannot run %1: %2").arg(m_program, m_optimizer.errorString()));
    });
}

Exporter::~Exporter() {
    m_optimizer.disconnect(this);
    m_optimizer.kill();
    m_optimizer.waitForFinished();
}

void Exporter::setStep(const QString &step, double progress) {
    m_step = step;
    m_progress = progress;
    if (step.isEmpty())
        m_drafts.reset();
    emit changed();
}

bool Exporter::begin(const QUrl &file, const QStringList &extensions) {
    const QString path = toPath(file);
    try {
        if (!m_step.isEmpty())
            throw InputError{{path}, tr("another file is still being written")};
        if (!extensions.contains(QFileInfo(path).suffix().toLower()))
            throw InputError{{path}, tr("the name must end in .%1").arg(extensions.join(tr(" or .")))};
        Writing::refuseToOverwrite(path, sourceFilesOf(asset()));
    } catch (const InputError &error) {
        emit failed(toText(error.diagnostic()));
        return false;
    }
    m_output = file;
    m_source = asset().path;
    m_messages.clear();
    setStep(tr("Writing %1").arg(file.fileName()));
    return true;
}

void Exporter::writeEdited(const QString &path) {
    m_writing.start([edited = m_reloader->edits()->editedAsset(), path, zUp = view()->zUp()]() mutable {
        restoreCustomAttributes(edited);
        if (zUp && !edited.upAxisKnown)
            App::standUpright(edited);
        return exportAsset(edited, path);
    });
}

void Exporter::saveAs(const QUrl &file) {
    if (begin(file, exportExtensions()))
        writeEdited(toPath(file));
}

void Exporter::optimize(const QUrl &file, const QStringList &options) {
    if (!begin(file, {"glb"}))
        return;
    m_options = options;
    for (const QString &source : m_reloader->materialSources())
        m_options << "--materials" << source;
    if (m_reloader->edits()->modified()) {
        if (m_drafts.emplace().isValid())
            return writeEdited(m_drafts->filePath("edited.glb"));
        const QString cause = m_drafts->errorString();
        setStep({});
        emit failed(tr("Cannot make a temporary folder: %1").arg(cause));
        return;
    }
    for (const QUrl &folder : view()->textureFolders())
        m_options << "--textures=" + toPath(folder);
    if (view()->zUp() && !asset().upAxisKnown)
        m_options << "--up=z";
    runOptimizer(m_source);
}

void Exporter::takeWritten(const ExportResult &result) {
    const QString messages = toText(result.diagnostics);
    if (m_drafts && !result.files.isEmpty()) {
        m_messages << messages.split('\n', Qt::SkipEmptyParts);
        return runOptimizer(result.files.last());
    }
    setStep({});
    if (result.files.isEmpty())
        emit failed(messages);
    else
        emit saved(m_output, messages);
}

void Exporter::runOptimizer(const QString &input) {
    m_optimizer.start(m_program,
                      QStringList{"optimize", "--json"} + m_options + QStringList{"--", input, toPath(m_output)});
    emit changed();
}

void Exporter::readProgress() {
    static const QRegularExpression progress(R"(^\[ *(\d+)%\] (.+))");
    while (m_optimizer.canReadLine()) {
        const QString line = QString::fromUtf8(m_optimizer.readLine()).trimmed();
        if (const QRegularExpressionMatch match = progress.match(line); !match.hasMatch())
            m_messages << line;
        else if (!m_step.isEmpty())
            setStep(tr("Optimising: %1").arg(match.captured(2)), match.captured(1).toInt() / 100.0);
    }
}

void Exporter::takeOptimized() {
    readProgress();
    if (m_step.isEmpty())
        return;
    QString messages = m_messages.join('\n');
    if (m_drafts)
        messages.replace(m_drafts->filePath("edited.glb"), m_source);
    setStep({});
    if (m_optimizer.exitStatus() != QProcess::NormalExit || m_optimizer.exitCode() != 0) {
        emit failed(messages.isEmpty() ? tr("The optimiser has stopped: %1").arg(m_optimizer.errorString()) : messages);
        return;
    }
    const QJsonObject result = QJsonDocument::fromJson(m_optimizer.readAllStandardOutput()).object();
    emit optimized(m_output,
                   tr("Exported %1: %2, with an error of %3 of 255")
                       .arg(m_output.fileName(), Pipeline::bytesText(result["after"]["fileBytes"].toInteger()),
                            QString::number(result["error"].toDouble(), 'f', 2)),
                   messages);
}

void Exporter::cancel() {
    if (!canCancel())
        return;
    m_step.clear();
    m_optimizer.kill();
    m_optimizer.waitForFinished();
    setStep({});
}

} // namespace Vitrine::Viewer
