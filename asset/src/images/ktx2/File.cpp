#include "File.h"

#include <zlib.h>
#include <zstd.h>

#include <bit>

namespace Vitrine::Ktx2 {
namespace {

enum Header : size_t {
    VulkanFormat = 12,
    PixelWidth = 20,
    PixelHeight = 24,
    PixelDepth = 28,
    LayerCount = 32,
    FaceCount = 36,
    LevelCount = 40,
    Supercompression = 44,
    DescriptorOffset = 48,
    GlobalDataRange = 64,
    LevelIndex = 80,
    LevelEntrySize = 24,
};
enum Descriptor : size_t { BlockSize = 10, ColorModel = 12, FirstChannel = 31, SizeWithOneSample = 40 };
enum GlobalData : size_t { ImageList = 20, ImageEntrySize = 20, FirstSlice = 4, SecondSlice = 12 };

} // namespace

File::File(Bytes encoded) : m_file(std::move(encoded)), m_scheme(Scheme(numberAt<quint32>(m_file, Supercompression))) {
    readShape();
    readFormat();
    if (m_scheme > Scheme::Zlib || (m_scheme == Scheme::BasisLz) != m_codebook.has_value())
        throw DecodingError{QString("its supercompression scheme %1 is not read").arg(quint32(m_scheme)), true};
}

Bytes File::rangeAt(size_t offset) const {
    const auto length = numberAt<quint64>(m_file, offset + 8);
    Bytes range = m_file.slice(numberAt<quint64>(m_file, offset), length);
    if (range.size() != length)
        throw DecodingError{cutShort};
    return range;
}

void File::readShape() {
    m_size = {numberAt<qint32>(m_file, PixelWidth), std::max(numberAt<qint32>(m_file, PixelHeight), 1)};
    if (m_size.isEmpty())
        throw DecodingError{damagedHeader};
    checkFitsInMemory(m_size);
    for (const size_t count : {PixelDepth, LayerCount, FaceCount}) {
        if (numberAt<quint32>(m_file, count) > 1)
            throw DecodingError{"it is a cube map, an array or a volume, and not one flat image", true};
    }
    const size_t levels = std::max(numberAt<quint32>(m_file, LevelCount), 1U);
    if (levels > size_t(std::bit_width(unsigned(std::max(m_size.width(), m_size.height())))))
        throw DecodingError{damagedHeader};
    for (size_t level = 0; level < levels; ++level)
        m_levels.push_back(rangeAt(LevelIndex + level * LevelEntrySize));
}

void File::readFormat() {
    // Vulkan's UNORM formats. Each has its SRGB one six further on.
    struct Plain {
        quint32 format;
        size_t size;
        const char *channels;
    };
    constexpr std::array<Plain, 6> known{
        {{9, 1, "r001"}, {16, 2, "rg01"}, {23, 3, "rgb1"}, {30, 3, "bgr1"}, {37, 4, "rgba"}, {44, 4, "bgra"}}};
    const auto format = numberAt<quint32>(m_file, VulkanFormat);
    if (format == 0)
        return readBasisFormat();
    const auto *const plain =
        std::ranges::find_if(known, [&](const Plain &one) { return format == one.format || format == one.format + 6; });
    if (plain == known.end())
        throw DecodingError{
            QString("it has Vulkan's format %1, and of KTX2 files only ETC1S, UASTC and plain 8-bit texels are read")
                .arg(format),
            true};
    m_plainTexelSize = plain->size;
    m_channels = plain->channels;
}

void File::readBasisFormat() {
    constexpr int etc1sModel = 163;
    constexpr int uastcModel = 166;
    const Bytes descriptor = m_file.slice(numberAt<quint32>(m_file, DescriptorOffset), m_file.size());
    const int model = numberAt<quint8>(descriptor, ColorModel);
    const int channel = numberAt<quint8>(descriptor, FirstChannel) & 0xF;
    if (model == uastcModel) {
        constexpr std::array byChannel{"rgb1", "rgb1", "rgb1", "rgba", "r001", "ra01", "rg01"};
        m_channels = channel < std::ssize(byChannel) ? byChannel[channel] : "rgba";
        return;
    }
    if (model != etc1sModel)
        throw DecodingError{QString("its colour model is %1, which is neither ETC1S nor UASTC").arg(model), true};
    constexpr int redChannel = 3;
    const bool twoSlices = numberAt<quint16>(descriptor, BlockSize) > SizeWithOneSample;
    m_channels = channel == redChannel ? (twoSlices ? "ra01" : "r001") : (twoSlices ? "rgba" : "rgb1");
    m_globalData = rangeAt(GlobalDataRange);
    m_codebook.emplace(m_globalData, m_globalData.slice(ImageList + m_levels.size() * ImageEntrySize, m_file.size()));
}

QSize File::sizeOf(int level) const {
    return {std::max(m_size.width() >> level, 1), std::max(m_size.height() >> level, 1)};
}

Bytes File::unpacked(int level, size_t size) const {
    const Bytes &stored = m_levels[level];
    if (m_scheme == Scheme::None) {
        if (stored.size() < size)
            throw DecodingError{cutShort};
        return stored;
    }
    const std::shared_ptr<char[]> bytes = std::make_unique_for_overwrite<char[]>(size);
    uLongf written = size;
    if (m_scheme == Scheme::Zstandard)
        written = ZSTD_decompress(bytes.get(), size, stored.data(), stored.size());
    else if (uncompress(reinterpret_cast<Bytef *>(bytes.get()), &written,
                        reinterpret_cast<const Bytef *>(stored.data()), stored.size()) != Z_OK)
        written = 0;
    if (written != size)
        throw DecodingError{damagedData};
    return {bytes.get(), size, bytes};
}

std::vector<Etc1sBlock> File::slice(int level, bool second) const {
    if (second && m_channels.find('a') == m_channels.npos)
        return {};
    const size_t range = ImageList + level * ImageEntrySize + (second ? SecondSlice : FirstSlice);
    return m_codebook->decodeSlice(
        m_levels[level].slice(numberAt<quint32>(m_globalData, range), numberAt<quint32>(m_globalData, range + 4)),
        sizeOf(level));
}

glm::u8vec4 File::swizzled(const glm::u8vec4 &texel) const {
    if (m_channels.starts_with("rgb"))
        return {glm::u8vec3(texel), hasAlpha() ? texel.a : 255};
    const std::array<uint8_t, 6> sources{texel.r, texel.g, texel.b, texel.a, 0, 255};
    const auto pick = [&](int channel) { return sources[std::string_view("rgba01").find(m_channels[channel])]; };
    return {pick(0), pick(1), pick(2), pick(3)};
}

QImage File::pixels(int level) const {
    const QSize size = sizeOf(level);
    const size_t count = size_t(size.width()) * size.height();
    QImage image;
    if (m_codebook) {
        const std::vector<Etc1sBlock> colors = slice(level, false);
        const std::vector<Etc1sBlock> alpha = slice(level, true);
        image = imageOfBlocks(size, hasAlpha(), [&](size_t index) {
            const Etc1sBlock &second = (alpha.empty() ? colors : alpha)[index];
            const std::array<glm::u8vec3, 4> palette = colors[index].endpoint.colors();
            const std::array<glm::u8vec3, 4> alphas = second.endpoint.colors();
            BlockTexels texels;
            for (int texel = 0; texel < 16; ++texel)
                texels[texel] = {palette[subsetOf(colors[index].selectors, texel)],
                                 alphas[subsetOf(second.selectors, texel)].g};
            return texels;
        });
    } else if (m_plainTexelSize == 0) {
        const Bytes blocks = unpacked(level, 16 * blockCount(size));
        image =
            imageOfBlocks(size, hasAlpha(), [&](size_t index) { return decodeUastcBlock(blocks.data() + 16 * index); });
    } else {
        const Bytes texels = unpacked(level, count * m_plainTexelSize);
        image = allocateImage(size, eightBitFormat(hasAlpha()));
        uchar *const out = image.bits();
        for (size_t texel = 0; texel < count; ++texel) {
            std::fill_n(out + 4 * texel, 4, 0);
            std::copy_n(texels.data() + texel * m_plainTexelSize, m_plainTexelSize, out + 4 * texel);
        }
    }
    for (glm::u8vec4 &texel : std::span(reinterpret_cast<glm::u8vec4 *>(image.bits()), count))
        texel = swizzled(texel);
    return image;
}

Bytes File::etc2(int level) const {
    return toEtc2(slice(level, false), slice(level, true));
}

} // namespace Vitrine::Ktx2
