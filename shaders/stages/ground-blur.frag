#version 300 es

// Averages the 4 by 4 pattern of ground-occlusion.frag, and fades the shadow out towards the edge of its square.

uniform sampler2D groundNoisyOcclusion;

in vec2 screenPosition;
out vec4 fragColor;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(groundNoisyOcclusion, 0));
    float sum = 0.0;
    for (int i = 0; i < 16; ++i)
        sum += textureLod(groundNoisyOcclusion, screenPosition + (vec2(i & 3, i >> 2) - 1.5) * texel, 0.0).r;
    vec2 fade = 1.0 - smoothstep(0.25, 0.49, abs(screenPosition - 0.5));
    float occlusion = sum / 16.0 * fade.x * fade.y;
    // Its faint rim would be several times as wide as the model, and a framed picture has to hold all of it.
    fragColor = vec4(occlusion * smoothstep(0.0, 0.2, occlusion));
}
