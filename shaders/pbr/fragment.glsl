// What core/default.vert and the camera say about a fragment.

#include "brdf.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
in vec4 worldTangent;
in vec4 vertexTint;
in vec2 texCoord;
in vec2 texCoord1;
in vec2 texCoord2;
in vec2 texCoord3;
flat in vec3 modelScale;

uniform mat4 projectionMatrix;
uniform mat4 inverseViewMatrix;

// Scaling first keeps the derivatives of a tiny model from underflowing.
vec3 directionOr(vec3 vector, vec3 fallback) {
    float size = largest(abs(vector));
    return size > 1e-30 ? normalize(vector / size) : fallback;
}

vec3 towardsEye() {
    bool orthographic = projectionMatrix[2].w == 0.0;
    vec3 backwards = normalize(inverseViewMatrix[2].xyz);
    return orthographic ? backwards : directionOr(inverseViewMatrix[3].xyz - worldPosition, backwards);
}

// On the front of the face. Where the geometry has no normals, it is flat.
vec3 frontNormal(vec3 toEye) {
    float side = gl_FrontFacing ? 1.0 : -1.0;
#ifdef HAS_NORMAL
    return directionOr(worldNormal, toEye * side);
#else
    vec3 right = directionOr(dFdx(worldPosition), vec3(0.0));
    vec3 up = directionOr(dFdy(worldPosition), vec3(0.0));
    vec3 normal = directionOr(cross(right, up), toEye);
    return normal * (dot(normal, toEye) < 0.0 ? -side : side);
#endif
}
