#include "CommandLine.h"

#include <QRegularExpression>

#include <cmath>
#include <csignal>
#include <cstdio>

namespace Vitrine::App {
namespace {

QString helpText(const QString &usage, const QList<QCommandLineOption> &options) {
    QString text = "usage: " + usage + '\n';
    for (const QCommandLineOption &option : options) {
        QStringList names;
        for (const QString &name : option.names())
            names << (name.size() == 1 ? "-" : "--") + name;
        text += QString("\n  %1 %2").arg(names.join(", ") + ' ' + option.valueName(), -28).arg(option.description());
    }
    return text;
}

} // namespace

CommandLine::CommandLine(const QString &usage, const QList<QCommandLineOption> &options, const QStringList &arguments)
    : m_synopsis(usage.section('\n', 0, 0)) {
    const QList<QCommandLineOption> all = options + QList<QCommandLineOption>{{{"h", "help"}, "show this text"}};
    m_parser.addOptions(all);
    if (!m_parser.parse(QStringList("vitrine") + arguments)) {
        if (m_parser.unknownOptionNames().isEmpty())
            throw UsageError{m_parser.errorText()};
        QStringList known;
        for (const QCommandLineOption &option : all)
            known << "--" + option.names().constLast();
        const QString name = m_parser.unknownOptionNames().constFirst();
        const QString unknown = (name.size() == 1 ? "-" : "--") + name;
        throw UsageError{"there is no option " + unknown + didYouMean(unknown, known)};
    }
    if (has("help")) {
        print(helpText(usage, all));
        exitAtOnce(exitDone);
    }
}

QStringList CommandLine::files(qsizetype least, qsizetype most) const {
    QStringList names = m_parser.positionalArguments();
    if (names.size() < least || names.size() > most)
        throw UsageError{
            QString("too %1 files; the form is: %2").arg(names.size() < least ? "few" : "many", m_synopsis)};
    return names;
}

void CommandLine::reject(const QString &name, const QString &wanted) const {
    throw UsageError{QString("--%1 takes %2, not \"%3\"").arg(name, wanted, text(name))};
}

std::optional<double> CommandLine::number(const QString &name, double min, double max) const {
    if (!has(name))
        return std::nullopt;
    bool ok = false;
    const double value = text(name).toDouble(&ok);
    if (!ok || !std::isfinite(value))
        reject(name, "a number");
    if (value < min || value > max)
        reject(name, max < 1e300 ? QString("a number from %1 to %2").arg(min).arg(max)
                                 : QString("a number of at least %1").arg(min));
    return value;
}

std::optional<int> CommandLine::integer(const QString &name, int min, int max) const {
    if (!has(name))
        return std::nullopt;
    bool ok = false;
    const int value = text(name).toInt(&ok);
    if (!ok || value < min || value > max)
        reject(name, QString("a whole number from %1 to %2").arg(min).arg(max));
    return value;
}

std::optional<glm::dvec3> CommandLine::vector(const QString &name) const {
    if (!has(name))
        return std::nullopt;
    const QStringList parts = text(name).split(',');
    glm::dvec3 value(0);
    for (int i = 0; i < 3; ++i) {
        bool ok = false;
        value[i] = parts.value(i).toDouble(&ok);
        if (!ok || parts.size() != 3 || !std::isfinite(value[i]))
            reject(name, "three numbers, as in 1,2.5,-3");
    }
    return value;
}

std::optional<int> CommandLine::choice(const QString &name, const QStringList &choices) const {
    if (!has(name))
        return std::nullopt;
    const qsizetype index = choices.indexOf(text(name).toLower());
    if (index < 0)
        reject(name, "one of " + choices.join(", "));
    return int(index);
}

std::vector<int> CommandLine::choices(const QString &name, const QStringList &choices) const {
    std::vector<int> indices;
    for (const QString &value : texts(name).join(',').split(',', Qt::SkipEmptyParts)) {
        indices.push_back(int(choices.indexOf(value.trimmed().toLower())));
        if (indices.back() < 0)
            throw UsageError{QString("--%1 takes one of %2, not \"%3\"").arg(name, choices.join(", "), value)};
    }
    return indices;
}

std::optional<QSize> CommandLine::size(const QString &name) const {
    if (!has(name))
        return std::nullopt;
    const auto match = QRegularExpression(R"(^(\d{1,5})[xX×,](\d{1,5})$)").match(text(name));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty())
        reject(name, "a width and height such as 1280x720");
    return size;
}

void print(const QString &text) {
    if (std::puts(qUtf8Printable(text)) >= 0 && std::fflush(stdout) == 0)
        return;
    const QString reason = QString::fromStdString(std::generic_category().message(errno));
    printError(QCoreApplication::applicationName() + ": error: cannot write to stdout: " + reason);
    exitAtOnce(troubleStatus);
}

void printError(const QString &text) {
    std::fputs(qUtf8Printable(text + '\n'), stderr);
}

bool report(const Diagnostics &diagnostics) {
    if (!diagnostics.empty())
        printError(toText(diagnostics));
    return !hasErrors(diagnostics);
}

int runProgram(const QString &name, int argc, char **argv, int (*run)(const QStringList &)) {
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    QCoreApplication::setOrganizationName("Vitrine");
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(VITRINE_VERSION);
    // A write past a limit on file size then fails with a reason, and leaves no draft behind.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return run(arguments);
    } catch (const UsageError &error) {
        printError(name + ": error: " + error.cause + "\nSee \"" + name + " --help\".");
        return exitUsage;
    } catch (const InputError &error) {
        printError(toText(error.diagnostic()));
        return troubleStatus;
    } catch (const std::bad_alloc &) {
        printError(name + ": error: there is not enough memory");
        return troubleStatus;
    }
}

void exitAtOnce(int status) {
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace Vitrine::App
