#include "Vertices.h"

#include <glm/gtc/color_space.hpp>

namespace Vitrine {
namespace {

template <typename Make>
DataView generate(unsigned count, Make make) {
    std::vector<decltype(make(0U))> values(count);
    for (unsigned i = 0; i < count; ++i)
        values[i] = make(i);
    return DataView::fromFloats(std::move(values));
}

/// Zero for a vector that has no direction. Adding zero makes -0 equal to 0 for welding.
glm::vec3 direction(const glm::vec3 &vector) {
    const float length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length + 0.0F : glm::vec3(0);
}

/// A normal of no length, as many STL files have, becomes that of its face.
std::vector<glm::vec3> normalsOf(const aiMesh &mesh) {
    std::vector<glm::vec3> normals;
    for (const aiVector3D &normal : listOf(mesh.mNormals, mesh.mNumVertices))
        normals.push_back(direction(toGlm(normal)));
    const size_t missing = std::ranges::count(normals, glm::vec3(0));
    if (missing == normals.size())
        return {};
    for (const aiFace &face : listOf(mesh.mFaces, missing > 0 ? mesh.mNumFaces : 0)) {
        const auto corner = [&](int i) { return toGlm(mesh.mVertices[face.mIndices[i]]); };
        for (const unsigned index : listOf(face.mIndices, face.mNumIndices)) {
            if (face.mNumIndices > 2 && normals[index] == glm::vec3(0))
                normals[index] = direction(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
        }
    }
    std::ranges::replace(normals, glm::vec3(0), glm::vec3(0, 0, 1));
    return normals;
}

void addColors(Geometry &geometry, const aiMesh &mesh, bool forViewing) {
    int set = 0;
    for (const aiColor4D *colors : mesh.mColors) {
        // A layer that was never painted is black.
        const auto painted = [](const aiColor4D &color) { return color.r > 0 || color.g > 0 || color.b > 0; };
        if (!colors || (forViewing && std::ranges::none_of(listOf(colors, mesh.mNumVertices), painted)))
            continue;
        geometry.setAttribute(Semantic::Color, set++, generate(mesh.mNumVertices, [&](unsigned i) {
                                  const glm::vec4 color(colors[i].r, colors[i].g, colors[i].b, colors[i].a);
                                  if (glm::any(glm::isnan(color)))
                                      return glm::vec4(1);
                                  return forViewing
                                             ? glm::min(glm::convertSRGBToLinear(glm::clamp(color, 0.0F, 1.0F)), 1.0F)
                                             : color;
                              }));
    }
}

void addTexCoords(Geometry &geometry, const aiMesh &mesh, bool forViewing) {
    int set = 0;
    for (unsigned source = 0; source < AI_MAX_NUMBER_OF_TEXTURECOORDS; ++source) {
        const aiVector3D *uvs = mesh.mTextureCoords[source];
        if (!uvs)
            continue;
        const auto flipped = [&](unsigned i) {
            return std::isfinite(uvs[i].x + uvs[i].y) ? glm::vec3(uvs[i].x, 1 - uvs[i].y, uvs[i].z) : glm::vec3(0);
        };
        geometry.setAttribute(Semantic::TexCoord, set++,
                              mesh.mNumUVComponents[source] == 3 && !forViewing
                                  ? generate(mesh.mNumVertices, flipped)
                                  : generate(mesh.mNumVertices, [&](unsigned i) { return glm::vec2(flipped(i)); }));
    }
}

void addTangents(Geometry &geometry, const aiMesh &mesh, const std::vector<glm::vec3> &normals, bool forViewing) {
    const auto usable = [](const aiVector3D &tangent) { return direction(toGlm(tangent)) != glm::vec3(0); };
    if (!mesh.HasTangentsAndBitangents() || normals.empty() ||
        (forViewing && !std::ranges::all_of(listOf(mesh.mTangents, mesh.mNumVertices), usable)))
        return;
    geometry.setAttribute(Semantic::Tangent, 0, generate(mesh.mNumVertices, [&](unsigned i) {
                              const glm::vec3 tangent = direction(toGlm(mesh.mTangents[i]));
                              const bool mirrored =
                                  glm::dot(glm::cross(normals[i], tangent), toGlm(mesh.mBitangents[i])) < 0;
                              return glm::vec4(tangent, mirrored ? -1 : 1);
                          }));
    if (!forViewing) {
        geometry.setAttribute(Semantic::Bitangent, 0, generate(mesh.mNumVertices, [&](unsigned i) {
                                  return direction(toGlm(mesh.mBitangents[i]));
                              }));
    }
}

MorphTarget toMorphTarget(const aiAnimMesh &source, const aiMesh &mesh, const std::vector<glm::vec3> &normals) {
    MorphTarget target{toQt(source.mName)};
    if (source.mNumVertices != mesh.mNumVertices)
        return target;
    if (source.mVertices) {
        target.attributes.push_back({Semantic::Position, 0, generate(mesh.mNumVertices, [&](unsigned i) {
                                         return toGlm(source.mVertices[i] - mesh.mVertices[i]);
                                     })});
    }
    if (source.mNormals && !normals.empty()) {
        target.attributes.push_back({Semantic::Normal, 0, generate(mesh.mNumVertices, [&](unsigned i) {
                                         return direction(toGlm(source.mNormals[i])) - normals[i];
                                     })});
    }
    return target;
}

} // namespace

Geometry convertVertices(const aiMesh &mesh, bool forViewing) {
    Geometry geometry;
    geometry.setAttribute(Semantic::Position, 0,
                          generate(mesh.mNumVertices, [&](unsigned i) { return toGlm(mesh.mVertices[i]) + 0.0F; }));
    std::vector<glm::vec3> normals = normalsOf(mesh);
    addColors(geometry, mesh, forViewing);
    addTexCoords(geometry, mesh, forViewing);
    addTangents(geometry, mesh, normals, forViewing);
    for (const aiAnimMesh *target : listOf(mesh.mAnimMeshes, mesh.mNumAnimMeshes))
        geometry.morphTargets.push_back(toMorphTarget(*target, mesh, normals));
    if (!normals.empty())
        geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::move(normals)));
    return geometry;
}

void sharpenCreases(Geometry &geometry, const aiMesh &mesh) {
    if (!geometry.attribute(Semantic::Normal))
        return;
    std::vector<glm::vec3> normals = normalsOf(mesh);
    const float steepest = std::cos(glm::radians(40.0F));
    for (const aiFace &face : listOf(mesh.mFaces, mesh.mNumFaces)) {
        const std::span corners = listOf(face.mIndices, face.mNumIndices);
        const auto at = [&](size_t i) { return toGlm(mesh.mVertices[corners[i]]); };
        glm::vec3 area(0);
        for (size_t i = 2; i < corners.size(); ++i)
            area += glm::cross(at(i - 1) - at(0), at(i) - at(0));
        const glm::vec3 flat = direction(area);
        const auto isSteep = [&](unsigned corner) { return glm::dot(normals[corner], flat) < steepest; };
        if (flat != glm::vec3(0) && std::ranges::all_of(corners, isSteep)) {
            for (const unsigned corner : corners)
                normals[corner] = flat;
        }
    }
    geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::move(normals)));
}

void addBones(Geometry &geometry, const aiMesh &mesh, const std::vector<int> &joints,
              const std::function<int()> &ownJoint) {
    std::vector<glm::vec4> indices(mesh.mNumVertices, glm::vec4(0));
    std::vector<glm::vec4> weights(mesh.mNumVertices, glm::vec4(0));
    for (size_t bone = 0; bone < joints.size(); ++bone) {
        for (const aiVertexWeight &influence : listOf(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights)) {
            if (influence.mVertexId >= mesh.mNumVertices || !std::isfinite(influence.mWeight))
                continue;
            auto index = float(joints[bone]);
            float weight = influence.mWeight;
            for (int i = 0; i < 4; ++i) {
                if (weight > weights[influence.mVertexId][i]) {
                    std::swap(weight, weights[influence.mVertexId][i]);
                    std::swap(index, indices[influence.mVertexId][i]);
                }
            }
        }
    }
    for (size_t vertex = 0; vertex < weights.size(); ++vertex) {
        if (weights[vertex].x == 0) {
            indices[vertex].x = float(ownJoint());
            weights[vertex].x = 1;
        }
        weights[vertex] /= glm::dot(weights[vertex], glm::vec4(1));
    }
    geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::move(indices)));
    geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::move(weights)));
}

} // namespace Vitrine
