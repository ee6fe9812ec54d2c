// What the shipped materials share.

uniform vec3 eyePosition;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;

in vec3 worldPosition;
in vec3 worldNormal;

out vec4 fragColor;

// Textures arrive as stored, and shaders work in linear light.
vec4 decoded(vec4 srgb) {
    vec3 curved = pow((srgb.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(mix(srgb.rgb / 12.92, curved, step(0.04045, srgb.rgb)), srgb.a);
}

// Both are in view space, where +Z points at the viewer.
vec3 surfaceNormal() {
    return normalize(mat3(viewMatrix) * (gl_FrontFacing ? worldNormal : -worldNormal));
}

vec3 towardsEye() {
    bool orthographic = projectionMatrix[3][3] == 1.0;
    return orthographic ? vec3(0.0, 0.0, 1.0) : normalize(mat3(viewMatrix) * (eyePosition - worldPosition));
}

// 1 where the surface faces the viewer, 0 at its silhouette.
float facing() {
    return clamp(abs(dot(surfaceNormal(), towardsEye())), 0.0, 1.0);
}
