#include "CallEntity.h"
#include "resources/Shaders.h"

#include <Render/NodeTree.h>
#include <Vitrine/DrawList.h>

namespace Vitrine {

DrawInput DrawCall::inputAt(int location) const {
    const int beyond = location - int(layout.size());
    return beyond < 0 ? layout[location] : DrawInput{Semantic::TexCoord, beyond + 1};
}

void DrawCall::useBuiltInProgram(const QString &name) {
    static std::map<QString, std::pair<ShaderSource, ShaderSource>> programs;
    auto &sources = programs[name];
    if (sources.first.code.isEmpty()) {
        const QString vertexName = name == "panorama" ? "skybox" : name;
        sources = {builtInShader("toolkit/" + vertexName + ".vert"), builtInShader("toolkit/" + name + ".frag")};
    }
    std::tie(vertex, fragment) = sources;
}

struct DrawList::Private {
    DrawResources resources;
    std::map<std::weak_ptr<const void>, CallEntity, std::owner_less<>> entities;
};

DrawList::DrawList(Qt3DCore::QNode *parent) : QEntity(parent), d(new Private{DrawResources(this)}) {
    markInternal(this);
}

DrawList::~DrawList() = default;

Diagnostics DrawList::setFrame(const DrawFrame &frame) {
    std::erase_if(d->entities, [](const auto &entry) { return entry.first.expired(); });
    d->resources.setFrame(frame);

    Diagnostics diagnostics;
    std::set<const CallEntity *> shown;
    // The last calls, which ignore depth, cover the transparent parts of imported models too.
    const auto onTop = std::find_if(frame.calls.rbegin(), frame.calls.rend(), [](const DrawCall &call) {
                           return call.states.depthTest;
                       }).base();
    for (const DrawCall &call : frame.calls) {
        if (!call.identity || !call.geometry || call.geometry->elementCount() == 0)
            continue;
        CallEntity &entity = d->entities.try_emplace(call.identity, this, d->resources).first->second;
        entity.show(call, frame, int(&call - frame.calls.data()), &call >= std::to_address(onTop));
        shown.insert(&entity);
        for (const Diagnostic &diagnostic : entity.diagnostics()) {
            if (std::ranges::find(diagnostics, diagnostic) == diagnostics.end())
                diagnostics.push_back(diagnostic);
        }
    }
    for (auto &[identity, entity] : d->entities) {
        if (!shown.contains(&entity))
            entity.hide();
    }
    d->resources.dropUnused();
    return diagnostics;
}

} // namespace Vitrine
