#include "VoxFile.h"

#include <QFileInfo>

namespace Vitrine::Vox {
namespace {

/// The colours of a file with no RGBA chunk: a colour cube without its black, then ramps of red, green, blue and grey.
QImage defaultPalette() {
    QImage palette(256, 1, QImage::Format_RGBX8888);
    palette.fill(Qt::black);
    int index = 1;
    for (int i = 215; i > 0; --i)
        palette.setPixel(index++, 0, qRgb(i / 36 * 0x33, i / 6 % 6 * 0x33, i % 6 * 0x33));
    for (const QRgb unit : {0x110000, 0x001100, 0x000011, 0x111111}) {
        for (int level = 14; level > 0; --level) {
            if (level % 3 != 0)
                palette.setPixel(index++, 0, 0xFF000000 | unit * level);
        }
    }
    return palette;
}

void readPalette(Reader &content, QImage &palette) {
    const Bytes colors = content.bytes(255 * 4);
    for (int i = 0; i < 255; ++i) {
        const char *color = colors.data() + i * 4;
        palette.setPixel(i + 1, 0, qRgb(color[0], color[1], color[2]));
    }
}

glm::ivec3 readSize(Reader &content) {
    const glm::ivec3 size{content.integer(), content.integer(), content.integer()};
    if (size != glm::clamp(size, 0, File::maxModelSide)) {
        throw content.fault(QString("gives a size of %1 x %2 x %3, but a side has at most %4 cells")
                                .arg(size.x)
                                .arg(size.y)
                                .arg(size.z)
                                .arg(File::maxModelSide));
    }
    return size;
}

/// Calls `visit(cell, index)` for the voxels that lie inside the model's size, and returns how many do not.
template <typename Visitor>
size_t forEachVoxel(const Model &model, Visitor visit) {
    size_t outside = 0;
    const auto *voxel = reinterpret_cast<const uchar *>(model.voxels.data());
    for (const uchar *end = voxel + model.voxels.size(); voxel != end; voxel += 4) {
        if (voxel[0] >= model.size.x || voxel[1] >= model.size.y || voxel[2] >= model.size.z)
            ++outside;
        else if (voxel[3] != 0)
            visit(glm::ivec3(voxel[0], voxel[1], voxel[2]), voxel[3]);
    }
    return outside;
}

Model readModel(ImportContext &context, Reader &content, glm::ivec3 size) {
    Model model{size, content.bytes(content.count(4) * 4)};
    if (const size_t outside = forEachVoxel(model, [](glm::ivec3, uchar) {})) {
        const InputError fault =
            content.fault(QString("has %1 voxels outside the model's size, which are left out").arg(outside));
        context.warn(fault.place, fault.cause);
    }
    return model;
}

/// The chunks inside MAIN.
Reader openMainChunk(const QString &path, const Bytes &bytes) {
    Reader file(path, bytes);
    if (!bytes.rawArray().startsWith("VOX "))
        throw file.fault("is not in MagicaVoxel's format: it does not start with \"VOX \"");
    file.bytes(8); // Every version has the same layout, and later ones only add chunks.
    const Reader::Chunk main = file.chunk();
    if (main.id != "MAIN")
        throw file.fault("has no MAIN chunk");
    // Some exporters leave the size of the children at 0, or too small.
    if (main.childrenSize > file.left())
        throw file.fault(QString("is cut short: %1 bytes are missing").arg(main.childrenSize - file.left()));
    return file;
}

} // namespace

File File::read(ImportContext &context, const QString &path) {
    Reader chunks = openMainChunk(path, context.read(path));
    File file{.path = path, .palette = defaultPalette()};
    SceneGraph graph;
    std::optional<glm::ivec3> size;
    constexpr size_t chunkHeaderSize = 12;
    while (chunks.left() >= chunkHeaderSize) {
        auto [id, content, childrenSize] = chunks.chunk();
        chunks.bytes(childrenSize);
        if (id == "SIZE") {
            size = readSize(content);
        } else if (id == "XYZI") {
            if (!size)
                throw content.fault("has no SIZE chunk before it");
            file.models.push_back(readModel(context, content, *size));
            size.reset();
        } else if (id == "RGBA") {
            readPalette(content, file.palette);
        } else if (id == "MATL") {
            const int index = content.integer();
            file.materials[index] = content.dictionary();
        } else {
            graph.read(id, content);
        }
    }
    if (file.models.empty())
        throw chunks.fault("holds no model");
    file.hasSceneGraph = !graph.empty();
    if (file.hasSceneGraph) {
        file.placements = graph.placements(file.models.size());
        file.layers = graph.layerNames();
        if (file.placements.empty())
            context.warn({path}, "all of the file's models are hidden");
    }
    return file;
}

VoxelGrid Model::grid() const {
    std::vector<uchar> cells(size_t(size.x) * size.y * size.z);
    forEachVoxel(*this, [&](glm::ivec3 at, uchar index) { cells[(at.z * size.y + at.y) * size.x + at.x] = index; });
    return {{}, size, Bytes::fromVector(std::move(cells))};
}

VoxelGrid File::mergedGrid() const {
    if (!hasSceneGraph)
        return models.front().grid();
    Bounds box;
    size_t voxelCount = 0;
    for (const Placement &placement : placements) {
        const Model &model = models[placement.model];
        box.add(Bounds{-model.middle(), model.size - model.middle()}.transformed(placement.matrix));
        voxelCount += model.voxels.size() / 4;
    }
    if (box.empty())
        return {};
    const glm::dvec3 extent = box.max - box.min;
    const glm::dvec3 sides = glm::max(extent, 1.0);
    if (sides.x * sides.y * sides.z > maxMergedCells || voxelCount > maxMergedCells)
        throw InputError{{path}, QString("its models span more than the limit of %1 cells").arg(maxMergedCells)};

    const glm::ivec3 size(extent);
    const glm::dvec3 strides(1, extent.x, extent.x * extent.y);
    std::vector<uchar> cells(size_t(size.x) * size.y * size.z);
    for (const Placement &placement : placements) {
        const Model &model = models[placement.model];
        const glm::dvec3 firstCenter = placement.matrix * glm::dvec4(0.5 - glm::dvec3(model.middle()), 1);
        const auto first = ptrdiff_t(glm::dot(glm::floor(firstCenter - box.min), strides));
        const glm::i64vec3 steps(strides * glm::dmat3(placement.matrix));
        forEachVoxel(model, [&](glm::ivec3 at, uchar index) {
            cells[first + at.x * steps.x + at.y * steps.y + at.z * steps.z] = index;
        });
    }
    return {{}, size, Bytes::fromVector(std::move(cells))};
}

int File::addPalette(Asset &asset) const {
    const QString name = QFileInfo(path).completeBaseName() + " palette";
    asset.images.push_back({.name = name, .place = {path}, .pixels = palette});
    asset.textures.push_back(
        {name,
         int(asset.images.size()) - 1,
         {Filter::Nearest, Filter::Nearest, MipFilter::None, Wrap::ClampToEdge, Wrap::ClampToEdge}});
    return int(asset.textures.size()) - 1;
}

} // namespace Vitrine::Vox
