#include "Reading.h"

#include "Conversion.h"
#include "Repairs.h"

#include <Vitrine/AssetLoader.h>

#include <QFileInfo>

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/SkeletonMeshBuilder.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>

namespace Vitrine {
namespace {

using namespace AssimpProtocol;

static_assert(AssetLoaderAssimp::defaultImportFlags ==
              (aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_JoinIdenticalVertices));

/// The steps that the conversion does itself. assimp's own lose colours, weights and morph targets.
constexpr unsigned ownSteps = aiProcess_SortByPType | aiProcess_JoinIdenticalVertices | aiProcess_GlobalScale;

/// All of assimp's reading goes through the library, which alone can see `qrc:` files.
class Files : public Assimp::IOSystem {
public:
    Files(const Request &request, FileSource source) : m_source(std::move(source)) {
        m_files[request.fileName] = repaired(request.fileName, request.content, mapPlacements);
    }

    bool Exists(const char *path) const override { return find(path).has_value(); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream *stream) override { delete stream; }
    Assimp::IOStream *Open(const char *path, const char * /*mode*/) override {
        const std::optional<Bytes> &file = find(path);
        return file ? new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t *>(file->data()), file->size())
                    : nullptr;
    }

    /// The material library that an OBJ names, if neither it nor any other was found.
    [[nodiscard]] QString missingLibrary() const {
        const auto foundLibrary = [](const auto &file) { return file.second && isMaterialLibrary(file.first); };
        return std::ranges::any_of(m_files, foundLibrary) ? QString() : m_firstMissing;
    }

    mutable MapPlacements mapPlacements;

private:
    const std::optional<Bytes> &find(const QString &path) const {
        const auto [entry, isNew] = m_files.try_emplace(path);
        if (isNew && !path.isEmpty()) {
            if (const std::optional<Bytes> content = m_source(path))
                entry->second = repaired(path, *content, mapPlacements);
            else if (m_firstMissing.isEmpty())
                m_firstMissing = path;
        }
        return entry->second;
    }

    FileSource m_source;
    mutable std::map<QString, std::optional<Bytes>> m_files;
    mutable QString m_firstMissing;
};

/// assimp's later steps trust what its readers give them.
void checkFaces(aiMesh &mesh, bool needsFaces) {
    if (!mesh.mFaces)
        mesh.mNumFaces = 0;
    if (!mesh.mVertices)
        mesh.mNumVertices = 0;
    if (mesh.mNumFaces == 0 && needsFaces) {
        mesh.mFaces = new aiFace[mesh.mNumFaces = mesh.mNumVertices];
        for (unsigned i = 0; i < mesh.mNumFaces; ++i)
            mesh.mFaces[i].mIndices = new unsigned[mesh.mFaces[i].mNumIndices = 1]{i};
    }
    mesh.mPrimitiveTypes = mesh.mNumFaces == 0 ? aiPrimitiveType_POINT : 0;
    for (const aiFace &face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices > 0)
            mesh.mPrimitiveTypes |= AI_PRIMITIVE_TYPE_FOR_N_INDICES(face.mNumIndices);
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
            if (index >= mesh.mNumVertices) {
                throw ReadingError{QString("face %1 has index %2, but there are %3 vertices")
                                       .arg(&face - mesh.mFaces)
                                       .arg(index)
                                       .arg(mesh.mNumVertices)};
            }
        }
    }
}

[[noreturn]] void failWith(const Assimp::Importer &importer) {
    const QString cause = QString::fromUtf8(importer.GetErrorString()).simplified();
    if (cause.contains("bad_alloc") || cause.contains("bad_array_new_length"))
        throw std::bad_alloc();
    throw ReadingError{cause.startsWith("No suitable reader") ? "this is in no format that assimp reads"
                                                              : "assimp cannot read the file: " + cause};
}

/// Of the file that the importer has read.
FormatTraits formatOf(const Assimp::Importer &importer) {
    const aiImporterDesc *reader = importer.GetImporterInfo(importer.GetPropertyInteger("importerIndex"));
    return traitsOf(reader ? reader->mFileExtensions : "");
}

aiScene &readScene(Assimp::Importer &importer, const Request &request) {
    // assimp's triangles fill the openings of some concave polygons.
    unsigned flags = request.flags & ~ownSteps & ~(request.forViewing ? unsigned(aiProcess_Triangulate) : 0);
    if (!importer.ValidateFlags(flags))
        throw ReadingError{QString("assimp does not take the import flags 0x%1 together").arg(request.flags, 0, 16)};
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    auto *scene = const_cast<aiScene *>(importer.ReadFile(request.fileName.toStdString(), 0));
    if (!scene)
        failWith(importer);
    if (!scene->mRootNode)
        throw ReadingError{"assimp finds no model in the file"};
    // Since 5.4, assimp turns an FBX's root upright, but not in every file. standUpright() does that for all.
    if (formatOf(importer).name == "fbx")
        scene->mRootNode->mTransformation = {};
    for (aiMesh *mesh : std::span(scene->mMeshes, scene->mNumMeshes))
        checkFaces(*mesh, flags & aiProcess_ValidateDataStructure);

    if (request.forViewing && !(scene->mFlags & AI_SCENE_FLAGS_NON_VERBOSE_FORMAT))
        flags |= aiProcess_GenUVCoords;
    if (scene->HasMeshes() && !importer.ApplyPostProcessing(flags))
        failWith(importer);
    if (request.forViewing && !scene->HasMeshes() && scene->HasAnimations() && !scene->HasCameras()) {
        scene->mNumMaterials = 0;
        const Assimp::SkeletonMeshBuilder figure(scene);
    }
    return *scene;
}

void read(Assimp::Importer &importer, const Request &request, const FileSource &source, Reply &reply) {
    auto *files = new Files(request, source);
    importer.SetIOHandler(files);
    const aiScene &scene = readScene(importer, request);
    const FormatTraits format = formatOf(importer);

    Conversion conversion{scene, request, format, reply.asset, reply.warnings};
    reply.asset.format = format.name;
    reply.asset.upAxisKnown = format.up != FormatTraits::Up::Unknown;
    reply.displayColors = !format.linearColors;
    if (!request.animationOnly)
        convertMaterials(conversion, files->mapPlacements);
    const NodeTable nodes = convertNodes(conversion);
    convertAnimations(conversion, nodes);
    if (!request.animationOnly)
        convertMeshes(conversion, nodes);
    standUpright(conversion);
    if (!request.animationOnly)
        convertCamerasAndLights(conversion, nodes);

    if (format.name == "obj" && !request.animationOnly && !files->missingLibrary().isEmpty())
        reply.warnings << QString("cannot find the material library \"%1\"").arg(files->missingLibrary());
    const Asset &asset = reply.asset;
    if (!request.animationOnly && asset.meshes.empty() && asset.animations.empty() && asset.cameras.empty() &&
        asset.lights.empty() && asset.nodes.size() < 2) {
        const QString cause = "assimp finds no model in the file";
        // These formats have no signature, so any text reads as an empty model.
        if (format.up == FormatTraits::Up::Unknown)
            throw ReadingError{cause};
        reply.warnings << cause;
    }
}

} // namespace

Reply readModel(const Request &request, const FileSource &source) {
    Reply reply;
    // Never freed: the reply borrows from its scene, and some of assimp's destructors crash.
    static Assimp::Importer &importer = *new Assimp::Importer;
    try {
        read(importer, request, source, reply);
        return reply;
    } catch (const ReadingError &error) {
        reply = {.failure = error.cause};
    } catch (const std::bad_alloc &) {
        reply = {.failure = "the file asks for far more memory than its size can account for"};
    }
    const QString suffix = QFileInfo(request.fileName).suffix();
    reply.unknownFormat = suffix.isEmpty() || !importer.IsExtensionSupported('.' + suffix.toStdString());
    return reply;
}

} // namespace Vitrine
