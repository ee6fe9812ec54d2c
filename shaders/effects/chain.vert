#version 300 es

#include "../core/tonemapping.glsl"

uniform vec3 clearLight;
uniform vec4 resolveBackground;
in vec2 corner;
out vec2 screenPosition;
flat out vec3 backgroundLoss; // What the tone curve takes from the background.

void main() {
    screenPosition = corner * 0.5 + 0.5;
    backgroundLoss = resolveBackground.rgb - toDisplay(clearLight);
    gl_Position = vec4(corner, 1.0, 1.0);
}
