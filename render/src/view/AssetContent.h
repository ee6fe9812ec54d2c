#pragma once

#include "drawing/MeshDrawer.h"
#include "passes/raytrace/ShapeDrawer.h"

#include <Render/ShownAsset.h>

namespace Vitrine {

/// All that draws one asset. The members go in reverse, so the nodes outlive what refers to them.
struct ShownAsset::Content {
    /// The draw calls for the views that have one set of options.
    struct Calls {
        Calls(Content &content, const DrawOptions &options);
        void update(const Model &model, const glm::dmat4 &toEntity);

        std::unique_ptr<Qt3DCore::QEntity> root = std::make_unique<Qt3DCore::QEntity>();
        Qt3DRender::QLayer *layer = new Qt3DRender::QLayer;
        std::list<MeshDrawer> meshes; ///< The surfaces first, and then what is drawn over them.
        std::optional<ShapeDrawer> shapes;
    };

    Content(std::shared_ptr<const Asset> asset, std::optional<Pose> pose) : model(std::move(asset), std::move(pose)) {}

    Model model;
    ModelBounds bounds{model};
    Model::Revision drawnRevision = model.revision();
    std::unique_ptr<Qt3DCore::QEntity> root = std::make_unique<Qt3DCore::QEntity>();
    RenderContext context{model.asset(), root.get()};
    MaterialBindings materials{context, model};
    std::map<DrawOptions, Calls> calls;
    std::vector<int> mirrorNodes;
};

} // namespace Vitrine
