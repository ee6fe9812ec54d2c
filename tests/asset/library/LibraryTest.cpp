#include "Scratch.h"
#include "Vectors.h"

#include <Vitrine/BoneAnimation.h>
#include <Vitrine/MaterialSet.h>
#include <Vitrine/MergeAsset.h>
#include <Vitrine/Pose.h>
#include <Vitrine/Shapes.h>
#include <Vitrine/Skeleton.h>

using namespace Vitrine;
using enum Semantic;
using Floats = std::vector<float>;

namespace {

glm::mat4 moved(float x, float y, float z) {
    return glm::translate(glm::mat4(1), {x, y, z});
}

Asset point(const QString &name) {
    return createSimpleAsset({{}, Topology::Points, {{Position, 3}}, 0, {1, 0, 0}}, name);
}

/// Where an engine that knows only bones draws each vertex.
std::vector<glm::vec3> drawn(const Asset &bound, const Animation &animation = {}, double seconds = 0) {
    const std::vector<glm::mat4> matrices = Skeleton(bound).skinMatrices(animation, seconds);
    std::vector<glm::vec3> positions;
    for (const Mesh &mesh : bound.meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            const VertexAccumulator vertex = toInterleaved(geometry).vertex(0);
            glm::vec3 &position = positions.emplace_back(0);
            for (int i = 0; i < 4; ++i) {
                position += glm::vec3(matrices.at(size_t(vertex.get(BoneIndex)[i])) * vertex.get(Position)) *
                            vertex.get(BoneWeight)[i];
            }
        }
    }
    return positions;
}

Animation slide(int node) {
    Animation animation{"slide"};
    addBoneChannel(animation, node, {.positions = {{2, {0, 8, 0}}, {0, {0, 0, 0}}}});
    return animation;
}

struct Packed {
    glm::vec4 diffuse{0};
    TextureIndices layers;

    void registerProperties(const ClassicMaterial &material) {
        diffuse = material.getProperty("$clr.diffuse", glm::vec4(9));
    }
    void registerTextures(const TextureIndices &indices) { layers = indices; }
};

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theLeastSkeletonIsOneIdentityBone() {
        for (const Asset &asset : {Asset(), point("root")}) {
            QCOMPARE(Skeleton(asset).bones().size(), size_t(1));
            QCOMPARE(calculateResetPosition(asset), std::vector{glm::mat4(1)});
        }
        QCOMPARE(toInterleaved(bindToSkeleton(point("root")).meshes[0].geometries[0]).vertices,
                 (Floats{1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0}));
    }

    void rigidMeshesAreCopiedForEachNode() {
        Asset asset = point("child");
        asset.nodes[0].instances = {moved(0, 0, 1), moved(0, 0, 2)};
        asset.nodes.push_back({"parent", {{10, 0, 0}}, {0}, 0});
        const Asset bound = bindToSkeleton(asset, {{Position, 3}, {Color, 2}});
        const Skeleton skeleton(bound);
        QCOMPARE(skeleton.indexOf("parent"), 0);
        QCOMPARE(skeleton.bones()[skeleton.indexOf("child")].parentIndex, 0);
        QCOMPARE(skeleton.indexOf("nobody"), -1);
        QCOMPARE(drawn(bound), (std::vector<glm::vec3>{{11, 0, 0}, {11, 0, 1}, {11, 0, 2}}));
        QCOMPARE(drawn(bound, slide(0), 1), (std::vector<glm::vec3>{{11, 0, 0}, {11, 4, 1}, {11, 4, 2}}));
        QCOMPARE(toInterleaved(bound.meshes[1].geometries[0]).vertices, (Floats{1, 0, 0, 1, 1, 2, 1}));
        COMPARE_VECTOR(calculateBoundingBox(bound).max, 11, 0, 2);
        COMPARE_VECTOR(calculateBoundingBox(bound, slide(0)).max, 11, 8, 2);
    }

    void aJointMayAlsoCarryAMesh() {
        Asset asset = point("joint");
        asset.meshes.push_back(asset.meshes[0]);
        asset.meshes[1].geometries[0].setAttribute(BoneIndex, 0, DataView::fromFloats(Floats{0}));
        asset.meshes[1].geometries[0].setAttribute(BoneWeight, 0, DataView::fromFloats(Floats{0.5}));
        asset.nodes.push_back({"body", {{50, 0, 0}}, {}, 1, 0});
        asset.skins = {{{}, {0}, {moved(0, 0, -3)}}};
        QCOMPARE(drawn(bindToSkeleton(asset), slide(0), 2), (std::vector<glm::vec3>{{1, 8, 0}, {1, 8, -3}}));
    }

    void theFourStrongestBonesSumToOne() {
        Asset asset = point("body");
        Geometry &geometry = asset.meshes[0].geometries[0];
        geometry.setAttribute(BoneIndex, 0, DataView::fromFloats(Floats{0, 1, 2, 3}, 4));
        geometry.setAttribute(BoneWeight, 0, DataView::fromFloats(Floats{0.05F, 0.1F, 0.2F, 0.15F}, 4));
        geometry.setAttribute(BoneIndex, 1, DataView::fromFloats(Floats{4, 5, 0, 0}, 4));
        geometry.setAttribute(BoneWeight, 1, DataView::fromFloats(Floats{0.05F, 0.35F, 0, 0}, 4));
        asset.nodes.resize(7);
        asset.nodes[0].skin = 0;
        asset.skins = {{{}, {1, 2, 3, 4, 5, 6}, std::vector(6, glm::mat4(1))}};
        const VertexAccumulator vertex = toInterleaved(bindToSkeleton(asset).meshes[0].geometries[0]).vertex(0);
        QCOMPARE(vertex.get(BoneIndex), glm::vec4(6, 3, 4, 2));
        COMPARE_VECTOR(vertex.get(BoneWeight), 0.4375, 0.25, 0.1875);
        QCOMPARE(vertex.get(BoneWeight).w, 0.125F);
        QCOMPARE(toInterleaved(bindToSkeleton(asset, {{Position, 3}}).meshes[0].geometries[0]).vertices,
                 (Floats{1, 0, 0, 6, 1}));
    }

    void aMirroredCopyKeepsItsFrontOutside() {
        Asset asset = createFullScreenTriangle();
        asset.nodes.push_back({"mirror", {.scale = {-1, 1, 1}}, {}, 0});
        const Asset bound = bindToSkeleton(asset);
        const glm::uvec3 plain = bound.meshes[0].geometries[0].triangle(0);
        QCOMPARE(bound.meshes[1].geometries[0].triangle(0), glm::uvec3(plain.x, plain.z, plain.y));
    }

    void anEmptyKeyListIsIdentityAndNotTheRestValue() {
        Asset asset = point("bone");
        asset.nodes[0].transform.scale = {5, 5, 5};
        COMPARE_VECTOR(drawn(bindToSkeleton(asset))[0], 5, 0, 0);
        COMPARE_VECTOR(drawn(bindToSkeleton(asset), slide(0), 0.5)[0], 1, 2, 0);
    }

    void clipsFindTheirBonesByName() {
        Asset source = point("tail");
        source.path = "walk.fbx";
        source.nodes.push_back({"unmoved"});
        source.nodes.push_back({"hip"});
        source.animations = {slide(2)};
        addBoneChannel(source.animations[0], 0, {});
        const Asset clips = animationsOf(source);
        QVERIFY(clips.meshes.empty());

        Asset model = bindToSkeleton(point("hip"));
        QCOMPARE(toText(addAnimations(model, clips)),
                 "walk.fbx: warning: the animation \"slide\" moves bones that the skeleton lacks: \"tail\"");
        COMPARE_VECTOR(drawn(model, model.animations[0], 1)[0], 1, 4, 0);
    }

    void mergingKeepsEveryReference() {
        const auto part = [](const QString &name, int width) {
            Asset asset = point(name);
            asset.images = {{.pixels = QImage(width, 1, QImage::Format_RGBA8888)}};
            asset.textures = {{{}, 0}};
            asset.materials = {{name, {}, {{}, {{"baseColorTexture", {0}}}}}};
            asset.meshes[0].geometries[0].material = 0;
            asset.variants = QStringList{name};
            asset.meshes[0].geometries[0].variantMaterials[0] = 0;
            asset.animations = {slide(0)};
            return asset;
        };
        Asset car = part("car", 1);
        car.nodes[0].transform.translation = {0, 0, 5};
        Asset wheel = part("wheel", 2);
        wheel.nodes.push_back({"in another scene", {{99, 0, 0}}, {}, 0});
        wheel.scenes = {{{}, {0}}};
        QCOMPARE(mergeAsset(car, 0, wheel), 1);

        const Geometry &geometry = car.meshes[car.nodes[1].mesh].geometries[0];
        QCOMPARE(classicMaterials(car)[geometry.material].textures[TextureType::Diffuse].pixels.width(), 2);
        QCOMPARE(geometry.variantMaterials, (std::map<int, int>{{1, 1}}));
        COMPARE_VECTOR(calculateBoundingBox(car, car.animations[1]).max, 1, 8, 5);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, mergeAsset(car, 3, wheel));
    }

    void materialSetPacksTypesVariantsAndTextures() {
        const Test::Scratch scratch;
        Asset asset;
        asset.images = {{.path = scratch.write("oak.png", QImage(2, 2, QImage::Format_Grayscale8))}};
        asset.textures = {{{}, 0}};
        asset.materials = {{"trunk", {}, {{{"$clr.diffuse", glm::vec3(1, 0, 0)}}, {{"$tex.diffuse", {0}}}}},
                           {"crown", {}, {{{"baseColorFactor", glm::vec4(0, 1, 0, 1)}}, {{"normalTexture", {0}}}}}};

        MaterialSet<Packed> set({{TextureType::Diffuse, 1}, {TextureType::Normals, 1}});
        set.registerMaterials(2, asset);
        set.registerMaterials(0, point("bare"));
        std::vector<ClassicMaterial> winter = set.getMaterials(2);
        winter[0].textures[TextureType::Diffuse] = {
            .path = scratch.write("ice.png", QImage(3, 3, QImage::Format_Grayscale8))};
        winter[1].textures[TextureType::Normals] = {.path = scratch.path("none.png")};
        winter[1].properties["$clr.diffuse"] = glm::vec4(1);
        set.registerMaterialVariant(2, 2, winter);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, set.registerMaterialVariant(2, 0, winter));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, set.registerMaterialVariant(1, 1, winter));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, set.registerMaterialVariant(0, 1, winter));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, set.registerMaterials(~0U, asset));

        const PackedMaterials<Packed> packed = set.endRegisterMaterials();
        QCOMPARE(packed.types, (std::vector<IndexRange>{{0, 1}, {0, 0}, {1, 3}}));
        QCOMPARE(packed.variants, (std::vector<IndexRange>{{0, 1}, {1, 2}, {1, 2}, {3, 2}}));
        QCOMPARE(packed.materials[0].diffuse, glm::vec4(9));
        QCOMPARE(packed.materials[1].diffuse, glm::vec4(1, 0, 0, 1));
        QCOMPARE(packed.materials[2].diffuse, glm::vec4(0, 1, 0, 1));
        QCOMPARE(packed.materials[4].diffuse, glm::vec4(1));
        QCOMPARE(packed.materials[2].layers, (TextureIndices{{TextureType::Normals, 0}}));
        QCOMPARE(packed.materials[3].layers, (TextureIndices{{TextureType::Diffuse, 1}}));
        QVERIFY(packed.materials[4].layers.empty());
        QCOMPARE(packed.textures[1].size(), size_t(2));
        QCOMPARE(packed.textures[1][1].pixels.width(), 3);
        QCOMPARE(scratch.relative(toText(packed.diagnostics)),
                 "none.png: warning: cannot read the image \"none.png\": no such file");
    }

    void theMaterialIndexGoesToTheThirdCoordinate() {
        InterleavedGeometry geometry{{}, Topology::Points, {{Position, 1}, {TexCoord, 3}}, 7, {1, 2, 3, 0, 4, 5, 6, 0}};
        storeMaterialIndex(geometry);
        QCOMPARE(geometry.vertices, (Floats{1, 2, 3, 7, 4, 5, 6, 7}));
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "LibraryTest.moc"
