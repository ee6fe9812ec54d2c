// A material's values and textures, named as in Vitrine/PbrModel.h. The program defines each value's name as its place
// in the array. It declares the textures that are in use in TEXTURE_UNIFORMS, and defines <name>Uv as the
// coordinates of each.

#include "fragment.glsl"

uniform vec4 materialValues[VALUE_COUNT];

TEXTURE_UNIFORMS

#ifdef MAY_SUPERSAMPLE
// The mipmap level follows the pixel, so that a texture looks as it does with multisampling.
uniform float texelsInPixel;
#define READ(name, uv) texture(name, uv, texelsInPixel - 1.0)
#else
#define READ(name, uv) texture(name, uv)
#endif

#ifndef OWN_SURFACE
#define alphaCutoff materialValues[0].x

vec4 readBaseColor() {
#ifdef SPECULAR_GLOSSINESS
    vec4 color = diffuseFactor;
#else
    vec4 color = baseColorFactor;
#endif
#ifdef baseColorTextureUv
    color *= READ(baseColorTexture, baseColorTextureUv);
#endif
#ifdef diffuseTextureUv
    color *= READ(diffuseTexture, diffuseTextureUv);
#endif
#ifdef HAS_COLOR
    color *= vertexTint;
#endif
    return color;
}
#endif
