#include "Confinement.h"

#if defined(__linux__) && !defined(VITRINE_PORTABLE)
#include <algorithm>
#include <csignal>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace Vitrine::Confinement {

bool isRunByHand() {
    return isatty(STDIN_FILENO) != 0;
}

void tieToParent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_DUMPABLE, 0);
}

std::FILE *takeOutput() {
    std::FILE *output = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

void allowMemoryFor([[maybe_unused]] size_t bytesRead) {
#ifndef __SANITIZE_ADDRESS__
    constexpr rlim_t base = rlim_t(2) << 30;
    constexpr rlim_t factor = 1000;
    rlimit limit{};
    getrlimit(RLIMIT_AS, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, base + factor * bytesRead);
    setrlimit(RLIMIT_AS, &limit);
#endif
}

} // namespace Vitrine::Confinement

#else

namespace Vitrine::Confinement {

bool isRunByHand() {
    return false;
}

void tieToParent() {}

std::FILE *takeOutput() {
    return stdout;
}

void allowMemoryFor(size_t /*bytesRead*/) {}

} // namespace Vitrine::Confinement

#endif
