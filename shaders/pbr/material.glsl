// A material's values and textures, named as in Vitrine/PbrModel.h. The program defines each value's name as its place
// in the array. For each texture in use, it defines <name>Set as its set of coordinates, and <name>Moves as whether it
// has a transform.

#include "fragment.glsl"

uniform vec4 materialValues[VALUE_COUNT];

#define DECLARE_TEXTURE(name) uniform sampler2D name; uniform mat3 name##Transform;
DECLARE_TEXTURE(baseColorTexture)
DECLARE_TEXTURE(metallicRoughnessTexture)
DECLARE_TEXTURE(normalTexture)
DECLARE_TEXTURE(occlusionTexture)
DECLARE_TEXTURE(emissiveTexture)
DECLARE_TEXTURE(specularTexture)
DECLARE_TEXTURE(specularColorTexture)
DECLARE_TEXTURE(clearcoatTexture)
DECLARE_TEXTURE(clearcoatRoughnessTexture)
DECLARE_TEXTURE(clearcoatNormalTexture)
DECLARE_TEXTURE(sheenColorTexture)
DECLARE_TEXTURE(sheenRoughnessTexture)
DECLARE_TEXTURE(transmissionTexture)
DECLARE_TEXTURE(thicknessTexture)
DECLARE_TEXTURE(iridescenceTexture)
DECLARE_TEXTURE(iridescenceThicknessTexture)
DECLARE_TEXTURE(anisotropyTexture)
DECLARE_TEXTURE(diffuseTexture)
DECLARE_TEXTURE(specularGlossinessTexture)

vec2 coordinates(int set, bool moves, mat3 transform) {
    vec2 uv = set == 0 ? texCoord : set == 1 ? texCoord1 : set == 2 ? texCoord2 : texCoord3;
    return moves ? (transform * vec3(uv, 1.0)).xy : uv;
}

#define COORDINATES(name) coordinates(name##Set, name##Moves, name##Transform)
#define READ(name) texture(name, coordinates(name##Set, name##Moves, name##Transform))

vec4 readBaseColor() {
#ifdef SPECULAR_GLOSSINESS
    vec4 color = diffuseFactor;
#else
    vec4 color = baseColorFactor;
#endif
#ifdef baseColorTextureSet
    color *= READ(baseColorTexture);
#endif
#ifdef diffuseTextureSet
    color *= READ(diffuseTexture);
#endif
#ifdef HAS_COLOR
    color *= vertexTint;
#endif
    return color;
}
