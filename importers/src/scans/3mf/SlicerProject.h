#pragma once

#include "archive/ZipFile.h"

#include <glm/gtc/type_precision.hpp>

namespace Vitrine::Scans {

/// What PrusaSlicer, Bambu Studio and OrcaSlicer keep beside the model: which filament prints what, and which meshes
/// are only tools of the slicer. It is empty for a file from any other program.
class SlicerProject {
public:
    struct Piece {
        QString name;
        uint32_t filament = 0; ///< From 1; 0 is that of what it is part of.
        bool isPrinted = true; ///< Modifiers, negative volumes and support blockers are not.
    };
    /// A run of an object's triangles.
    struct Volume {
        uint32_t first = 0;
        uint32_t last = 0;
        Piece piece;
    };
    struct Object {
        Piece piece;
        std::map<uint32_t, Piece> components; ///< By their object's id.
        std::vector<Volume> volumes;
    };

    explicit SlicerProject(const ZipFile &zip);

    /// By its id in the root model.
    [[nodiscard]] const Object &object(uint32_t id) const;
    /// In sRGB. A project with one filament has none here, as its colour tells nothing of the model.
    [[nodiscard]] const std::vector<glm::vec4> &filaments() const { return m_filaments; }

private:
    void readObjects(const ZipFile &zip, const ZipFile::Entry &entry);
    void readFilaments(const ZipFile &zip);

    std::map<uint32_t, Object> m_objects;
    std::vector<glm::vec4> m_filaments;
};

/// What a slicer's brush has left on one triangle.
struct Paint {
    uint32_t filament = 0; ///< The one that covers most of it; 0 for bare.
    bool isMixed = false;

    explicit Paint(std::string_view code);
};

/// `#RRGGBB` or `#RRGGBBAA`.
[[nodiscard]] std::optional<glm::u8vec4> toHexColor(std::string_view text);

} // namespace Vitrine::Scans
