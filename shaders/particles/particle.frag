#version 300 es

#include "../core/tonemapping.glsl"

uniform sampler2D particleSprite;
in vec2 texCoord;
in vec4 tint;
out vec4 fragColor;

void main() {
    vec4 sprite = texture(particleSprite, texCoord);
    fragColor = vec4(forScene(tint.rgb * pow(sprite.rgb, vec3(2.2))), clamp(tint.a * sprite.a, 0.0, 1.0));
}
