#include <Vitrine/Kuesa/Particles.h>

#include <Render/NodeTree.h>
#include <Render/ParticleCloud.h>
#include <Scene/Clock.h>
#include <Vitrine/QtMath.h>

#include <random>

namespace Vitrine::Kuesa {

namespace {

constexpr double framesInSecond = 60;
constexpr int mostParticles = 100'000;
/// After a pause, they do not catch up with more than this.
constexpr double longestStep = 10;

struct Particle {
    glm::vec3 position;
    glm::vec3 velocity;
    float angle;
    float rotationRate;
    float lifespan;
    float age = 0;
};

} // namespace

struct Particles::Private {
    explicit Private(Particles &system)
        : cloud(system), clock([&system](double seconds) { system.advance(seconds); }) {}

    float around(float mean, float reach) {
        return mean + reach * std::uniform_real_distribution<float>(-1, 1)(random);
    }
    glm::vec3 around(const QVector3D &mean, const QVector3D &reach) {
        return {around(mean.x(), reach.x()), around(mean.y(), reach.y()), around(mean.z(), reach.z())};
    }

    ParticleCloud cloud;
    Clock clock;
    std::vector<Particle> particles;
    std::mt19937 random; // NOLINT(bugprone-random-generator-seed): pictures are meant to repeat.
    double framesDue = 0;
    QPointer<Qt3DRender::QAbstractTexture> sprite;
};

Particles::Particles(QNode *parent) : QEntity(parent), d(std::make_unique<Private>(*this)) {
    d->clock.setTicking(true);
    connect(this, &QNode::enabledChanged, this, [this](bool on) { d->clock.setTicking(on); });
}

Particles::~Particles() {
    if (d->sprite)
        d->sprite->disconnect(this);
}

Qt3DRender::QAbstractTexture *Particles::spriteTexture() const {
    return d->sprite;
}

void Particles::setSpriteTexture(Qt3DRender::QAbstractTexture *value) {
    if (d->sprite == value)
        return;
    if (d->sprite)
        d->sprite->disconnect(this);
    d->sprite = value;
    adoptStray(value, this);
    if (value)
        connect(value, &QNode::nodeDestroyed, this, [this] { setSpriteTexture(nullptr); });
    d->cloud.setTexture(value);
    emit spriteTextureChanged();
}

void Particles::step() {
    for (Particle &particle : d->particles) {
        particle.velocity += glm::vec3(toGlm(m_gravity)) * m_frameTime;
        particle.position += particle.velocity * m_frameTime;
        particle.angle += particle.rotationRate * m_frameTime;
        particle.age += m_frameTime;
    }
    std::erase_if(d->particles, [](const Particle &particle) { return !(particle.age < particle.lifespan); });
    const auto most = size_t(std::clamp(m_particleCount, 0, mostParticles));
    if (d->particles.size() > most)
        d->particles.resize(most);
    for (int born = 0; born < m_maxParticlesEmittedPerFrame && d->particles.size() < most; ++born)
        d->particles.push_back(
            {d->around(m_emitterPosition, m_emitterPositionRandom),
             d->around(m_emitterVelocity, m_emitterVelocityRandom), d->around(m_initialAngle, m_initialAngleRandom),
             d->around(m_rotationRate, m_rotationRateRandom), d->around(m_particleLifespan, m_particleLifespanRandom)});
}

void Particles::advance(double seconds) {
    d->framesDue += (seconds > 0 ? std::min(seconds, longestStep) : 0) * framesInSecond;
    if (d->framesDue < 1)
        return;
    for (; d->framesDue >= 1; --d->framesDue)
        step();

    std::vector<ParticleCloud::Sprite> sprites;
    for (const Particle &particle : d->particles) {
        const float progress = particle.lifespan > 0 ? particle.age / particle.lifespan : 1;
        const QVector4D color = m_initialColor + (m_finalColor - m_initialColor) * progress;
        const QVector2D size = m_initialSize + (m_finalSize - m_initialSize) * progress;
        if (std::isfinite(glm::length(particle.position)))
            sprites.push_back({particle.position,
                               particle.angle,
                               particle.velocity,
                               float(m_alignMode == AlignMode::Velocity),
                               {color.x(), color.y(), color.z(), color.w()},
                               {size.x(), size.y(), 0, 0}});
    }
    d->cloud.show(std::move(sprites));
}

} // namespace Vitrine::Kuesa
