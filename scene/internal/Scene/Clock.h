#pragma once

#include <Vitrine/Api.h>

#include <QAbstractAnimation>

#include <functional>

namespace Vitrine {

/// The time of all that plays. It ticks with Qt's own animations, which Qt Quick keeps in step with the screen.
class VITRINE_API Clock : private QAbstractAnimation {
public:
    /// `tick` gets the seconds since the last call.
    explicit Clock(std::function<void(double)> tick) : m_tick(std::move(tick)) {}

    [[nodiscard]] bool isTicking() const { return state() == Running; }
    void setTicking(bool on);

private:
    [[nodiscard]] int duration() const override { return -1; }
    void updateCurrentTime(int now) override;

    std::function<void(double)> m_tick;
    int m_last = 0;
};

} // namespace Vitrine
