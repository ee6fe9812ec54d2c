#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/SceneMaterial.h>
#include <Vitrine/SceneMesh.h>

#include <QVector3D>
#include <QVector4D>

Q_MOC_INCLUDE(<Vitrine / Scene.h>)

namespace Vitrine {

class Scene;

/// A mesh and a material at a place in a Scene, with nodes below it. A subclass can change anything about its draw.
class VITRINE_API SceneNode : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::SceneMesh *mesh READ mesh WRITE setMesh NOTIFY meshChanged)
    Q_PROPERTY(Vitrine::SceneMaterial *material READ material WRITE setMaterial NOTIFY materialChanged)
    Q_PROPERTY(QVector3D position READ position WRITE setPosition NOTIFY positionChanged)
    Q_PROPERTY(QVector3D rotation READ rotation WRITE setRotation NOTIFY rotationChanged)
    Q_PROPERTY(QVector3D scale READ scale WRITE setScale NOTIFY scaleChanged)
    Q_PROPERTY(bool visible READ visible WRITE setVisible NOTIFY visibleChanged)
    Q_PROPERTY(bool disableCulling READ disableCulling WRITE setDisableCulling NOTIFY disableCullingChanged)
    Q_PROPERTY(
        bool showBoundingSphere READ showBoundingSphere WRITE setShowBoundingSphere NOTIFY showBoundingSphereChanged)
    Q_PROPERTY(RenderGroup renderGroup READ renderGroup WRITE setRenderGroup NOTIFY renderGroupChanged)
    Q_PROPERTY(CullMode cullMode READ cullMode WRITE setCullMode NOTIFY cullModeChanged)
    Q_PROPERTY(BlendMode blendMode READ blendMode WRITE setBlendMode NOTIFY blendModeChanged)
    Q_PROPERTY(bool depthTest READ depthTest WRITE setDepthTest NOTIFY depthTestChanged)
    Q_PROPERTY(bool depthWrite READ depthWrite WRITE setDepthWrite NOTIFY depthWriteChanged)
    Q_PROPERTY(Vitrine::SceneNode *parentNode READ parentNode NOTIFY placeChanged)
    Q_PROPERTY(Vitrine::Scene *scene READ scene NOTIFY placeChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ dataList)
    Q_CLASSINFO("DefaultProperty", "data")

public:
    /// In the order in which they are drawn.
    enum RenderGroup { SkyBoxGroup, DefaultGroup, DistanceSortedGroup, UiGroup };
    Q_ENUM(RenderGroup)
    /// As in DrawStates.
    enum CullMode { CullBack, CullFront, CullNone };
    Q_ENUM(CullMode)
    enum BlendMode { BlendAlpha, BlendAdditive, BlendNone };
    Q_ENUM(BlendMode)

    explicit SceneNode(QObject *parent = nullptr);
    /// A mesh or material with no parent becomes a child.
    SceneNode(SceneMesh *mesh, SceneMaterial *material, const QVector3D &position = {});
    ~SceneNode() override;

    [[nodiscard]] SceneMesh *mesh() const { return m_mesh; }
    void setMesh(SceneMesh *mesh) { assignProperty(this, m_mesh, mesh, &SceneNode::meshChanged); }
    /// Null is plain white.
    [[nodiscard]] SceneMaterial *material() const { return m_material; }
    void setMaterial(SceneMaterial *material) {
        assignProperty(this, m_material, material, &SceneNode::materialChanged);
    }
    /// In its parent's scene units.
    [[nodiscard]] QVector3D position() const { return m_position; }
    void setPosition(const QVector3D &position) {
        assignProperty(this, m_position, position, &SceneNode::positionChanged);
    }
    /// Radians about X, Y and Z; the matrix is Rx · Ry · Rz.
    [[nodiscard]] QVector3D rotation() const { return m_rotation; }
    void setRotation(const QVector3D &rotation) {
        assignProperty(this, m_rotation, rotation, &SceneNode::rotationChanged);
    }
    /// A factor for each axis.
    [[nodiscard]] QVector3D scale() const { return m_scale; }
    void setScale(const QVector3D &scale) { assignProperty(this, m_scale, scale, &SceneNode::scaleChanged); }
    /// A hidden node hides those below it.
    [[nodiscard]] bool visible() const { return m_visible; }
    void setVisible(bool visible) { assignProperty(this, m_visible, visible, &SceneNode::visibleChanged); }
    /// Draws it also where its bounding sphere is out of view.
    [[nodiscard]] bool disableCulling() const { return m_disableCulling; }
    void setDisableCulling(bool disableCulling) {
        assignProperty(this, m_disableCulling, disableCulling, &SceneNode::disableCullingChanged);
    }
    [[nodiscard]] bool showBoundingSphere() const { return m_showBoundingSphere; }
    void setShowBoundingSphere(bool showBoundingSphere) {
        assignProperty(this, m_showBoundingSphere, showBoundingSphere, &SceneNode::showBoundingSphereChanged);
    }
    [[nodiscard]] RenderGroup renderGroup() const { return m_renderGroup; }
    void setRenderGroup(RenderGroup renderGroup) {
        assignProperty(this, m_renderGroup, renderGroup, &SceneNode::renderGroupChanged);
    }
    [[nodiscard]] CullMode cullMode() const { return m_cullMode; }
    void setCullMode(CullMode cullMode) { assignProperty(this, m_cullMode, cullMode, &SceneNode::cullModeChanged); }
    [[nodiscard]] BlendMode blendMode() const { return m_blendMode; }
    void setBlendMode(BlendMode blendMode) {
        assignProperty(this, m_blendMode, blendMode, &SceneNode::blendModeChanged);
    }
    [[nodiscard]] bool depthTest() const { return m_depthTest; }
    void setDepthTest(bool depthTest) { assignProperty(this, m_depthTest, depthTest, &SceneNode::depthTestChanged); }
    [[nodiscard]] bool depthWrite() const { return m_depthWrite; }
    void setDepthWrite(bool depthWrite) {
        assignProperty(this, m_depthWrite, depthWrite, &SceneNode::depthWriteChanged);
    }

    /// Takes the node from where it was, and becomes its QObject parent if it has none. An ancestor is refused.
    Q_INVOKABLE bool addChild(Vitrine::SceneNode *child);
    /// The node is not deleted.
    Q_INVOKABLE void removeChild(Vitrine::SceneNode *child);
    Q_INVOKABLE QList<Vitrine::SceneNode *> childNodes() const { return m_children; }
    [[nodiscard]] SceneNode *parentNode() const { return m_parentNode; }
    [[nodiscard]] Scene *scene() const;

    /// From the node's space to the world, as the last frame had it.
    [[nodiscard]] const glm::mat4 &worldMatrix() const { return m_world; }
    /// The centre in the world, and the radius as w, as the last frame had them.
    Q_INVOKABLE QVector4D boundingSphere() const;

signals:
    void meshChanged();
    void materialChanged();
    void positionChanged();
    void rotationChanged();
    void scaleChanged();
    void visibleChanged();
    void disableCullingChanged();
    void showBoundingSphereChanged();
    void renderGroupChanged();
    void cullModeChanged();
    void blendModeChanged();
    void depthTestChanged();
    void depthWriteChanged();
    void placeChanged();
    /// The default onUpdate() and onResize() emit these.
    void updated(double elapsed);
    void resized(int width, int height);

protected:
    /// Once a frame while the scene is active, with the seconds since the last.
    virtual void onUpdate(double elapsed) { emit updated(elapsed); }
    /// When the node joins a scene, and when the scene's size changes.
    virtual void onResize(int width, int height) { emit resized(width, height); }
    /// Returns the world matrix: by default the parent's · T · R · S.
    [[nodiscard]] virtual glm::mat4 updateMatrix() const;
    /// Gets the call that the properties describe, and may change its program, states, layout or anything else. A call
    /// with no geometry is not drawn; nor is one for which an error is added to `problems`.
    virtual void onDraw(DrawCall & /*call*/, Diagnostics & /*problems*/) {}

private:
    friend class Scene;
    friend class FrameBuilder;
    QQmlListProperty<QObject> dataList();
    void leavePlace();
    void announcePlace();
    /// This node and all below it, parents first.
    void collect(QList<QPointer<SceneNode>> &nodes);

    QPointer<SceneMesh> m_mesh;
    QPointer<SceneMaterial> m_material;
    QVector3D m_position;
    QVector3D m_rotation;
    QVector3D m_scale{1, 1, 1};
    bool m_visible = true;
    bool m_disableCulling = false;
    bool m_showBoundingSphere = false;
    RenderGroup m_renderGroup = DefaultGroup;
    CullMode m_cullMode = CullBack;
    BlendMode m_blendMode = BlendAlpha;
    bool m_depthTest = true;
    bool m_depthWrite = true;
    SceneNode *m_parentNode = nullptr;
    Scene *m_rootOf = nullptr;
    QList<SceneNode *> m_children;
    glm::mat4 m_world{1};
    glm::vec4 m_sphere{0};
    std::shared_ptr<const void> m_identity = std::make_shared<char>();
    std::shared_ptr<const void> m_sphereIdentity = std::make_shared<char>();
};

} // namespace Vitrine
