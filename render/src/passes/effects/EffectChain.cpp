#include "EffectChain.h"

#include "device/Device.h"
#include "resources/Shaders.h"
#include "resources/Targets.h"

#include <QVector2D>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

const Effect &effectOf(const EffectStep::Shape &shape) {
    static constexpr std::array byKind{&occlusionEffect, &bloomEffect,     &blurEffect, &focusEffect,
                                       &maskEffect,      &thresholdEffect, &toneEffect, &customEffect};
    return *byKind[size_t(shape.kind)];
}

QVector2D sizeOf(const QAbstractTexture *texture) {
    return {float(texture->width()), float(texture->height())};
}

} // namespace

EffectChain::EffectChain(PassBuilder &builder)
    : m_builder(&builder), m_layout(builder.layout()), m_root(builder.into(Picture::Effects)), m_parameters(m_root) {
    for (int index = 0; index < std::ssize(m_layout.effects); ++index) {
        const Effect &effect = effectOf(m_layout.effects[index]);
        m_updates.push_back(effect.build({*this, index}, m_layout.effects[index]));
        if (effect.functions)
            m_pending.push_back(index);
    }
    // Qt3D would draw the whole scene for a branch that ends here.
    if (m_filters.empty())
        (new QSubtreeEnabler(m_root))->setEnabled(false);
    const bool isMapped = m_layout.has(EffectStep::Kind::ToneMapping);
    draw(builder.output(), shader("finish.frag", isMapped ? QByteArrayList{"MAPPED"} : QByteArrayList()));
    m_builder = nullptr;
}

ShaderSource EffectChain::shader(const QString &name, QByteArrayList defines, int own) const {
    const auto functionsOf = [&](int index) {
        const char *file = effectOf(m_layout.effects[index]).functions;
        return file ? builtInShader(QString("effects/") + file).code.replace('$', QByteArray::number(index))
                    : QByteArray();
    };
    QByteArray functions;
    QByteArray looks;
    QByteArray applied = "light";
    for (const int index : m_pending) {
        functions += functionsOf(index);
        looks += " look" + QByteArray::number(index) + "();";
        applied = "apply" + QByteArray::number(index) + '(' + applied + ')';
    }
    if (own >= 0)
        functions += functionsOf(own);
    functions += "void lookAtEffects() {" + looks + " }\nvec4 applyEffects(vec4 light) { return " + applied + "; }\n";

    if (!m_stored.isEmpty())
        defines << "STORED_PICTURE " + m_stored;
    if (m_layout.has(EffectStep::Kind::Mask))
        defines << "MASKED";
    ShaderSource source = builtInShader("effects/" + name, m_builder->defines() + defines);
    source.code.replace('$', QByteArray::number(own)).replace("#pragma effects", functions);
    return source;
}

QRenderPassFilter *EffectChain::draw(Branch::Node *parent, const ShaderSource &fragment, bool writesDepth) {
    return m_filters.emplace_back(
        Branch::fullScreen(parent, makeProgram(builtInShader("effects/chain.vert", m_builder->defines()), fragment),
                           {.writesDepth = writesDepth, .testsDepth = false}));
}

Branch::Node *EffectChain::wholeBranch() {
    return m_wholeBranches.emplace_back(new QSubtreeEnabler(m_root));
}

void EffectChain::update(const std::vector<EffectStep> &steps, const QSize &picture, const QSize &target) {
    m_picture = picture;
    m_target = target;
    m_parameters.set("effectPictureSize", QVector2D(float(picture.width()), float(picture.height())));
    for (size_t index = 0; index < steps.size(); ++index)
        m_updates[index](steps[index]);
    for (QRenderPassFilter *filter : std::exchange(m_filters, {}))
        m_parameters.addTo(filter);
}

void EffectChain::setWhole(bool on) {
    for (QSubtreeEnabler *branch : m_wholeBranches)
        branch->setEnabled(on);
}

QAbstractTexture *EffectParts::addPicture(Texture::TextureFormat format) {
    if (format == Texture::D24)
        return makeTargetTexture(format, 1, m_chain.m_root);
    return makeFilteredTarget(format == Texture::Automatic ? lightFormat() : format, m_chain.m_root);
}

void EffectParts::resize(Texture *picture, double rows) const {
    const QSize shape = pictureSize();
    const auto side = [](double texels) {
        return std::clamp(int(std::lround(texels)), 1, Device::get().maxTextureSize);
    };
    picture->setSize(side(rows * shape.width() / shape.height()), side(rows));
}

QSize EffectParts::pictureSize() const {
    return m_chain.m_picture;
}

QSize EffectParts::targetSize() const {
    return m_chain.m_target;
}

bool EffectParts::isTiled() const {
    return m_chain.m_layout.tiled;
}

void EffectParts::set(const QString &name, const QVariant &value) const {
    m_chain.m_parameters.set(name + QString::number(m_index), value);
}

void EffectParts::reduce(Texture *color, Texture *depth, const QByteArray &keep) {
    QRenderPassFilter *pass =
        m_chain.draw(Branch::into(m_chain.wholeBranch(), makeTarget(color, depth, m_chain.m_root)),
                     m_chain.shader("reduce.frag", {"KEEP " + keep}, m_index), depth != nullptr);
    auto *size = new QParameter("reducedSize", sizeOf(color));
    pass->addParameter(size);
    for (const auto resized : {&Texture::widthChanged, &Texture::heightChanged})
        QObject::connect(color, resized, size, [size, color] { size->setValue(sizeOf(color)); });
}

QRenderPassFilter *EffectParts::draw(const QString &shader, const Inputs &inputs, Texture *into, Texture *second,
                                     const QByteArrayList &defines) {
    QRenderPassFilter *pass =
        m_chain.draw(Branch::into(m_chain.wholeBranch(), makeTarget(into, nullptr, m_chain.m_root, second)),
                     m_chain.shader(shader, defines, m_index));
    for (const auto &[name, texture] : inputs)
        pass->addParameter(new QParameter(name, texture));
    return pass;
}

QRenderPassFilter *EffectParts::replace(Texture *color, Texture *depth, QShaderProgram *program, Texture *result) {
    Branch::Node *root = m_chain.m_root;
    m_chain.draw(Branch::into(root, makeTarget(color, depth, root)), m_chain.shader("finish.frag", {"STORES"}), true);
    m_chain.m_pending.clear();
    m_chain.m_stored = "result" + QByteArray::number(m_index);
    set("result", result);
    return Branch::fullScreen(Branch::into(root, makeTarget(result, nullptr, root)), program);
}

const Pass effectsPass{
    .reads = Picture::Scene,
    .writes = Picture::Effects | Picture::Output,
    .isNeeded = [](const PassLayout &layout) { return !layout.effects.empty(); },
    .build = [](PassBuilder &builder) { builder.addEffects(); },
};

} // namespace Vitrine
