#pragma once

// All of Kuesa's C++ interface that Vitrine has, under Kuesa's namespaces.

#include <Vitrine/CubeSkybox.h>
#include <Vitrine/Initialize.h>
#include <Vitrine/KTXTexture.h>
#include <Vitrine/Kuesa/AnimationPlayer.h>
#include <Vitrine/Kuesa/Assets.h>
#include <Vitrine/Kuesa/ForwardRenderer.h>
#include <Vitrine/Kuesa/GLTF2Importer.h>
#include <Vitrine/Kuesa/Lights.h>
#include <Vitrine/Kuesa/Materials.h>
#include <Vitrine/Kuesa/MeshInstantiator.h>
#include <Vitrine/Kuesa/OrbitCameraController.h>
#include <Vitrine/Kuesa/Particles.h>
#include <Vitrine/Kuesa/QuickSceneMaterial.h>
#include <Vitrine/Kuesa/View3D.h>
#include <Vitrine/Kuesa/Window.h>

namespace Vitrine::Kuesa {

using Vitrine::AbstractPostProcessingEffect;
using Vitrine::GLTF2Material;
using Vitrine::GLTF2MaterialEffect;
using Vitrine::GLTF2MaterialProperties;
using Vitrine::KTXTexture;
using Vitrine::MetallicRoughnessProperties;
using Vitrine::MorphController;
using Vitrine::ReflectionPlane;
using Vitrine::SceneEntity;
using Vitrine::TextureTransform;
using Vitrine::TransformTracker;
using Vitrine::UnlitProperties;
using AbstractAssetCollection = AssetCollection;
using KuesaNode = SceneMember;
using ShadowCastingLight = PunctualLight;
using Skybox = CubeSkybox;

/// Call it before making the application.
inline void setupDefaultSurfaceFormat() {
    initialize();
}

} // namespace Vitrine::Kuesa

namespace Kuesa = Vitrine::Kuesa;
namespace KuesaUtils = Vitrine::Kuesa;
