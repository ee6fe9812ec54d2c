#include <Pipeline/Rules.h>

#include "GeometryRules.h"
#include "Measures.h"

#include <Asset/Usage.h>
#include <Vitrine/Parallel.h>
#include <Vitrine/Pose.h>

namespace Vitrine::Pipeline {
namespace {

constexpr size_t mostListed = 20;

using Findings = std::vector<Finding>;

Finding warningAt(const Asset &asset, const QString &pointer, const QString &cause) {
    return {{}, {Severity::Warning, {asset.path, 0, 0, asset.format == "gltf" ? pointer : QString()}, cause}};
}

template <GeometryFault (*Fault)(const Geometry &, const Asset &)>
Findings inGeometries(const Asset &asset) {
    Findings found;
    for (int index = 0; index < std::ssize(asset.meshes); ++index) {
        const Mesh &mesh = asset.meshes[index];
        for (int part = 0; part < std::ssize(mesh.geometries); ++part) {
            const Geometry &geometry = mesh.geometries[part];
            GeometryFault fault = geometry.attribute(Semantic::Position) ? Fault(geometry, asset) : GeometryFault();
            if (fault.text.isEmpty())
                continue;
            const QString owner = mesh.geometries.size() > 1 ? QString("primitive %1 of ").arg(part) : QString();
            Finding &finding =
                found.emplace_back(warningAt(asset, QString("/meshes/%1/primitives/%2").arg(index).arg(part),
                                             owner + partLabel("mesh", mesh.name, index) + ' ' + fault.text));
            finding.mesh = index;
            finding.geometry = part;
            finding.triangles = std::move(fault.triangles);
        }
    }
    return found;
}

Findings unusedData(const Asset &asset) {
    Findings found;
    for (const auto &[kind, index, name] : unusedParts(asset))
        found.push_back(warningAt(asset, QString("/%1/%2").arg(kind == "mesh" ? "meshes" : kind + 's').arg(index),
                                  "nothing uses " + partLabel(kind, name, index)));
    return found;
}

Findings duplicateData(const Asset &asset) {
    Findings found;
    const auto add = [&](const QString &list, const std::vector<int> &firsts, const auto &label) {
        for (int index = 0; index < int(firsts.size()); ++index) {
            if (firsts[index] == index)
                continue;
            found.push_back(warningAt(asset, QString("/%1/%2").arg(list).arg(index),
                                      label(index) + " is a copy of " + label(firsts[index])));
            found.back().mesh = list == "meshes" ? index : -1;
        }
    };
    add("meshes", firstEqualMeshes(asset),
        [&](int index) { return partLabel("mesh", asset.meshes[index].name, index); });
    add("images", firstEqualImages(asset),
        [&](int index) { return partLabel("image", nameOf(asset.images[index]), index); });
    return found;
}

/// Most of a normal map's texels are about of unit length, and point out of the surface. Black and clear ones lie
/// between its islands.
bool holdsNormals(const QImage &pixels) {
    constexpr int samples = 64;
    int counted = 0;
    int normals = 0;
    for (int i = 0; i < samples * samples; ++i) {
        const QRgb texel =
            pixels.pixel(i % samples * pixels.width() / samples, i / samples * pixels.height() / samples);
        if (qAlpha(texel) == 0 || (texel & 0xFFFFFF) == 0)
            continue;
        const glm::vec3 normal = glm::vec3(qRed(texel), qGreen(texel), qBlue(texel)) / 127.5F - 1.0F;
        const bool isGrey = std::abs(normal.x - normal.z) < 0.05F && std::abs(normal.y - normal.z) < 0.05F;
        ++counted;
        normals += std::abs(glm::length(normal) - 1) < 0.3F && normal.z > 0 && !isGrey;
    }
    return counted > 0 && normals > 0.7 * counted;
}

Findings falseNormalMaps(const Asset &asset) {
    Findings found;
    std::set<int> seen;
    for (size_t index = 0; index < asset.materials.size(); ++index) {
        const Material &material = asset.materials[index];
        for (const char *slot : {"normalTexture", "clearcoatNormalTexture"}) {
            const TextureRef *reference = material.properties.texture(slot);
            const int image = reference ? imageOf(*reference, asset) : -1;
            if (image >= 0 && seen.insert(image).second && !asset.images[image].pixels.isNull() &&
                !holdsNormals(asset.images[image].pixels)) {
                found.push_back(warningAt(
                    asset, QString("/materials/%1").arg(index),
                    QString(
                        "%1, the %2 of %3, does not hold tangent-space normals; it may be a height map or a colour map")
                        .arg(partLabel("image", nameOf(asset.images[image]), image), slot,
                             partLabel("material", material.name, index))));
                found.back().material = int(index);
            }
        }
    }
    return found;
}

Findings wrongUnit(const Asset &asset) {
    constexpr double smallest = 0.01;
    constexpr double largest = 100;
    const Pose pose(asset);
    const Bounds bounds = sceneBounds(asset, pose, WorldState(asset, pose));
    const glm::dvec3 size = bounds.empty() ? glm::dvec3(0) : bounds.max - bounds.min;
    const double longest = std::max({size.x, size.y, size.z});
    if (longest == 0 || (longest >= smallest && longest <= largest))
        return {};
    return {warningAt(asset, {},
                      QString("the model is %1 m long, if its unit is the metre; %2")
                          .arg(longest, 0, 'g', 4)
                          .arg(longest > largest ? "it may be in centimetres or millimetres"
                                                 : "it may have been scaled down twice"))};
}

struct Rule {
    const char *name;
    Findings (*check)(const Asset &);
    bool byDefault = false;
};

constexpr std::array allRules{
    Rule{"missing-uvs", inGeometries<missingUvs>, true},
    Rule{"zero-normals", inGeometries<zeroNormals>, true},
    Rule{"inverted-normals", inGeometries<invertedNormals>, true},
    Rule{"non-unit-normals", inGeometries<nonUnitNormals>, true},
    Rule{"weight-sum", inGeometries<wrongWeightSums>, true},
    Rule{"degenerate-triangles", inGeometries<degenerateTriangles>},
    Rule{"duplicate-triangles", inGeometries<duplicateTriangles>},
    Rule{"unused-data", unusedData},
    Rule{"duplicate-data", duplicateData},
    Rule{"normal-map", falseNormalMaps},
    Rule{"unit", wrongUnit},
};

} // namespace

QStringList ruleNames() {
    QStringList names;
    for (const Rule &rule : allRules)
        names << rule.name;
    return names;
}

RuleSet defaultRules() {
    RuleSet names;
    for (const Rule &rule : allRules) {
        if (rule.byDefault)
            names.insert(rule.name);
    }
    return names;
}

std::vector<Finding> checkRules(const Asset &asset, const RuleSet &rules) {
    std::array<Findings, allRules.size()> results;
    parallelFor(allRules.size(), [&](size_t i) {
        if (rules.contains(allRules[i].name))
            results[i] = allRules[i].check(asset);
    });
    std::vector<Finding> findings;
    for (size_t i = 0; i < allRules.size(); ++i) {
        if (const size_t count = results[i].size(); count > mostListed) {
            results[i].resize(mostListed);
            results[i].push_back(
                warningAt(asset, {}, QString("%1 more of this kind are not listed").arg(count - mostListed)));
        }
        for (Finding &finding : results[i]) {
            finding.rule = allRules[i].name;
            finding.diagnostic.cause += QString(" [%1]").arg(finding.rule);
            findings.push_back(std::move(finding));
        }
    }
    return findings;
}

} // namespace Vitrine::Pipeline
