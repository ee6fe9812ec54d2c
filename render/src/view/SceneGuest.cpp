#include <Render/SceneGuest.h>

namespace Vitrine {

SceneGuest::SceneGuest(Qt3DCore::QNode *node)
    : m_link(node, [this](RenderScene *last) {
          if (last)
              last->remove(this);
          scene().add(this);
      }) {
    m_link.resolve();
}

SceneGuest::~SceneGuest() {
    scene().remove(this);
}

} // namespace Vitrine
