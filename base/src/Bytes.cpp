#include <Vitrine/Bytes.h>

#include <algorithm>

namespace Vitrine {

Bytes::Bytes(QByteArray data) {
    const auto owner = std::make_shared<const QByteArray>(std::move(data));
    m_data = owner->constData();
    m_size = size_t(owner->size());
    m_owner = owner;
}

Bytes Bytes::slice(size_t offset, size_t size) const {
    offset = std::min(offset, m_size);
    return {m_data + offset, std::min(size, m_size - offset), m_owner};
}

} // namespace Vitrine
