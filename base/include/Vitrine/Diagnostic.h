#pragma once

#include <Vitrine/Api.h>

#include <QString>
#include <QStringList>

#include <vector>

namespace Vitrine {

/// A place in a file. Every part but the file is optional.
struct VITRINE_API Place {
    QString file;
    int line = 0;    ///< From 1; 0 if unknown.
    int column = 0;  ///< From 1, in characters; 0 if unknown.
    QString pointer; ///< A JSON pointer, shown where there is no line.

    bool operator==(const Place &) const = default;
};

enum class Severity { Warning, Error };

struct VITRINE_API Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    QString cause;

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Thrown inside a reader to stop at a fault. A public function that throws it says so.
struct VITRINE_API InputError {
    Place place;
    QString cause;

    [[nodiscard]] Diagnostic diagnostic() const { return {Severity::Error, place, cause}; }
};

[[nodiscard]] VITRINE_API bool hasErrors(const Diagnostics &diagnostics);

/// `file:line:column: error: cause`, or `file:/json/pointer: error: cause`.
[[nodiscard]] VITRINE_API QString toText(const Diagnostic &diagnostic);
/// One line each, with no newline at the end.
[[nodiscard]] VITRINE_API QString toText(const Diagnostics &diagnostics);

/// `; did you mean "x"?` for the candidate that `word` most likely misspells, or nothing if none is close.
[[nodiscard]] VITRINE_API QString didYouMean(const QString &word, const QStringList &candidates);

} // namespace Vitrine
