// vitrine-assimp reads one model with assimp for the importers library, which starts it. See Protocol.h.

#include "Confinement.h"
#include "Reading.h"

using namespace Vitrine;
using namespace AssimpProtocol;
using namespace Confinement;

namespace {

void readInput(char *data, size_t size) {
    if (std::fread(data, 1, size, stdin) != size)
        std::_Exit(1);
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the library reports the end of this program as an error.
int main() {
    if (isRunByHand()) {
        std::fputs("This program is part of Vitrine's library, and is not run by hand.\n", stderr);
        return 2;
    }
    tieToParent();
    // Some of assimp's readers print.
    std::FILE *output = takeOutput();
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
