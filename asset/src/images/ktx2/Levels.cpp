#include "File.h"

#include <Asset/ImageKinds.h>
#include <Asset/StoredLevels.h>

namespace Vitrine {
namespace {

template <typename Read>
std::function<Bytes(int)> levelReader(std::shared_ptr<const Ktx2::File> file, Read read) {
    return [file = std::move(file), read](int level) {
        try {
            return std::invoke(read, *file, level);
        } catch (const DecodingError &) {
            return Bytes();
        }
    };
}

Bytes rgbaOf(const Ktx2::File &file, int level) {
    const auto image = std::make_shared<const QImage>(file.pixels(level));
    return {reinterpret_cast<const char *>(image->constBits()), size_t(image->sizeInBytes()), image};
}

} // namespace

void checkKtx2Header(const Bytes &encoded) {
    std::ignore = Ktx2::File(encoded);
}

DecodedImage decodeKtx2(const Bytes &encoded) {
    const Ktx2::File file(encoded);
    // The smaller levels go to the device too, and there it would be too late to tell of a damaged one.
    for (int level = file.levelCount() - 1; level > 0; --level)
        std::ignore = file.pixels(level);
    return fitted(file.pixels(0));
}

std::optional<StoredLevels> StoredLevels::of(const Bytes &encoded) {
    if (imageKindOf(encoded) != ImageKind::Ktx2)
        return std::nullopt;
    try {
        const auto file = std::make_shared<const Ktx2::File>(encoded);
        return StoredLevels{file->sizeOf(0), file->levelCount(), file->hasAlpha(), levelReader(file, rgbaOf),
                            file->fitsEtc2() ? levelReader(file, &Ktx2::File::etc2) : nullptr};
    } catch (const DecodingError &) {
        return std::nullopt;
    }
}

} // namespace Vitrine
