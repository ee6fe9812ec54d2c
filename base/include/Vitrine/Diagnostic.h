#pragma once

#include <QString>
#include <QStringList>

#include <vector>

namespace Vitrine {

/// A place in a file. Every part but the file is optional.
struct Place {
    QString file;
    int line = 0;    ///< From 1; 0 if unknown.
    int column = 0;  ///< From 1, in characters; 0 if unknown.
    QString pointer; ///< A JSON pointer, shown where there is no line.

    bool operator==(const Place &) const = default;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    QString cause;

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Thrown inside a reader to stop at a fault. A public function that throws it says so.
struct InputError {
    Place place;
    QString cause;

    [[nodiscard]] Diagnostic diagnostic() const { return {Severity::Error, place, cause}; }
};

[[nodiscard]] bool hasErrors(const Diagnostics &diagnostics);

/// `file:line:column: error: cause`, or `file:/json/pointer: error: cause`.
[[nodiscard]] QString toText(const Diagnostic &diagnostic);
/// One line each, with no newline at the end.
[[nodiscard]] QString toText(const Diagnostics &diagnostics);

/// `; did you mean "x"?` for the candidate that `word` most likely misspells, or nothing if none is close.
[[nodiscard]] QString didYouMean(const QString &word, const QStringList &candidates);

} // namespace Vitrine
