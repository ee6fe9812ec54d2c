#pragma once

#include "passes/Branches.h"

#include <Render/EffectStep.h>

#include <Qt3DRender/QAbstractTexture>

namespace Vitrine {

class EffectChain;

/// What the passes of one effect are made of. In its shaders, a name with `$` after it is one of its own.
class EffectParts {
public:
    using Texture = Qt3DRender::QAbstractTexture;
    using Inputs = std::vector<std::pair<const char *, Texture *>>;

    EffectParts(EffectChain &chain, int index) : m_chain(chain), m_index(index) {}

    /// A picture of its own, of light unless a format is given.
    [[nodiscard]] Texture *addPicture(Texture::TextureFormat format = Texture::Automatic);
    /// Gives a picture the view's shape, at this height.
    void resize(Texture *picture, double rows) const;
    /// Of the view's finished picture, and of the target that it or a tile of it is drawn into.
    [[nodiscard]] QSize pictureSize() const;
    [[nodiscard]] QSize targetSize() const;
    [[nodiscard]] bool isTiled() const;

    /// Sets the uniform `name$`.
    void set(const QString &name, const QVariant &value) const;
    void set(const QString &name, Texture *texture) const { set(name, QVariant::fromValue(texture)); }

    // These two work on the whole picture. Its tiles use what they drew last.
    /// Draws the picture so far into a smaller one. `keep` is a function that each sample goes through.
    void reduce(Texture *color, Texture *depth = nullptr, const QByteArray &keep = {});
    Qt3DRender::QRenderPassFilter *draw(const QString &shader, const Inputs &inputs, Texture *into,
                                        Texture *second = nullptr, const QByteArrayList &defines = {});

    /// Stores the picture so far, and has the program draw what takes its place. All three have the target's size.
    Qt3DRender::QRenderPassFilter *replace(Texture *color, Texture *depth, Qt3DRender::QShaderProgram *program,
                                           Texture *result);

private:
    EffectChain &m_chain;
    int m_index;
};

/// Takes an effect's values, and the view's size, before a frame.
using EffectUpdate = std::function<void(const EffectStep &)>;

/// One kind of effect. Most blur or measure a small picture, and change the pixels only in the pass that reads them
/// next. So they cost no pass at full size, keep the samples of edges, and leave no seam between tiles.
struct Effect {
    const char *functions; ///< The file in shaders/effects with its look$() and apply$(), if it has them.
    EffectUpdate (*build)(EffectParts parts, const EffectStep::Shape &shape);
};

extern const Effect occlusionEffect;
extern const Effect bloomEffect;
extern const Effect blurEffect;
extern const Effect focusEffect;
extern const Effect maskEffect;
extern const Effect thresholdEffect;
extern const Effect toneEffect;
extern const Effect customEffect;

} // namespace Vitrine
