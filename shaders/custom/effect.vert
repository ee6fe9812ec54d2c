#version 300 es

// The vertex shader of users' effects.
in vec2 corner;
uniform vec4 vitrine_tile;
uniform mat4 inverseProjectionMatrix;
out vec2 screenPosition;
flat out vec4 vitrine_depthTerms;

void main() {
    screenPosition = vitrine_tile.xy + vitrine_tile.zw * (corner * 0.5 + 0.5);
    vitrine_depthTerms = vec4(inverseProjectionMatrix[2].zw, inverseProjectionMatrix[3].zw);
    gl_Position = vec4(corner, 1.0, 1.0);
}
