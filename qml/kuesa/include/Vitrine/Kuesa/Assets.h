#pragma once

#include <Vitrine/AssetReference.h>

namespace Vitrine::Kuesa {

/// Vitrine's `Asset`. A property that is declared on it as `readonly` sets the node's.
class VITRINE_API Asset : public Vitrine::AssetReference {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Asset(Qt3DCore::QNode *parent = nullptr) : AssetReference(parent) { letReadOnlyPropertiesWrite(); }
};

/// An `Asset` of the scene's cameras.
class VITRINE_API CameraAsset : public Vitrine::Kuesa::Asset {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit CameraAsset(Qt3DCore::QNode *parent = nullptr) : Asset(parent) {
        setDefaultCollection(&SceneEntity::cameras);
    }
};

/// An `Asset` of the scene's layers.
class VITRINE_API LayerAsset : public Vitrine::Kuesa::Asset {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit LayerAsset(Qt3DCore::QNode *parent = nullptr) : Asset(parent) {
        setDefaultCollection(&SceneEntity::layers);
    }
};

/// An `Asset` of the scene's materials.
class VITRINE_API MaterialAsset : public Vitrine::Kuesa::Asset {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit MaterialAsset(Qt3DCore::QNode *parent = nullptr) : Asset(parent) {
        setDefaultCollection(&SceneEntity::materials);
    }
};

} // namespace Vitrine::Kuesa
