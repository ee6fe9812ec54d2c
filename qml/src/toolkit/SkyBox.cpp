#include <Vitrine/Shapes.h>
#include <Vitrine/SkyBox.h>

namespace Vitrine {

SkyBox::SkyBox(QObject *parent) : SceneNode(parent) {
    InterleavedGeometry box;
    addBox(box, 1, 1, 1);
    setMesh(new SceneMesh(toGeometry(std::move(box)), this));
    setRenderGroup(SkyBoxGroup);
    setCullMode(CullNone);
    setDepthWrite(false);
    connect(m_texture, &SceneTexture::imagesChanged, this, &SkyBox::sourcesChanged);
}

void SkyBox::onDraw(DrawCall &call, Diagnostics &problems) {
    std::ranges::copy(m_texture->diagnostics(), std::back_inserter(problems));
    if (!material() || !material()->shader())
        call.useBuiltInProgram(m_texture->isCube() ? "skybox" : "panorama");
    if (const std::shared_ptr<const DrawTexture> drawn = m_texture->drawTexture())
        call.textures[m_texture->isCube() ? "texture_cubemap" : "texture_diffuse"] = drawn;
    else
        call.geometry.reset();
}

} // namespace Vitrine
