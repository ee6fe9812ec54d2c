#version 330

uniform sampler2D texture_diffuse;

in vec3 direction;
out vec4 fragColor;

void main()
{
    const float pi = 3.14159265;
    vec3 unit = normalize(direction);
    vec2 uv = 0.5 + vec2(atan(unit.x, -unit.z) / (2.0 * pi), asin(unit.y) / pi);
    // The texture repeats round the horizon, but must not from pole to pole.
    float halfTexel = 0.5 / float(textureSize(texture_diffuse, 0).y);
    uv.y = clamp(uv.y, halfTexel, 1.0 - halfTexel);
    fragColor = vec4(min(textureLod(texture_diffuse, uv, 0.0).rgb, 1.0), 1.0);
}
