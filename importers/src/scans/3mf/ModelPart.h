#pragma once

#include "SlicerProject.h"

#include "scans/Primitives.h"

namespace Vitrine::Scans {

/// One `.model` file of a 3MF.
struct ModelPart {
    /// A component, or an item of the build.
    struct Reference {
        uint32_t object = 0;
        QString path; ///< Of the part that has the object; empty for this one.
        glm::dmat4 matrix{1};
        Place place;
    };
    struct Object {
        QString name;
        VertexLists lists;
        /// A material of the asset, or `~filament` for one that is left to the slicer.
        Parts parts;
        std::vector<Reference> components;
    };

    double metresPerUnit = 0.001;
    std::map<uint32_t, Object> objects;
    std::vector<Reference> build;

    /// Adds the part's materials and textures to the asset. `project` is null but for the root. Throws InputError.
    [[nodiscard]] static ModelPart read(ImportContext &context, const ZipFile &zip, const ZipFile::Entry &entry,
                                        const SlicerProject *project, Asset &asset);
};

} // namespace Vitrine::Scans
