#pragma once

#include <Vitrine/Diagnostic.h>

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QSize>

#include <glm/glm.hpp>

#include <limits>
#include <optional>

namespace Vitrine::App {

inline constexpr int exitDone = 0;
inline constexpr int exitBadInput = 1;
inline constexpr int exitUsage = 2;

struct UsageError {
    QString cause;
};

/// The arguments of one command. A value that cannot be read throws UsageError, which names the option.
class CommandLine {
public:
    /// With `--help`, prints `usage` and the options, and exits.
    CommandLine(const QString &usage, const QList<QCommandLineOption> &options, const QStringList &arguments);

    /// The arguments that are no options. Throws UsageError if there are fewer or more than this.
    [[nodiscard]] QStringList files(qsizetype least, qsizetype most = std::numeric_limits<qsizetype>::max()) const;

    [[nodiscard]] bool has(const QString &name) const { return m_parser.isSet(name); }
    [[nodiscard]] QString text(const QString &name) const { return m_parser.value(name); }
    [[nodiscard]] QStringList texts(const QString &name) const { return m_parser.values(name); }
    [[nodiscard]] std::optional<double> number(const QString &name, double min = -1e300, double max = 1e300) const;
    [[nodiscard]] std::optional<int> integer(const QString &name, int min, int max) const;
    [[nodiscard]] std::optional<glm::dvec3> vector(const QString &name) const;
    /// The index of the value among `choices`.
    [[nodiscard]] std::optional<int> choice(const QString &name, const QStringList &choices) const;
    /// The same for each time that the option is given, and each of its values between commas.
    [[nodiscard]] std::vector<int> choices(const QString &name, const QStringList &choices) const;
    [[nodiscard]] std::optional<QSize> size(const QString &name) const;

    /// Throws: `--name takes <wanted>, not "<value>"`.
    [[noreturn]] void reject(const QString &name, const QString &wanted) const;

private:
    QCommandLineParser m_parser;
    QString m_synopsis;
};

/// What the process ends with when it cannot do its work. It is exitBadInput, unless that has another meaning.
inline int troubleStatus = exitBadInput;

/// Each writes one line. If stdout takes no more, the process ends with the reason.
void print(const QString &text);
void printError(const QString &text);
/// Prints to stderr, and returns whether there was no error among them.
bool report(const Diagnostics &diagnostics);

/// Calls `run` with the arguments, and turns what it throws into a message and an exit status.
int runProgram(const QString &name, int argc, char **argv, int (*run)(const QStringList &));
/// Ends the process without taking the scene apart, which can take longer than drawing it.
[[noreturn]] void exitAtOnce(int status);

} // namespace Vitrine::App
