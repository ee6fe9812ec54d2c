#version 300 es

// A PBR material in a depth map. What lets part of the light through leaves that share of the texels open.

#include "surface.glsl"

// Bayer's 4 by 4 pattern, between 0 and 1.
float ditherThreshold() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    int mixed = cell.x ^ cell.y;
    return (float((mixed & 1) << 3 | (cell.y & 1) << 2 | (mixed & 2) | (cell.y & 2) >> 1) + 0.5) / 16.0;
}

void main() {
#if defined(MASK) || defined(BLEND) || defined(TRANSMISSION)
    vec4 color = readBaseColor();
    float opacity = 1.0;
#if defined(MASK)
    opacity = step(alphaCutoff, color.a);
#elif defined(BLEND)
    opacity = color.a;
#endif
#ifdef TRANSMISSION
    // Glass bends some of the light away, however clear it is.
    Surface surface = readSurface(color.rgb, vec3(0.0, 0.0, 1.0));
    opacity *= 1.0 - 0.7 * surface.transmission * (1.0 - surface.metallic) * largest(color.rgb);
#endif
    if (opacity < ditherThreshold())
        discard;
#endif
}
