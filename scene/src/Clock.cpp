#include <Scene/Clock.h>

#include <utility>

namespace Vitrine {

void Clock::setTicking(bool on) {
    if (on)
        start();
    else
        stop();
}

void Clock::updateCurrentTime(int now) {
    const int passed = now - std::exchange(m_last, now);
    // The time is an int of milliseconds, which would run out on a display that is left on for weeks.
    if (now > 3'600'000)
        setCurrentTime(0);
    if (passed > 0)
        m_tick(passed / 1000.0);
}

} // namespace Vitrine
