#include <Pipeline/Structure.h>

#include "Measures.h"

#include <Vitrine/Counts.h>
#include <Vitrine/PartNames.h>

namespace Vitrine::Pipeline {
namespace {

/// Those of `names` that `others` has less often, in quotes.
QString namesOnlyIn(QStringList names, QStringList others) {
    constexpr size_t mostNames = 10;
    names.removeAll(QString());
    names.sort();
    others.sort();
    std::vector<QString> only;
    std::ranges::set_difference(names, others, std::back_inserter(only));
    QStringList quoted;
    for (size_t i = 0; i < std::min(only.size(), mostNames); ++i)
        quoted << '"' + only[i] + '"';
    return quoted.join(", ") +
           (only.size() > mostNames ? QString(" and %1 more").arg(only.size() - mostNames) : QString());
}

} // namespace

std::vector<std::pair<QString, QStringList>> namesByKind(const Asset &asset) {
    return {{"scenes", namesOf(asset.scenes)},
            {"nodes", namesOf(asset.nodes)},
            {"meshes", namesOf(asset.meshes)},
            {"materials", namesOf(asset.materials)},
            {"textures", namesOf(asset.textures)},
            {"skins", namesOf(asset.skins)},
            {"cameras", namesOf(asset.cameras)},
            {"lights", namesOf(asset.lights)},
            {"animations", namesOf(asset.animations)},
            {"variants", asset.variants},
            {"layers", asset.layers}};
}

QStringList structuralDifferences(const Asset &first, const Asset &second) {
    QStringList lines;
    const auto compare = [&](const QString &what, const auto &a, const auto &b) {
        if (a != b)
            lines << what + QString(": %1, then %2").arg(a).arg(b);
    };
    const Counts before(first);
    const Counts after(second);
    compare("triangles", before.triangles, after.triangles);
    compare("points", before.points, after.points);
    compare("bones", before.bones, after.bones);

    const auto firstNames = namesByKind(first);
    const auto secondNames = namesByKind(second);
    for (size_t i = 0; i < firstNames.size(); ++i) {
        const auto &[kind, names] = firstNames[i];
        compare(kind, names.size(), secondNames[i].second.size());
        if (const QString lost = namesOnlyIn(names, secondNames[i].second); !lost.isEmpty())
            lines << kind + " only in the first: " + lost;
        if (const QString gained = namesOnlyIn(secondNames[i].second, names); !gained.isEmpty())
            lines << kind + " only in the second: " + gained;
    }

    std::multimap<QString, const Animation *> clips;
    for (const Animation &clip : second.animations)
        clips.emplace(clip.name, &clip);
    for (size_t index = 0; index < first.animations.size(); ++index) {
        const Animation &clip = first.animations[index];
        const auto twin = clips.lower_bound(clip.name);
        if (twin == clips.end() || twin->first != clip.name)
            continue;
        const QString label = partLabel("animation", clip.name, index);
        if (std::abs(clip.duration() - twin->second->duration()) > 1e-4)
            compare("seconds of " + label, clip.duration(), twin->second->duration());
        compare("channels of " + label, clip.channels.size(), twin->second->channels.size());
        clips.erase(twin);
    }
    return lines;
}

} // namespace Vitrine::Pipeline
