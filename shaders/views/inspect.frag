#version 300 es

// The views of geometry alone, as display values. The define VIEW names one of the functions, or MARK one of those
// that draw over a picture.

#include "../pbr/fragment.glsl"

uniform int shownUvSet;
uniform float texelsInUvSquare;
uniform float wantedTexelDensity;

out vec4 fragColor;

// From a lamp at the eye, so that shapes can be read.
float relief() {
#ifdef TRIANGLES
    return 0.55 + 0.45 * abs(dot(frontNormal(towardsEye()), towardsEye()));
#else
    return 1.0;
#endif
}

vec3 showFaces() {
    return vec3(0.27, 0.29, 0.32) * relief();
}

vec3 showEdges() {
    return vec3(0.9);
}

#ifdef CORNERS
in vec3 cornerWeights;
uniform float texelsInPixel;

// A line is one pixel wide, and each of its two faces draws half of it.
float edgeCover() {
    vec3 right = dFdx(cornerWeights);
    vec3 up = dFdy(cornerWeights);
    vec3 pixels = cornerWeights / max(sqrt(right * right + up * up) * texelsInPixel, 1e-12);
    return 1.0 - clamp(smallest(pixels), 0.0, 1.0);
}
#else
float edgeCover() {
    return 1.0;
}
#endif

vec3 showEdgesOnFaces() {
    return mix(showFaces(), showEdges(), edgeCover());
}

vec4 showEdgesOver() {
    return vec4(0.1, 0.75, 0.85, edgeCover());
}

vec4 showNormalLines() {
    return vec4(0.9, 0.3, 0.8, 1.0);
}

vec3 showFaceOrientation() {
    return (gl_FrontFacing ? vec3(0.3, 0.45, 0.95) : vec3(0.95, 0.2, 0.2)) * relief();
}

// Blue, cyan, green, yellow and red, over six doublings. Grey has no texture, or no area in it.
vec3 showTexelDensity() {
    float texels = sqrt(texelsInUvSquare * abs(determinant(mat2(dFdx(texCoord), dFdy(texCoord)))));
    float units = sqrt(length(cross(dFdx(worldPosition), dFdy(worldPosition))));
    float steps = log2(max(texels, 1e-30) / max(units * wantedTexelDensity, 1e-30)) / 1.5;
    vec3 ramp = clamp(vec3(steps, 2.0 - abs(steps), -steps), 0.0, 1.0);
    return (texels > 0.0 ? mix(vec3(0.15), vec3(0.9), ramp) : vec3(0.5)) * relief();
}

// Normals are shown as they are stored, so that one that points the wrong way stands out.
vec3 showNormals() {
    return frontNormal(towardsEye()) * 0.5 + 0.5;
}

vec2 shownUv() {
    return shownUvSet == 1 ? texCoord1 : shownUvSet == 2 ? texCoord2 : shownUvSet == 3 ? texCoord3 : texCoord;
}

vec3 showTexCoords() {
    vec2 uv = shownUv();
    return vec3(uv - max(ceil(uv) - 1.0, floor(min(uv, 0.0))), 0.0);
}

// Sixteen squares across the texture, tinted by their place in it, and averaged over the pixel.
vec3 showChecker() {
    vec2 place = shownUv() * 16.0;
    vec2 width = max(fwidth(place), 1e-4);
    vec2 stripes = 2.0 * (abs(fract((place - 0.5 * width) * 0.5) - 0.5) - abs(fract((place + 0.5 * width) * 0.5) - 0.5))
                   / width;
    vec3 tint = mix(vec3(1.0), vec3(showTexCoords().xy, 0.6), 0.45);
    return tint * (0.65 + 0.3 * stripes.x * stripes.y) * relief();
}

void main() {
#ifdef MARK
    vec4 mark = MARK();
    fragColor = vec4(fromDisplay(mark.rgb), mark.a);
#else
    fragColor = vec4(VIEW(), 1.0);
#endif
}
