#pragma once

#include "Branches.h"
#include "Pass.h"

namespace Vitrine {

class Mirror;
class PassGraph;

/// What a pass adds its branches with. They draw in the order in which they are added.
class PassBuilder {
public:
    PassBuilder(PassGraph &graph, const Pass &pass) : m_graph(graph), m_pass(pass) {}

    [[nodiscard]] const PassLayout &layout() const;
    /// What full-screen shaders know of the layout.
    [[nodiscard]] QByteArrayList defines() const;

    /// A new branch that draws into one of the pictures that the pass writes.
    [[nodiscard]] Branch::Node *into(Picture picture);
    /// A new branch into the output, which blends where the view lies over another.
    [[nodiscard]] Branch::Node *output();
    /// Where the section plane and frustum culling apply.
    [[nodiscard]] Branch::Node *meshes(Branch::Node *parent) const;
    /// Each keeps the entities of one run of transparent things; see RunLayers.
    [[nodiscard]] Branch::Node *linearRun(int run, Branch::Node *parent) const;
    [[nodiscard]] Branch::Node *displayRun(int run, Branch::Node *parent) const;
    /// Clears the scene to the look's background.
    void clearScene();
    void addEffects();
    /// Once a branch draws into Picture::Reflection.
    [[nodiscard]] Mirror &mirror() const;

    /// Gives the branches their uniforms.
    void finish(const Parameters &shared) const;

private:
    PassGraph &m_graph;
    const Pass &m_pass;
    std::vector<Branch::Node *> m_branches;
};

} // namespace Vitrine
