#pragma once

#include <Vitrine/AnimationPlayer.h>

#include <Qt3DAnimation/QClock>

namespace Vitrine::Kuesa {

/// Vitrine's player, whose clock has Qt3D's type in C++.
class VITRINE_API AnimationPlayer : public Vitrine::AnimationPlayer {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit AnimationPlayer(Qt3DCore::QNode *parent = nullptr) : Vitrine::AnimationPlayer(parent) {}

    [[nodiscard]] Qt3DAnimation::QClock *clock() const {
        return qobject_cast<Qt3DAnimation::QClock *>(Vitrine::AnimationPlayer::clock());
    }
    /// One with no parent becomes a child.
    void setClock(Qt3DAnimation::QClock *clock);
};

/// Turns the height of an animated node into signals, so that an artist can mark moments in a clip.
class VITRINE_API AnimationPulse : public Vitrine::Kuesa::AnimationPlayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(float pulse READ pulse NOTIFY pulseChanged)

public:
    explicit AnimationPulse(Qt3DCore::QNode *parent = nullptr);

    /// The y of the clip's first translation, in scene units.
    [[nodiscard]] float pulse() const { return m_pulse; }

signals:
    void pulseChanged(float pulse);
    /// The pulse, rounded, has risen. One that is over between two frames counts too.
    void up();
    void down();

private:
    void follow();
    void setPulse(float pulse);

    float m_pulse = 0;
    double m_seconds = 0;
};

/// Plays other clips in step with its own, and stops them all at each `up`.
class VITRINE_API SteppedAnimationPlayer : public Vitrine::Kuesa::AnimationPulse {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList animationNames READ animationNames WRITE setAnimationNames NOTIFY animationNamesChanged)

public:
    explicit SteppedAnimationPlayer(Qt3DCore::QNode *parent = nullptr);
    ~SteppedAnimationPlayer() override;

    [[nodiscard]] QStringList animationNames() const;
    void setAnimationNames(const QStringList &names);

signals:
    void animationNamesChanged();

private:
    void lead();

    QList<Vitrine::AnimationPlayer *> m_followers;
};

} // namespace Vitrine::Kuesa
