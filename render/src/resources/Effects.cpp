#include "Effects.h"

#include "device/Device.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QFrontFace>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QPolygonOffset>

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

constexpr const char *stageKeyName = "vitrineStage";

QFilterKey *makeKey(const QString &name, const QString &value) {
    auto *key = new QFilterKey;
    key->setName(name);
    key->setValue(value);
    return key;
}

QTechnique *addTechnique(QEffect *effect, const GraphicsApi &api) {
    auto *technique = new QTechnique;
    QGraphicsApiFilter *filter = technique->graphicsApiFilter();
    filter->setApi(api.kind);
    filter->setMajorVersion(api.major);
    filter->setMinorVersion(api.minor);
    filter->setProfile(api.kind == QGraphicsApiFilter::OpenGL ? QGraphicsApiFilter::CoreProfile
                                                              : QGraphicsApiFilter::NoProfile);
    effect->addTechnique(technique);
    return technique;
}

/// The stage for display materials has no filter, since users' techniques can have any keys. Among equal versions Qt3D
/// takes the youngest technique, so an empty one keeps an effect out of that stage.
void addEmptyTechnique(QEffect *effect, const GraphicsApi &api) {
    // Qt3D reuses the records of deleted techniques, and checks one against the device only if something in it differs.
    addTechnique(effect, api)->addFilterKey(makeKey("vitrineTechnique", "empty"));
}

} // namespace

QRenderPass *withDepthOffset(QRenderPass *pass, float steps) {
    auto *offset = new QPolygonOffset;
    offset->setScaleFactor(1.5F * steps);
    offset->setDepthSteps(4 * steps);
    pass->addRenderState(offset);
    return pass;
}

GraphicsApi deviceApi() {
    return Device::get().es ? GraphicsApi{QGraphicsApiFilter::OpenGLES, 3, 0} : GraphicsApi();
}

QFilterKey *stageKey(const QString &stage) {
    return makeKey(stageKeyName, stage);
}

QString stageOf(const QRenderPass &pass) {
    for (const QFilterKey *key : pass.filterKeys()) {
        if (key->name() == stageKeyName)
            return key->value().toString();
    }
    return {};
}

QFilterKey *stagedTechniqueKey() {
    return makeKey("renderingStyle", "vitrine");
}

QFilterKey *depthTechniqueKey() {
    return makeKey("vitrineTechnique", "depth");
}

QRenderPass *makePass(const QString &stage, QShaderProgram *program, const PassState &state) {
    auto *pass = new QRenderPass;
    pass->setShaderProgram(program);
    if (!stage.isEmpty())
        pass->addFilterKey(stageKey(stage));
    if (state.doubleSided) {
        auto *culling = new QCullFace;
        culling->setMode(QCullFace::NoCulling);
        pass->addRenderState(culling);
    }
    if (state.mirrored) {
        auto *front = new QFrontFace;
        front->setDirection(QFrontFace::ClockWise);
        pass->addRenderState(front);
    }
    if (state.blended) {
        auto *factors = new QBlendEquationArguments;
        factors->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        factors->setSourceAlpha(QBlendEquationArguments::One);
        factors->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        pass->addRenderState(factors);
        pass->addRenderState(new QBlendEquation);
    }
    if (!state.writesDepth)
        pass->addRenderState(new QNoDepthMask);
    // On OpenGL ES it always does.
    if (state.sizesPoints && !Device::get().es) {
        auto *size = new QPointSize;
        size->setSizeMode(QPointSize::Programmable);
        pass->addRenderState(size);
    }
    if (!state.testsDepth) {
        auto *test = new QDepthTest;
        test->setDepthFunction(QDepthTest::Always);
        pass->addRenderState(test);
    }
    return pass;
}

QTechnique *addStagedTechnique(QEffect *effect, const GraphicsApi &api) {
    QTechnique *technique = addTechnique(effect, api);
    technique->addFilterKey(stagedTechniqueKey());
    technique->addFilterKey(depthTechniqueKey());
    addEmptyTechnique(effect, api);
    return technique;
}

void addTechniques(QEffect *effect, const std::vector<QRenderPass *> &passes,
                   const std::vector<QRenderPass *> &depthPasses) {
    QTechnique *technique = addStagedTechnique(effect, deviceApi());
    for (QRenderPass *pass : passes)
        technique->addRenderPass(pass);
    if (!depthPasses.empty()) {
        // It must be younger than the staged technique, and older than an empty one.
        QTechnique *depth = addTechnique(effect, deviceApi());
        depth->addFilterKey(depthTechniqueKey());
        for (QRenderPass *pass : depthPasses)
            depth->addRenderPass(pass);
        addEmptyTechnique(effect, deviceApi());
    }
}

QEffect *makeEffect(const std::vector<QRenderPass *> &passes, QRenderPass *depthPass) {
    auto *effect = new QEffect;
    addTechniques(effect, passes, depthPass ? std::vector{depthPass} : std::vector<QRenderPass *>());
    return effect;
}

QEffect *makeDisplayEffect(const std::vector<QRenderPass *> &passes) {
    auto *effect = new QEffect;
    QTechnique *technique = addTechnique(effect, deviceApi());
    technique->addFilterKey(makeKey("renderingStyle", "forward"));
    for (QRenderPass *pass : passes)
        technique->addRenderPass(pass);
    return effect;
}

QVariant toUniform(const Value &value) {
    QVariantList numbers;
    for (const double number : value.numbers) {
        if (value.scalar == Value::Scalar::Float)
            numbers << float(number);
        else if (value.scalar == Value::Scalar::Int)
            numbers << int(number);
        else
            numbers << (number != 0);
    }
    if (numbers.size() == 1)
        return numbers.front();
    if (value.scalar != Value::Scalar::Float || value.columns > 1)
        return numbers;
    const glm::vec4 v = value.toVec4();
    if (numbers.size() == 2)
        return QVector2D(v.x, v.y);
    return numbers.size() == 3 ? QVariant(QVector3D(v.x, v.y, v.z)) : QVariant(QVector4D(v.x, v.y, v.z, v.w));
}

void Parameters::set(const QString &name, const QVariant &value) {
    QParameter *&parameter = m_parameters[name];
    if (parameter)
        return parameter->setValue(value);
    // A node that is constructed with a parent waits for the next frame, and Qt3D crashes if an ancestor goes first.
    parameter = new QParameter(name, value);
    parameter->setParent(m_owner);
}

} // namespace Vitrine
