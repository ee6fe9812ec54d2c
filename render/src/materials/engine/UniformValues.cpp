#include "UniformValues.h"

#include "ShaderRewrite.h"
#include "device/Device.h"

#include <QRegularExpression>

namespace Vitrine {
namespace {

using Scalar = Value::Scalar;

/// More than any driver has room for.
constexpr int maxArrayElements = 1 << 16;

struct NumberType {
    Scalar scalar = Scalar::Float;
    bool isUnsigned = false;
    int columns = 1;
    int rows = 1;

    [[nodiscard]] bool holds(double number) const {
        if (scalar != Scalar::Int)
            return true;
        return number == std::trunc(number) && number >= (isUnsigned ? 0 : INT_MIN) &&
               number <= (isUnsigned ? double(UINT_MAX) : double(INT_MAX));
    }

    /// Qt3D copies the bits as they are.
    [[nodiscard]] QVariant stored(double number) const {
        if (scalar == Scalar::Float)
            return float(number);
        return scalar == Scalar::Bool ? int(number != 0) : int(qint64(number));
    }
};

/// Empty for what Qt3D cannot upload as numbers: samplers and doubles.
std::optional<NumberType> numberType(const QString &name) {
    const auto digit = [&](qsizetype index) { return name[index].digitValue(); };
    if (name.startsWith("mat"))
        return NumberType{.columns = digit(3), .rows = digit(name.size() - 1)};
    if (name.startsWith('d') || name.contains("sampler") || name.contains("image"))
        return {};
    const bool isInteger = name.startsWith('i') || name.startsWith('u');
    return NumberType{isInteger ? Scalar::Int : (name.startsWith('b') ? Scalar::Bool : Scalar::Float),
                      name.startsWith('u'), 1, name.contains("vec") ? digit(name.size() - 1) : 1};
}

/// Matrices as translateForEs() declares them.
QVariantList squared(const QVariantList &numbers, const NumberType &type) {
    const qsizetype side = std::max(type.columns, type.rows);
    const qsizetype size = qsizetype(type.columns) * type.rows;
    QVariantList square(numbers.size() / size * side * side, 0.0F);
    for (qsizetype index = 0; index < numbers.size(); ++index)
        square[(index / size * side + index % size / type.rows) * side + index % type.rows] = numbers[index];
    return square;
}

struct Element {
    const GlslVariable *uniform = nullptr;
    qint64 index = 0;
};

Element findElement(const GlslReflection &reflection, const QString &name) {
    if (const GlslVariable *whole = reflection.uniform(name))
        return {whole};
    static const QRegularExpression indexed(R"(^(.+)\[(\d{1,10})\]$)");
    const auto match = indexed.match(name);
    const GlslVariable *array = reflection.uniform(match.captured(1));
    return array && array->arraySize > 0 ? Element{array, match.captured(2).toLongLong()} : Element{};
}

} // namespace

UniformValues::Outcome UniformValues::set(const QString &name, const Value &value) {
    const auto [uniform, index] = findElement(m_shader.reflection, name);
    if (!uniform)
        return {Fit::Refused, whyUnknown(name)};
    const auto refuse = [&](const QString &why) {
        return Outcome{Fit::Refused, QString("uniform \"%1\" is left unset: %2").arg(name, why)};
    };
    const std::optional<NumberType> type = numberType(uniform->type);
    // Naming a sampler's texture unit is harmless: units are handed out anew.
    if (uniform->type.contains("sampler") && value.glslType() == "int")
        return {};
    if (!type)
        return refuse("a material cannot set the type " + uniform->type);
    if (const int size = std::min(uniform->arraySize, maxArrayElements); index > 0 && index >= size)
        return refuse(QString("the array's last index is %1").arg(size - 1));
    const QString mismatch =
        QString("the value is %1, but the shader declares %2").arg(value.glslType(), uniform->type);
    if (value.columns != type->columns || value.rows() != type->rows)
        return refuse(mismatch +
                      (uniform->arraySize > 0 ? "[]; set each element, as \"" + uniform->name + "[0]\"" : ""));
    for (const double number : value.numbers) {
        if (!type->holds(number))
            return refuse(QString("%1 cannot hold %2").arg(uniform->type).arg(number, 0, 'g', 10));
    }

    QVariantList &numbers = m_numbers[uniform];
    const qsizetype first = index * value.numbers.size();
    while (numbers.size() < first + value.numbers.size())
        numbers << type->stored(0);
    for (qsizetype i = 0; i < value.numbers.size(); ++i)
        numbers[first + i] = type->stored(value.numbers[i]);
    if (type->scalar == Scalar::Bool || (type->scalar == Scalar::Float) == (value.scalar == Scalar::Float))
        return {};
    return {Fit::Converted, QString("uniform \"%1\": %2").arg(name, mismatch)};
}

void UniformValues::offer(const QString &name, const Value &value) {
    if (m_shader.reflection.uniform(name))
        set(name, value);
}

QString UniformValues::whyUnknown(const QString &name) const {
    for (const GlslBlock &block : m_shader.reflection.blocks) {
        if (std::ranges::find(block.members, name, &GlslVariable::name) != block.members.end())
            return QString(R"(uniform "%1" is left unset: it is in the block "%2")").arg(name, block.name);
    }
    QStringList declared;
    for (const GlslVariable &uniform : m_shader.reflection.uniforms)
        declared << uniform.name;
    return "the shader has no uniform \"" + name + '"' + didYouMean(name, declared);
}

QStringList UniformValues::names() const {
    QStringList result;
    for (const auto &[uniform, numbers] : m_numbers)
        result << uniform->name;
    return result;
}

std::map<QString, QVariant> UniformValues::parameters() const {
    std::map<QString, QVariant> result;
    for (const auto &[uniform, numbers] : m_numbers) {
        const bool isWidened = Device::get().es && uniform->type.startsWith("mat");
        result[parameterName(*uniform)] = isWidened ? squared(numbers, *numberType(uniform->type)) : numbers;
    }
    return result;
}

Diagnostics UniformValues::unsetMatrices(const QStringList &supplied, const QString &hint) const {
    Diagnostics warnings;
    for (const GlslVariable &uniform : m_shader.reflection.uniforms) {
        if (!uniform.used || !uniform.type.startsWith("mat") || m_numbers.contains(&uniform) ||
            supplied.contains(uniform.name) || uniform.name != rootName(uniform.name) ||
            m_shader.initialized.contains(uniform.name))
            continue;
        warnings.push_back({Severity::Warning, m_shader.placeOf(uniform.name),
                            QString("nothing sets the matrix \"%1\", so it is zero; %2").arg(uniform.name, hint)});
    }
    return warnings;
}

QString parameterName(const GlslVariable &uniform) {
    return rewrittenName(uniform.name) + (uniform.arraySize > 0 ? "[0]" : "");
}

} // namespace Vitrine
