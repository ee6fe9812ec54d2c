#version 300 es

// One level of the pyramid of what is behind glass, or in a mirror. It is written twice, since the next pass may not read the
// texture that it draws into.

#include "../core/tonemapping.glsl"
#include "../effects/tent.glsl"

uniform sampler2D largerLevel;

in vec2 screenPosition;
layout(location = 0) out vec4 pyramidLevel;
layout(location = 1) out vec4 nextSource;

void main() {
#ifdef MIRROR_LEVEL
    // The first two levels are made from what the mirror's camera saw, which has left and right swapped.
    vec2 place = MIRROR_LEVEL < 2 ? vec2(1.0 - screenPosition.x, screenPosition.y) : screenPosition;
    pyramidLevel = tent(largerLevel, place, MIRROR_LEVEL == 0 ? 0.3 : 1.0);
#else
    // As in the Khronos viewer, nothing behind glass is brighter than white. A lamp would bloom into a square.
    pyramidLevel = min(textureLod(largerLevel, screenPosition, 0.0), vec4(vec3(1.0 / exposureFactor), 1.0));
#endif
    nextSource = pyramidLevel;
}
