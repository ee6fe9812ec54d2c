#version 300 es

// One direction of a Gaussian blur.

uniform sampler2D source;
uniform vec2 sigma$; // Its standard deviation, in parts of the picture.
in vec2 screenPosition;
out vec4 fragColor;

void main() {
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (int i = -7; i <= 7; ++i) {
        float sigmas = 0.4 * float(i);
        float weight = exp(-0.5 * sigmas * sigmas);
        sum += weight * textureLod(source, screenPosition + sigmas * sigma$ * AXIS, 0.0);
        weights += weight;
    }
    fragColor = sum / weights;
}
