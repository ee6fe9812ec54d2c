// vitrine-assimp reads one model with assimp for the importers library, which starts it. See Protocol.h.

#include "Reading.h"

#include <csignal>
#include <cstdio>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace Vitrine;
using namespace AssimpProtocol;

namespace {

/// A damaged count can ask for all of the machine's memory. No real file needs a thousand times its size.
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

void readInput(char *data, size_t size) {
    if (std::fread(data, 1, size, stdin) != size)
        std::_Exit(1);
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the library reports the end of this program as an error.
int main() {
    if (isatty(STDIN_FILENO)) {
        std::fputs("This program is part of Vitrine's library, and is not run by hand.\n", stderr);
        return 2;
    }
    // It ends with the program that waits for it, and leaves no core file.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_DUMPABLE, 0);
    // Some of assimp's readers print.
    FILE *output = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const auto send = [&](const Reply &reply) {
        const QByteArray message = encode(reply);
        std::fwrite(message.constData(), 1, message.size(), output);
        std::fflush(output);
    };

    const auto request = receive<Request>(readInput);
    if (request.version != version) {
        std::fputs("it belongs to another version of Vitrine\n", stderr);
        return 1;
    }
    size_t bytesRead = request.content.size();
    allowMemoryFor(bytesRead);
    send(readModel(request, [&](const QString &path) -> std::optional<Bytes> {
        send({path});
        const auto answer = receive<FileAnswer>(readInput);
        allowMemoryFor(bytesRead += answer.content.size());
        return answer.found ? std::optional(answer.content) : std::nullopt;
    }));
    return 0;
}
