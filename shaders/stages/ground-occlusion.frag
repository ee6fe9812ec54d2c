#version 300 es

// How much of the sky the scene hides from each point of the ground. Above each point the scene counts as solid from
// its lowest surface to its highest. A bit stands for an equal share of the light from one azimuth, so that things
// behind each other count once: Therrien and others, "Screen Space Indirect Lighting with Visibility Bitmask" (2023).

uniform sampler2D groundHeights; // Depth from below in the first of two by two tiles, and from above in the second.
uniform float groundHeightRange; // In sides of the ground's square.

in vec2 screenPosition;
out vec4 fragColor;

const int azimuths = 6;
const int steps = 14;
const float nearest = 0.004;
const float farthest = 0.5;

// The bits of all light that comes in lower than that height at that distance.
uint lightBelow(float height, float distance) {
    float share = height * height / max(height * height + distance * distance, 1e-12);
    return (1u << uint(31.0 * share + 0.5)) - 1u;
}

float countBits(uint bits) {
    bits -= (bits >> 1u) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2u) & 0x33333333u);
    return float((((bits + (bits >> 4u)) & 0x0f0f0f0fu) * 0x01010101u) >> 24u);
}

void main() {
    // The texels of a 4 by 4 block look different ways, and ground-blur.frag averages them.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float turn = (float(cell.x * 4 + cell.y) + 0.5) / 16.0;
    float stagger = (float((cell.x * 5 + cell.y * 12) & 15) + 0.5) / 16.0;
    float growth = pow(farthest / nearest, 1.0 / float(steps));

    float hidden = 0.0;
    for (int i = 0; i < azimuths; ++i) {
        float angle = 6.2831853 * (float(i) + turn) / float(azimuths);
        vec2 heading = vec2(cos(angle), sin(angle));
        uint bits = 0u;
        float inner = 0.0;
        float outer = nearest * pow(growth, stagger);
        for (int j = 0; j < steps; ++j) {
            vec2 place = clamp(screenPosition + heading * mix(inner, outer, 0.5), 0.01, 0.99) * 0.5;
            float bottom = textureLod(groundHeights, place, 0.0).r;
            float top = 1.0 - textureLod(groundHeights, place + vec2(0.5, 0.0), 0.0).r;
            if (bottom < 1.0)
                bits |= lightBelow(top * groundHeightRange, inner) & ~lightBelow(bottom * groundHeightRange, outer);
            inner = outer;
            outer *= growth;
        }
        hidden += countBits(bits) / (31.0 * float(azimuths));
    }
    fragColor = vec4(hidden);
}
