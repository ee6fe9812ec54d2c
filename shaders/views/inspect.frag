#version 300 es

// The views of geometry alone, as display values. The define VIEW names one of the functions.

#include "../pbr/fragment.glsl"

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
vec3 showEdgesOnFaces() {
    vec3 right = dFdx(cornerWeights);
    vec3 up = dFdy(cornerWeights);
    vec3 pixels = cornerWeights / max(sqrt(right * right + up * up) * texelsInPixel, 1e-12);
    return mix(showEdges(), showFaces(), clamp(smallest(pixels), 0.0, 1.0));
}
#endif

// Normals are shown as they are stored, so that one that points the wrong way stands out.
vec3 showNormals() {
    return frontNormal(towardsEye()) * 0.5 + 0.5;
}

vec3 showTexCoords() {
    return vec3(texCoord - max(ceil(texCoord) - 1.0, floor(min(texCoord, 0.0))), 0.0);
}

// Sixteen squares across the texture, tinted by their place in it, and averaged over the pixel.
vec3 showChecker() {
    vec2 place = texCoord * 16.0;
    vec2 width = max(fwidth(place), 1e-4);
    vec2 stripes = 2.0 * (abs(fract((place - 0.5 * width) * 0.5) - 0.5) - abs(fract((place + 0.5 * width) * 0.5) - 0.5))
                   / width;
    vec3 tint = mix(vec3(1.0), vec3(showTexCoords().xy, 0.6), 0.45);
    return tint * (0.65 + 0.3 * stripes.x * stripes.y) * relief();
}

void main() {
    fragColor = vec4(VIEW(), 1.0);
}
