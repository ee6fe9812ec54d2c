#include "UniformReader.h"

#include <cfloat>

namespace Vitrine::Omesh {
namespace {

class UniformReader {
public:
    UniformReader(const JsonDocument &json, QString name) : m_json(json), m_name(std::move(name)) {}

    [[nodiscard]] Value read(const JsonValue &value) const {
        if (!value.IsArray())
            return scalar(value, "a boolean, a number or an array");
        if (!value.Empty() && value[0].IsArray())
            return matrix(value);
        return vector(value);
    }

private:
    [[nodiscard]] Value scalar(const JsonValue &value, const QString &expected) const {
        if (value.IsBool())
            return value.GetBool();
        if (!value.IsNumber())
            fail(value, "expected " + expected + ", not " + kindOf(value));
        Value number = real(value);
        if (!value.IsDouble()) {
            if (!value.IsInt() && !value.IsUint())
                fail(value, "this integer does not fit in 32 bits; end it with .0 for a float");
            number.scalar = Value::Scalar::Int;
        }
        return number;
    }

    [[nodiscard]] double real(const JsonValue &value) const {
        if (!value.IsNumber())
            fail(value, "a matrix holds numbers, not " + kindOf(value));
        if (std::abs(value.GetDouble()) > FLT_MAX)
            fail(value, QString("%1 is too large for a float").arg(value.GetDouble()));
        return value.GetDouble();
    }

    [[nodiscard]] Value vector(const JsonValue &elements) const {
        checkSize(elements, "a vector has 2 to 4 elements");
        Value result = scalar(elements[0], "a boolean or a number");
        const QString firstType = result.glslType();
        for (unsigned i = 1; i < elements.Size(); ++i) {
            const Value element = scalar(elements[i], "a boolean or a number");
            if (element.scalar != result.scalar) {
                const bool numbers = elements[0].IsNumber() && elements[i].IsNumber();
                fail(elements[i], QString("the elements of a vector have one type, but this mixes %1 and %2%3")
                                      .arg(firstType, element.glslType(), numbers ? "; write 1.0 for a float 1" : ""));
            }
            result.numbers.push_back(element.numbers[0]);
        }
        return result;
    }

    /// The engine takes R rows of C numbers for a matRxC, and uploads the flat list with transposition on.
    [[nodiscard]] Value matrix(const JsonValue &rows) const {
        checkSize(rows, "a matrix has 2 to 4 rows");
        checkSize(rows[0], "a row of a matrix has 2 to 4 numbers");
        const unsigned length = rows[0].Size();
        Value result;
        result.columns = int(rows.Size());
        result.numbers.resize(rows.Size() * length);
        unsigned position = 0;
        for (const JsonValue &row : rows.GetArray()) {
            if (!row.IsArray())
                fail(row, "a row of a matrix is an array, not " + kindOf(row));
            if (row.Size() != length)
                fail(row, QString("the rows of a matrix have one length, but this has %1 numbers and the first has %2")
                              .arg(row.Size())
                              .arg(length));
            for (const JsonValue &number : row.GetArray()) {
                result.numbers[position % rows.Size() * length + position / rows.Size()] = real(number);
                ++position;
            }
        }
        return result;
    }

    void checkSize(const JsonValue &array, const QString &rule) const {
        if (array.Size() < 2 || array.Size() > 4)
            fail(array, QString("%1, but this has %2").arg(rule).arg(array.Size()));
    }

    [[noreturn]] void fail(const JsonValue &value, const QString &cause) const {
        m_json.fail(value, "uniform \"" + m_name + "\": " + cause);
    }

    const JsonDocument &m_json;
    QString m_name;
};

} // namespace

Value readUniform(const JsonDocument &json, const QString &name, const JsonValue &value) {
    return UniformReader(json, name).read(value);
}

} // namespace Vitrine::Omesh
