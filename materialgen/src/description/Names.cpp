#include <MaterialGen/Names.h>

#include <QSet>

#include <algorithm>

namespace Vitrine {
namespace {

using Words = QSet<QString>;

Words wordsOf(const char *text) {
    const QStringList words = QString::fromLatin1(text).split(' ', Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

const Words &cppWords() {
    static const Words words =
        wordsOf("alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t "
                "class compl concept const consteval constexpr constinit const_cast continue co_await co_return "
                "co_yield decltype default delete do double dynamic_cast else enum explicit export extern false float "
                "for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or "
                "or_eq private protected public register reinterpret_cast requires return short signed sizeof static "
                "static_assert static_cast struct switch template this thread_local throw true try typedef typeid "
                "typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq");
    return words;
}

const Words &macros() {
    static const Words words = wordsOf(
        "alloca assert emit errno foreach forever i386 linux offsetof qApp qCritical qDebug qFatal qGuiApp qInfo "
        "qPrintable qWarning setjmp signals slots stderr stdin stdout unix va_arg va_copy va_end va_start");
    return words;
}

const Words &qmlWords() {
    static const Words words = wordsOf("arguments as await component debugger destroy eval extends finally function id "
                                       "implements import in instanceof interface let null on package pragma property "
                                       "readonly required signal super toString undefined var with yield");
    return words;
}

const Words &glslWords() {
    static const Words words = wordsOf(
        "active atomic_uint attribute buffer cast centroid coherent common discard external filter fixed flat half "
        "highp inout input invariant layout lowp mediump noinline noperspective out output partition patch precise "
        "precision resource restrict sample shared smooth subroutine superp uint uniform varying writeonly");
    return words;
}

const Words &baseMembers() {
    static const Words words = wordsOf(
        "addedToEntity alphaCutoff alphaCutoffChanged anyPropertyChanged blockNotifications blockSignals childEvent "
        "childNodes children clearPropertyTracking clearPropertyTrackings connect connectNotify customEvent d_func "
        "d_ptr data deleteLater destroyed disconnect disconnectNotify dumpObjectInfo dumpObjectTree "
        "dynamicPropertyNames enabled enabledChanged entities event eventFilter findChild findChildren inherits "
        "installEventFilter isEnabled isQuickItemType isShareable isSignalConnected isWidgetType isWindowType "
        "killTimer metaObject moveToThread nodeDestroyed notificationsBlocked objectName objectNameChanged parent "
        "parentChanged parentNode propertyReader propertyValue qt_metacall qt_metacast qt_static_metacall receivers "
        "removedFromEntity removeEventFilter sender senderSignalIndex setAlphaCutoff setEnabled setObjectName "
        "setParent setProperty setPropertyValue setShareable shaderData shareable shareableChanged signalsBlocked "
        "startTimer staticMetaObject thread timerEvent tr typedShaderData");
    return words;
}

/// A texture is a global of the shader, beside what GLSL, Qt3D, the framegraph and the default vertex shader set.
const Words &shaderGlobals() {
    static const Words words =
        wordsOf("aspectRatio envLight envLightCount exposure eyePosition gamma inverseModelMatrix inverseModelView "
                "inverseModelViewProjection inverseProjectionMatrix inverseViewMatrix inverseViewportMatrix "
                "inverseViewProjectionMatrix lightCount lights main modelMatrix modelNormalMatrix modelView "
                "modelViewNormal modelViewProjection mvp projectionMatrix properties skinningPalette texCoord "
                "texCoord1 texture texture2D textureTransformMatrix time vertexColor vertexNormal vertexPosition "
                "vertexTangent vertexTexCoord vertexTexCoord1 viewMatrix viewportMatrix viewProjectionMatrix "
                "worldNormal worldPosition worldTangent displayColor groundOcclusion jointRows morphOffsets "
                "morphWeights sceneBehindGlass sceneColor sceneDepth shadowAtlas");
    return words;
}

/// With a suffix of the generated classes, these are classes of Vitrine's or Qt3D's own.
const Words &takenTypes() {
    static const Words words = wordsOf("GLTF2 GLTF2Material MetallicRoughness Q");
    return words;
}

/// `vec3`, `dmat2x4`, `isampler2DArray` and their kin.
bool isGlslTypeName(QStringView name) {
    const auto isSize = [](QChar digit) { return digit >= '2' && digit <= '4'; };
    const auto isPlainType = [&](QStringView word) {
        if (word.startsWith(u"vec") || word.startsWith(u"mat"))
            return (word.size() == 4 || (word.size() == 6 && word[4] == 'x')) && isSize(word[3]);
        if (!word.startsWith(u"sampler") && !word.startsWith(u"image"))
            return false;
        const QStringView shape = word.sliced(word[0] == 's' ? 7 : 5);
        return std::ranges::any_of(std::initializer_list<QStringView>{u"1D", u"2D", u"3D", u"Cube", u"Buffer"},
                                   [&](QStringView known) { return shape.startsWith(known); });
    };
    return isPlainType(name) || (QStringView(u"bdfhiu").contains(name[0]) && isPlainType(name.sliced(1)));
}

QString faultInIdentifier(const QString &name) {
    constexpr int maxLength = 100; // A type is part of file names.
    if (name.size() > maxLength)
        return QString("the name is longer than the limit of %1 characters").arg(maxLength);
    if (!isIdentifier(name))
        return QString("\"%1\" is no identifier; use ASCII letters, digits and underscores, and a letter first")
            .arg(name);
    if (name.contains("__"))
        return QString("\"%1\" has two underscores in a row, which C++ and GLSL reserve").arg(name);
    if (cppWords().contains(name))
        return QString("\"%1\" is a C++ keyword").arg(name);
    if (macros().contains(name))
        return QString("\"%1\" is a macro of C++ or Qt").arg(name);
    return {};
}

/// Two different names can need the same member only if one of them does.
bool looksLikeMember(QStringView name) {
    return name.startsWith(u"set") || name.endsWith(u"Changed");
}

QStringList membersFor(const QString &property) {
    return {property, setterName(property), property + "Changed"};
}

} // namespace

bool isIdentifier(const QString &name) {
    const auto isPart = [](QChar letter) {
        return letter.unicode() < 128 && (letter.isLetterOrNumber() || letter == '_');
    };
    return !name.isEmpty() && !name[0].isDigit() && std::ranges::all_of(name, isPart);
}

QString setterName(const QString &property) {
    return "set" + property.first(1).toUpper() + property.sliced(1);
}

QString faultInFunctionName(const QString &name) {
    return faultInIdentifier(name);
}

QString faultInTypeName(const QString &name) {
    if (QString fault = faultInIdentifier(name); !fault.isEmpty())
        return fault;
    if (!name[0].isUpper())
        return QString("\"%1\" must start with a capital letter, as QML types do").arg(name);
    if (takenTypes().contains(name))
        return QString("the classes for \"%1\" would have the names of Vitrine's or Qt's own").arg(name);
    return {};
}

QString faultInPropertyName(const MaterialProperty &property, const std::vector<MaterialProperty> &earlier) {
    const QString &name = property.name;
    if (QString fault = faultInIdentifier(name); !fault.isEmpty())
        return fault;
    if (!name[0].isLower())
        return QString("\"%1\" must start with a small letter, as QML properties do").arg(name);
    if (qmlWords().contains(name))
        return QString("\"%1\" is reserved in QML").arg(name);
    if (name.size() > 2 && name.startsWith("on") && name[2].isUpper())
        return QString("QML would take \"%1\" for a signal handler").arg(name);
    if (glslWords().contains(name) || isGlslTypeName(name) || name.startsWith("gl_"))
        return QString("\"%1\" is reserved in GLSL").arg(name);
    if (name.startsWith("m_"))
        return QString("\"%1\" starts with m_, as the data members of the generated classes do").arg(name);
    if (property.type == MaterialProperty::Type::Texture2D &&
        (shaderGlobals().contains(name) || name.startsWith("vitrine")))
        return QString("a texture cannot be called \"%1\": shaders already get something of that name").arg(name);

    const QStringList members = membersFor(name);
    for (const QString &member : members) {
        if (baseMembers().contains(member))
            return QString("\"%1\" collides with the member \"%2\" of the base classes").arg(name, member);
    }
    for (const MaterialProperty &other : earlier) {
        if (other.name == name)
            return QString("the property \"%1\" is already defined on line %2").arg(name).arg(other.place.line);
        if (!looksLikeMember(name) && !looksLikeMember(other.name))
            continue;
        for (const QString &member : membersFor(other.name)) {
            if (members.contains(member))
                return QString("\"%1\" collides with the property \"%2\": both need a member \"%3\"")
                    .arg(name, other.name, member);
        }
    }
    return {};
}

} // namespace Vitrine
