#version 300 es

// One level of the glow. On the way down it is the level before, blurred; on the way up, the next is mixed into it.

#include "tent.glsl"

uniform sampler2D source;
uniform sampler2D smaller;
uniform float scatter$;
in vec2 screenPosition;
out vec4 fragColor;

void main() {
#if defined(LARGEST)
    // The smaller level is smooth by now, and this one has most of the texels.
    fragColor = mix(tent(source, screenPosition, 0.6), textureLod(smaller, screenPosition, 0.0), scatter$);
#elif defined(UP)
    fragColor = mix(tent(source, screenPosition, 0.6), tent(smaller, screenPosition, 0.7), scatter$);
#else
    fragColor = tent(source, screenPosition, 0.9);
#endif
}
