#pragma once

#include <Vitrine/AssignProperty.h>
#include <Vitrine/MetallicRoughnessProperties.h>
#include <Vitrine/MorphController.h>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QMaterial>

namespace Vitrine::Kuesa {

/// The states of the materials that have it as their `effect`. They win over those of the materials' properties.
class VITRINE_API PbrEffect : public Qt3DRender::QEffect {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool doubleSided READ doubleSided WRITE setDoubleSided NOTIFY doubleSidedChanged)
    Q_PROPERTY(bool opaque READ opaque WRITE setOpaque NOTIFY opaqueChanged)
    Q_PROPERTY(
        bool alphaCutoffEnabled READ alphaCutoffEnabled WRITE setAlphaCutoffEnabled NOTIFY alphaCutoffEnabledChanged)

public:
    /// Draws back faces too.
    [[nodiscard]] bool doubleSided() const { return m_doubleSided; }
    void setDoubleSided(bool value) { assignProperty(this, m_doubleSided, value, &PbrEffect::doubleSidedChanged); }
    /// Off, it blends by the base colour's alpha.
    [[nodiscard]] bool opaque() const { return m_opaque; }
    void setOpaque(bool value) { assignProperty(this, m_opaque, value, &PbrEffect::opaqueChanged); }
    /// Leaves out what has less alpha than `alphaCutoff`.
    [[nodiscard]] bool alphaCutoffEnabled() const { return m_alphaCutoffEnabled; }
    void setAlphaCutoffEnabled(bool value) {
        assignProperty(this, m_alphaCutoffEnabled, value, &PbrEffect::alphaCutoffEnabledChanged);
    }

signals:
    void doubleSidedChanged();
    void opaqueChanged();
    void alphaCutoffEnabledChanged();

protected:
    explicit PbrEffect(Qt3DCore::QNode *parent) : QEffect(parent) {}

private:
    bool m_doubleSided = false;
    bool m_opaque = true;
    bool m_alphaCutoffEnabled = false;
};

/// A component that draws as a file's materials do, on a program's own mesh or on a part of a file.
class VITRINE_API PbrMaterial : public Qt3DRender::QMaterial {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Vitrine::Kuesa::PbrEffect *effect READ states WRITE setStates NOTIFY statesChanged)
    Q_PROPERTY(Vitrine::MorphController *morphController READ morphController WRITE setMorphController NOTIFY
                   morphControllerChanged)

public:
    ~PbrMaterial() override;

    /// It may be null. In C++, setEffect() takes one too.
    [[nodiscard]] PbrEffect *states() const;
    void setStates(PbrEffect *effect);
    /// The parts that are given the material after this is set take their morph weights from it.
    [[nodiscard]] MorphController *morphController() const;
    void setMorphController(MorphController *controller);

signals:
    void statesChanged();
    void materialPropertiesChanged();
    void morphControllerChanged();

protected:
    PbrMaterial(MaterialProperties *properties, Qt3DCore::QNode *parent);
    [[nodiscard]] MaterialProperties *boundProperties() const;
    void bindProperties(MaterialProperties *properties);

private:
    void show();

    struct Private;
    std::unique_ptr<Private> d;
};

class VITRINE_API MetallicRoughnessEffect : public Vitrine::Kuesa::PbrEffect {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit MetallicRoughnessEffect(Qt3DCore::QNode *parent = nullptr) : PbrEffect(parent) {}
};

/// glTF's PBR material.
class VITRINE_API MetallicRoughnessMaterial : public Vitrine::Kuesa::PbrMaterial {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::MetallicRoughnessProperties *materialProperties READ materialProperties WRITE
                   setMaterialProperties NOTIFY materialPropertiesChanged)

public:
    explicit MetallicRoughnessMaterial(Qt3DCore::QNode *parent = nullptr)
        : PbrMaterial(new MetallicRoughnessProperties, parent) {}

    /// It has some of its own at first. Many materials can share them, and they may be a file's.
    [[nodiscard]] MetallicRoughnessProperties *materialProperties() const {
        return qobject_cast<MetallicRoughnessProperties *>(boundProperties());
    }
    void setMaterialProperties(MetallicRoughnessProperties *properties) { bindProperties(properties); }
};

class VITRINE_API UnlitEffect : public Vitrine::Kuesa::PbrEffect {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit UnlitEffect(Qt3DCore::QNode *parent = nullptr) : PbrEffect(parent) {}
};

/// A material that shows its base colour, whatever the light.
class VITRINE_API UnlitMaterial : public Vitrine::Kuesa::PbrMaterial {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::UnlitProperties *materialProperties READ materialProperties WRITE setMaterialProperties NOTIFY
                   materialPropertiesChanged)

public:
    explicit UnlitMaterial(Qt3DCore::QNode *parent = nullptr) : PbrMaterial(new UnlitProperties, parent) {}

    /// It has some of its own at first. Many materials can share them, and they may be a file's.
    [[nodiscard]] UnlitProperties *materialProperties() const {
        return qobject_cast<UnlitProperties *>(boundProperties());
    }
    void setMaterialProperties(UnlitProperties *properties) { bindProperties(properties); }
};

} // namespace Vitrine::Kuesa
