#include "JsonText.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <charconv>

namespace Vitrine::Writing {

QByteArray stringText(const QString &text) {
    const QByteArray utf8 = text.toUtf8();
    rapidjson::StringBuffer buffer;
    rapidjson::Writer(buffer).String(utf8.constData(), rapidjson::SizeType(utf8.size()));
    return {buffer.GetString(), qsizetype(buffer.GetSize())};
}

QByteArray floatText(float number) {
    std::array<char, 32> buffer{};
    const char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr;
    QByteArray text(buffer.data(), end - buffer.data());
    if (!text.contains('.') && !text.contains('e'))
        text += ".0";
    return text;
}

QByteArray listText(const QByteArrayList &items) {
    return '[' + items.join(", ") + ']';
}

QByteArrayList numberTexts(const Value &value) {
    const auto isWhole = [](double number) { return number == std::trunc(number) && std::abs(number) <= UINT32_MAX; };
    const bool integers = value.scalar == Value::Scalar::Int && std::ranges::all_of(value.numbers, isWhole);
    QByteArrayList texts;
    for (const double number : value.numbers) {
        if (value.scalar == Value::Scalar::Bool)
            texts << (number != 0 ? "true" : "false");
        else
            texts << (integers ? QByteArray::number(qint64(number)) : floatText(float(number)));
    }
    return texts;
}

QByteArray flatText(const Value &value) {
    const QByteArrayList texts = numberTexts(value);
    return texts.size() == 1 ? texts.first() : listText(texts);
}

QByteArray uniformText(const Value &value) {
    if (value.columns == 1)
        return flatText(value);
    // The engine takes R lists of C numbers for a matRxC, and uploads them with transposition on.
    const QByteArrayList texts = numberTexts(value);
    QByteArrayList lists;
    for (int position = 0; position < texts.size();) {
        QByteArrayList list;
        for (; list.size() < value.rows(); ++position)
            list << texts[position % value.columns * value.rows() + position / value.columns];
        lists << listText(list);
    }
    return listText(lists);
}

} // namespace Vitrine::Writing
