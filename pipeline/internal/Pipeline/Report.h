#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Pipeline {

/// Of the model's own file and all that it names.
[[nodiscard]] VITRINE_API qint64 fileBytesOf(const Asset &asset);

/// What a budget can limit.
struct VITRINE_API Totals {
    qint64 fileBytes = 0;      ///< Of every file of the model.
    qint64 deviceBytes = 0;    ///< Of the meshes and images that are used.
    qint64 triangles = 0;      ///< As stored.
    qint64 drawnTriangles = 0; ///< In the default scene, where a mesh counts each time that it is drawn.
    qint64 drawCalls = 0;      ///< One for each primitive of each node of that scene.
    qint64 textureSize = 0;    ///< The longest side of any image that is used.
    qint64 joints = 0;         ///< Of the largest skin.
    glm::dvec3 dimensions{0};  ///< Of the default scene at rest.

    explicit Totals(const Asset &asset);
};

struct TotalKind {
    const char *key;
    const char *title;
    qint64 Totals::*member;
    bool isBytes = false;
};
inline constexpr std::array totalKinds{
    TotalKind{"fileBytes", "On disk", &Totals::fileBytes, true},
    TotalKind{"deviceBytes", "On the device", &Totals::deviceBytes, true},
    TotalKind{"triangles", "Triangles", &Totals::triangles},
    TotalKind{"drawnTriangles", "Triangles drawn", &Totals::drawnTriangles},
    TotalKind{"drawCalls", "Draw calls", &Totals::drawCalls},
    TotalKind{"textureSize", "Longest texture side", &Totals::textureSize},
    TotalKind{"joints", "Joints", &Totals::joints},
};

struct VITRINE_API Table {
    enum class Kind { Text, Count, Bytes, Number, Names };
    struct Column {
        const char *key;
        const char *title;
        Kind kind;
    };
    struct Row {
        int index = 0;      ///< Of the part in the asset's list.
        QVariantList cells; ///< One a column, the name first. A null one has no value.
    };

    const char *key;
    const char *title;
    std::vector<Column> columns;
    std::vector<Row> rows; ///< Heaviest first.

    /// For a person.
    [[nodiscard]] QString text(const Row &row, size_t column) const;
};

struct VITRINE_API Report {
    QString file;
    QString format;
    Totals totals;
    std::vector<Table> tables; ///< `meshes`, `images`, `materials`, `animations` and `unused`.
    QStringList extensions;

    /// The asset's images must be decoded. Throws InputError if its file can no longer be read.
    explicit Report(const Asset &asset);

    /// Titles and values, for a person.
    [[nodiscard]] std::vector<std::pair<QString, QString>> overview() const;
};

/// `12.3 KiB` and so on.
[[nodiscard]] VITRINE_API QString bytesText(qint64 bytes);

[[nodiscard]] VITRINE_API QString reportText(const Report &report);
/// One page that needs no other file.
[[nodiscard]] VITRINE_API QByteArray reportHtml(const Report &report, const Asset &asset,
                                                const std::vector<QImage> &pictures, const Diagnostics &findings);

} // namespace Vitrine::Pipeline
