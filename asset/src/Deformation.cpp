#include <Vitrine/Pose.h>

namespace Vitrine {
namespace {

void applyMorphTargets(Geometry &geometry, std::span<const float> weights) {
    for (VertexAttribute &attribute : geometry.attributes) {
        std::vector<float> numbers;
        const int components = attribute.data.components;
        for (size_t target = 0; target < std::min(weights.size(), geometry.morphTargets.size()); ++target) {
            const DataView *offsets =
                findAttribute(geometry.morphTargets[target].attributes, attribute.semantic, attribute.set);
            if (!offsets || weights[target] == 0)
                continue;
            if (numbers.empty())
                numbers = attribute.data.toFloats();
            for (size_t vertex = 0; vertex < attribute.data.count; ++vertex) {
                const glm::vec4 offset = weights[target] * offsets->at(vertex, glm::vec4(0));
                for (int c = 0; c < components; ++c)
                    numbers[vertex * components + c] += offset[c];
            }
        }
        if (attribute.semantic == Semantic::Color && attribute.set == 0)
            std::ranges::transform(numbers, numbers.begin(), [](float one) { return std::clamp(one, 0.0F, 1.0F); });
        if (!numbers.empty())
            attribute.data = DataView::fromFloats(std::move(numbers), components);
    }
}

std::vector<glm::mat4> blendedJoints(const Geometry &geometry, std::span<const glm::dmat4> joints) {
    std::vector<glm::mat4> matrices(geometry.vertexCount(), glm::mat4(0));
    for (int set = 0;; ++set) {
        const DataView *indices = geometry.attribute(Semantic::BoneIndex, set);
        const DataView *weights = geometry.attribute(Semantic::BoneWeight, set);
        if (!indices || !weights)
            break;
        for (size_t vertex = 0; vertex < matrices.size(); ++vertex) {
            const glm::vec4 index = indices->at(vertex, glm::vec4(0));
            const glm::vec4 weight = weights->at(vertex, glm::vec4(0));
            for (int i = 0; i < 4; ++i) {
                if (weight[i] != 0 && index[i] >= 0 && index[i] < float(joints.size()))
                    matrices[vertex] += glm::mat4(joints[size_t(index[i])]) * weight[i];
            }
        }
    }
    // The corner holds the sum of the weights, which should be one.
    for (glm::mat4 &matrix : matrices)
        matrix = matrix[3][3] > 0 ? matrix / matrix[3][3] : glm::mat4(joints.front());
    return matrices;
}

glm::vec3 unit(const glm::vec3 &vector) {
    const float length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

/// Turns normals as the inverse transpose does, and also exists for a joint that is scaled to nothing.
glm::mat3 cofactors(const glm::mat3 &m) {
    return {glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])};
}

void applyJoints(Geometry &geometry, std::span<const glm::dmat4> joints) {
    const std::vector<glm::mat4> matrices = blendedJoints(geometry, joints);
    for (VertexAttribute &attribute : geometry.attributes) {
        const Semantic semantic = attribute.semantic;
        if (semantic != Semantic::Position && semantic != Semantic::Normal && semantic != Semantic::Tangent &&
            semantic != Semantic::Bitangent)
            continue;
        std::vector<glm::vec4> moved(matrices.size());
        for (size_t vertex = 0; vertex < moved.size(); ++vertex) {
            const glm::vec4 stored = attribute.data.at(vertex);
            const glm::mat3 linear(matrices[vertex]);
            const float handedness = glm::determinant(linear) < 0 ? -1 : 1;
            if (semantic == Semantic::Position)
                moved[vertex] = matrices[vertex] * glm::vec4(glm::vec3(stored), 1);
            else if (semantic == Semantic::Normal)
                moved[vertex] = {unit(handedness * cofactors(linear) * glm::vec3(stored)), 0};
            else
                moved[vertex] = {unit(linear * glm::vec3(stored)), stored.w * handedness};
        }
        const int components = attribute.data.components;
        attribute.data = DataView::fromFloats(std::move(moved));
        attribute.data.components = components;
    }
    std::erase_if(geometry.attributes, [](const VertexAttribute &attribute) {
        return attribute.semantic == Semantic::BoneIndex || attribute.semantic == Semantic::BoneWeight;
    });
}

} // namespace

bool isSkinned(const Node &node, const Geometry &geometry) {
    return node.skin >= 0 && geometry.attribute(Semantic::BoneIndex) && geometry.attribute(Semantic::BoneWeight);
}

Geometry deformed(const Geometry &geometry, std::span<const float> morphWeights, std::span<const glm::dmat4> joints) {
    Geometry result = geometry;
    applyMorphTargets(result, morphWeights);
    result.morphTargets.clear();
    if (!joints.empty())
        applyJoints(result, joints);
    result.updateBounds();
    return result;
}

} // namespace Vitrine
