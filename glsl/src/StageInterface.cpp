#include "StageInterface.h"

#include "GlslangShader.h"
#include "StageProbe.h"

#include <Glsl/GlslDeclarations.h>

#include <algorithm>

namespace Vitrine {
namespace {

using Declared = GlslDeclaration::Variable;
using StructMembers = std::vector<Declared>;

/// Keeps an array of a million structs from being listed member by member.
constexpr size_t maxVariables = 16384;

/// `mat3` for `mat3x3`.
QString shortTypeName(const QByteArray &type) {
    const bool isSquare = type.endsWith("mat2x2") || type.endsWith("mat3x3") || type.endsWith("mat4x4");
    return QString::fromLatin1(isSquare ? type.chopped(2) : type);
}

/// Empty if the declaration gives no location. The probe takes only positive numbers, hence the 1.
QByteArray locationPlusOne(const GlslDeclaration &declaration) {
    const QByteArray location = declaration.layout("location");
    return location.isEmpty() ? location : "int(" + location + ") + 1";
}

/// Replaces each `[]` whose size the compiler knows. One that stays empty is sized by the indices in use.
void askForLengths(Declared &variable, bool isGeometryInput) {
    QByteArray array = variable.name->text;
    for (QByteArray &size : variable.arraySizes) {
        if (size.isEmpty() && (variable.hasInitializer || isGeometryInput))
            size = array + ".length()";
        array += "[0]";
    }
}

class InterfaceReader {
public:
    InterfaceReader(const GlslSource &source, GlslDialect dialect)
        : m_stage(source.stage), m_tokens(tokenize(GlslangShader(source, dialect).preprocessed())),
          m_declarations(findDeclarations(m_tokens)) {
        std::erase_if(m_declarations, [](const GlslDeclaration &declaration) { return !declaration.block.isEmpty(); });
        QByteArrayList expressions;
        for (GlslDeclaration &declaration : m_declarations) {
            std::erase_if(declaration.variables, [](const Declared &one) { return one.name->text.startsWith("gl_"); });
            expressions << locationPlusOne(declaration);
            for (const Declared &member : declaration.members)
                expressions << member.arraySizes;
            for (Declared &variable : declaration.variables) {
                askForLengths(variable, m_stage == ShaderStage::Geometry && declaration.storage == "in");
                expressions << variable.arraySizes;
            }
        }
        expressions.removeAll(QByteArray());
        m_probe = probeStage(source, dialect, expressions);
    }

    StageInterface read() {
        StageInterface stage;
        for (const GlslDeclaration &declaration : m_declarations) {
            if (!declaration.structName.isEmpty())
                m_structs[declaration.structName] = &declaration.members;
            if (declaration.storage.isEmpty())
                continue;
            const bool isOutput =
                declaration.storage == "out" || (declaration.storage == "varying" && m_stage == ShaderStage::Vertex);
            auto &list = declaration.storage == "uniform" ? stage.uniforms : (isOutput ? stage.outputs : stage.inputs);
            const int location = m_probe.values.value(locationPlusOne(declaration)) - 1;
            for (const Declared &variable : declaration.variables) {
                const QByteArray &name = variable.name->text;
                flatten({.name = name, .location = location, .used = m_probe.inputsRead.contains(name)}, variable, 0,
                        list);
            }
        }
        return stage;
    }

private:
    [[nodiscard]] int arraySize(const Declared &declared, qsizetype dimension) const {
        const QByteArray &size = declared.arraySizes[dimension];
        return std::max(size.isEmpty() ? m_probe.sizes.value(declared.name->text) : m_probe.values.value(size), 1);
    }

    /// Lists what `declared` holds once it is indexed `dimension` times: values of a basic type, and arrays of them.
    void flatten(GlslVariable variable, const Declared &declared, qsizetype dimension,
                 std::vector<GlslVariable> &list) const {
        const StructMembers *members = m_structs.value(declared.type);
        const qsizetype dimensionsLeft = declared.arraySizes.size() - dimension;
        const QString name = variable.name;
        if (!members && dimensionsLeft <= 1) {
            variable.type = shortTypeName(declared.type);
            variable.arraySize = dimensionsLeft == 1 ? arraySize(declared, dimension) : 0;
            list.push_back(variable);
        } else if (dimensionsLeft > 0) {
            const int size = arraySize(declared, dimension);
            for (int index = 0; index < size && list.size() < maxVariables; ++index) {
                variable.name = name + '[' + QString::number(index) + ']';
                flatten(variable, declared, dimension + 1, list);
            }
        } else {
            for (const Declared &member : *members) {
                variable.name = name + '.' + member.name->text;
                flatten(variable, member, 0, list);
            }
        }
    }

    ShaderStage m_stage;
    GlslTokens m_tokens;
    std::vector<GlslDeclaration> m_declarations;
    QHash<QByteArray, const StructMembers *> m_structs;
    StageProbe m_probe;
};

} // namespace

StageInterface readStageInterface(const GlslSource &source, GlslDialect dialect) {
    return InterfaceReader(source, dialect).read();
}

} // namespace Vitrine
