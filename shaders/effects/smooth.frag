#version 300 es

// Hides the steps between the taps of a wide blur.

#include "tent.glsl"

uniform sampler2D source;
in vec2 screenPosition;
out vec4 fragColor;

void main() {
    fragColor = tent(source, screenPosition, 0.5);
}
