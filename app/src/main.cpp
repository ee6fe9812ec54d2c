#include "commands/Commands.h"

#include <QFileInfo>

using namespace Vitrine;
using namespace Vitrine::App;

namespace {

struct Command {
    const char *name;
    int (*run)(const QStringList &arguments);
};

constexpr std::array commands{
    Command{"render", runRender},     Command{"diff", runDiff},       Command{"info", runInfo},
    Command{"check", runCheck},       Command{"convert", runConvert}, Command{"report", runReport},
    Command{"optimize", runOptimize},
};

int run(const QStringList &arguments) {
    const QString first = arguments.value(0);
    QStringList names;
    for (const Command &command : commands) {
        if (first == command.name)
            return command.run(arguments.mid(1));
        names << command.name;
    }
    const bool isBareWord = !first.isEmpty() && !first.startsWith('-') && !first.contains('.') && !first.contains('/');
    if (isBareWord && !QFileInfo::exists(first))
        throw UsageError{QString("there is no command or file \"%1\"").arg(first) + didYouMean(first, names)};
    return runViewer(arguments);
}

} // namespace

int main(int argc, char **argv) {
    return runProgram("vitrine", argc, argv, run);
}
