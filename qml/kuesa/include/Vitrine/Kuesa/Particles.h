#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssignProperty.h>

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace Vitrine::Kuesa {

/// A stream of sprites. They are moved on the processor, and drawn in one call. Kuesa's views draw them only with
/// `particlesEnabled`.
class VITRINE_API Particles : public Qt3DCore::QEntity {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int particleCount READ particleCount WRITE setParticleCount NOTIFY particleCountChanged)
    Q_PROPERTY(float frameTime READ frameTime WRITE setFrameTime NOTIFY frameTimeChanged)
    Q_PROPERTY(int maxParticlesEmittedPerFrame READ maxParticlesEmittedPerFrame WRITE setMaxParticlesEmittedPerFrame
                   NOTIFY maxParticlesEmittedPerFrameChanged)
    Q_PROPERTY(QVector3D gravity READ gravity WRITE setGravity NOTIFY gravityChanged)
    Q_PROPERTY(QVector3D emitterPosition READ emitterPosition WRITE setEmitterPosition NOTIFY emitterPositionChanged)
    Q_PROPERTY(QVector3D emitterPositionRandom READ emitterPositionRandom WRITE setEmitterPositionRandom NOTIFY
                   emitterPositionRandomChanged)
    Q_PROPERTY(QVector3D emitterVelocity READ emitterVelocity WRITE setEmitterVelocity NOTIFY emitterVelocityChanged)
    Q_PROPERTY(QVector3D emitterVelocityRandom READ emitterVelocityRandom WRITE setEmitterVelocityRandom NOTIFY
                   emitterVelocityRandomChanged)
    Q_PROPERTY(float particleLifespan READ particleLifespan WRITE setParticleLifespan NOTIFY particleLifespanChanged)
    Q_PROPERTY(float particleLifespanRandom READ particleLifespanRandom WRITE setParticleLifespanRandom NOTIFY
                   particleLifespanRandomChanged)
    Q_PROPERTY(QVector2D initialSize READ initialSize WRITE setInitialSize NOTIFY initialSizeChanged)
    Q_PROPERTY(QVector2D finalSize READ finalSize WRITE setFinalSize NOTIFY finalSizeChanged)
    Q_PROPERTY(QVector4D initialColor READ initialColor WRITE setInitialColor NOTIFY initialColorChanged)
    Q_PROPERTY(QVector4D finalColor READ finalColor WRITE setFinalColor NOTIFY finalColorChanged)
    Q_PROPERTY(float initialAngle READ initialAngle WRITE setInitialAngle NOTIFY initialAngleChanged)
    Q_PROPERTY(
        float initialAngleRandom READ initialAngleRandom WRITE setInitialAngleRandom NOTIFY initialAngleRandomChanged)
    Q_PROPERTY(float rotationRate READ rotationRate WRITE setRotationRate NOTIFY rotationRateChanged)
    Q_PROPERTY(
        float rotationRateRandom READ rotationRateRandom WRITE setRotationRateRandom NOTIFY rotationRateRandomChanged)
    Q_PROPERTY(Qt3DRender::QAbstractTexture *spriteTexture READ spriteTexture WRITE setSpriteTexture NOTIFY
                   spriteTextureChanged)
    Q_PROPERTY(AlignMode alignMode READ alignMode WRITE setAlignMode NOTIFY alignModeChanged)

public:
    enum class AlignMode { FaceCamera, Velocity };
    Q_ENUM(AlignMode)

    explicit Particles(Qt3DCore::QNode *parent = nullptr);
    ~Particles() override;

    /// A count: the most that live at once, up to 100,000.
    [[nodiscard]] int particleCount() const { return m_particleCount; }
    void setParticleCount(int value) { assignProperty(this, m_particleCount, value, &Particles::particleCountChanged); }
    /// In seconds: how much they age in each frame, of which there are 60 a second.
    [[nodiscard]] float frameTime() const { return m_frameTime; }
    void setFrameTime(float value) { assignProperty(this, m_frameTime, value, &Particles::frameTimeChanged); }
    /// A count.
    [[nodiscard]] int maxParticlesEmittedPerFrame() const { return m_maxParticlesEmittedPerFrame; }
    void setMaxParticlesEmittedPerFrame(int value) {
        assignProperty(this, m_maxParticlesEmittedPerFrame, value, &Particles::maxParticlesEmittedPerFrameChanged);
    }
    /// In scene units a second, each second.
    [[nodiscard]] QVector3D gravity() const { return m_gravity; }
    void setGravity(const QVector3D &value) { assignProperty(this, m_gravity, value, &Particles::gravityChanged); }
    /// In scene units.
    [[nodiscard]] QVector3D emitterPosition() const { return m_emitterPosition; }
    void setEmitterPosition(const QVector3D &value) {
        assignProperty(this, m_emitterPosition, value, &Particles::emitterPositionChanged);
    }
    /// In scene units, to either side.
    [[nodiscard]] QVector3D emitterPositionRandom() const { return m_emitterPositionRandom; }
    void setEmitterPositionRandom(const QVector3D &value) {
        assignProperty(this, m_emitterPositionRandom, value, &Particles::emitterPositionRandomChanged);
    }
    /// In scene units a second.
    [[nodiscard]] QVector3D emitterVelocity() const { return m_emitterVelocity; }
    void setEmitterVelocity(const QVector3D &value) {
        assignProperty(this, m_emitterVelocity, value, &Particles::emitterVelocityChanged);
    }
    /// In scene units a second, to either side.
    [[nodiscard]] QVector3D emitterVelocityRandom() const { return m_emitterVelocityRandom; }
    void setEmitterVelocityRandom(const QVector3D &value) {
        assignProperty(this, m_emitterVelocityRandom, value, &Particles::emitterVelocityRandomChanged);
    }
    /// In seconds.
    [[nodiscard]] float particleLifespan() const { return m_particleLifespan; }
    void setParticleLifespan(float value) {
        assignProperty(this, m_particleLifespan, value, &Particles::particleLifespanChanged);
    }
    /// In seconds, to either side.
    [[nodiscard]] float particleLifespanRandom() const { return m_particleLifespanRandom; }
    void setParticleLifespanRandom(float value) {
        assignProperty(this, m_particleLifespanRandom, value, &Particles::particleLifespanRandomChanged);
    }
    /// In scene units.
    [[nodiscard]] QVector2D initialSize() const { return m_initialSize; }
    void setInitialSize(const QVector2D &value) {
        assignProperty(this, m_initialSize, value, &Particles::initialSizeChanged);
    }
    /// In scene units.
    [[nodiscard]] QVector2D finalSize() const { return m_finalSize; }
    void setFinalSize(const QVector2D &value) {
        assignProperty(this, m_finalSize, value, &Particles::finalSizeChanged);
    }
    /// In linear light, and alpha.
    [[nodiscard]] QVector4D initialColor() const { return m_initialColor; }
    void setInitialColor(const QVector4D &value) {
        assignProperty(this, m_initialColor, value, &Particles::initialColorChanged);
    }
    /// In linear light, and alpha.
    [[nodiscard]] QVector4D finalColor() const { return m_finalColor; }
    void setFinalColor(const QVector4D &value) {
        assignProperty(this, m_finalColor, value, &Particles::finalColorChanged);
    }
    /// In radians, anticlockwise.
    [[nodiscard]] float initialAngle() const { return m_initialAngle; }
    void setInitialAngle(float value) { assignProperty(this, m_initialAngle, value, &Particles::initialAngleChanged); }
    /// In radians, to either side.
    [[nodiscard]] float initialAngleRandom() const { return m_initialAngleRandom; }
    void setInitialAngleRandom(float value) {
        assignProperty(this, m_initialAngleRandom, value, &Particles::initialAngleRandomChanged);
    }
    /// In radians a second.
    [[nodiscard]] float rotationRate() const { return m_rotationRate; }
    void setRotationRate(float value) { assignProperty(this, m_rotationRate, value, &Particles::rotationRateChanged); }
    /// In radians a second, to either side.
    [[nodiscard]] float rotationRateRandom() const { return m_rotationRateRandom; }
    void setRotationRateRandom(float value) {
        assignProperty(this, m_rotationRateRandom, value, &Particles::rotationRateRandomChanged);
    }
    /// In sRGB. Null is a plain square.
    [[nodiscard]] Qt3DRender::QAbstractTexture *spriteTexture() const;
    void setSpriteTexture(Qt3DRender::QAbstractTexture *value);
    /// With `Velocity`, the sprite's top points the way that it moves, and the angles are ignored.
    [[nodiscard]] AlignMode alignMode() const { return m_alignMode; }
    void setAlignMode(AlignMode value) { assignProperty(this, m_alignMode, value, &Particles::alignModeChanged); }

    /// Moves them on, as the passing of time does. The same calls give the same particles.
    Q_INVOKABLE void advance(double seconds);

signals:
    void particleCountChanged();
    void frameTimeChanged();
    void maxParticlesEmittedPerFrameChanged();
    void gravityChanged();
    void emitterPositionChanged();
    void emitterPositionRandomChanged();
    void emitterVelocityChanged();
    void emitterVelocityRandomChanged();
    void particleLifespanChanged();
    void particleLifespanRandomChanged();
    void initialSizeChanged();
    void finalSizeChanged();
    void initialColorChanged();
    void finalColorChanged();
    void initialAngleChanged();
    void initialAngleRandomChanged();
    void rotationRateChanged();
    void rotationRateRandomChanged();
    void spriteTextureChanged();
    void alignModeChanged();

private:
    void step();

    int m_particleCount = 32;
    float m_frameTime = 1.0F / 60;
    int m_maxParticlesEmittedPerFrame = 4;
    QVector3D m_gravity;
    QVector3D m_emitterPosition;
    QVector3D m_emitterPositionRandom;
    QVector3D m_emitterVelocity{0, 1, 0};
    QVector3D m_emitterVelocityRandom;
    float m_particleLifespan = 1;
    float m_particleLifespanRandom = 0;
    QVector2D m_initialSize{1, 1};
    QVector2D m_finalSize{1, 1};
    QVector4D m_initialColor{1, 1, 1, 1};
    QVector4D m_finalColor{1, 1, 1, 1};
    float m_initialAngle = 0;
    float m_initialAngleRandom = 0;
    float m_rotationRate = 0;
    float m_rotationRateRandom = 0;
    AlignMode m_alignMode = AlignMode::FaceCamera;

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine::Kuesa
