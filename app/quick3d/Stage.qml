import QtQuick
import QtQuick3D
import Vitrine.Quick3D

View3D {
    id: view

    required property url source
    required property list<url> descriptions
    required property url panorama
    required property real panoramaRotation
    required property real intensity
    required property bool showEnvironment
    required property color background
    required property real exposure
    required property int samples
    property int toneMapping
    readonly property AssetNode asset: asset

    camera: CustomCamera {}
    environment: StudioEnvironment {
        source: view.panorama
        rotation: view.panoramaRotation
        intensity: view.intensity
        showEnvironment: view.showEnvironment
        background: view.background
        exposure: view.exposure
        toneMapping: view.toneMapping
        antialiasingMode: view.samples > 1 ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: view.samples > 4 ? SceneEnvironment.VeryHigh : SceneEnvironment.High
    }

    AssetNode {
        id: asset

        source: view.source
        materialDescriptions: view.descriptions
    }
}
