// Colours and images. All images lie in one TexelStore, so filtering and wrapping are done here.

#include "scene.glsl"

const float pi = 3.14159265;

const int Linear = 1;
const int SharedExponent = 2;
const int Mirrored = 1;
const int Clamped = 2;

uniform sampler2D imageStore;
uniform int imageRowBits;

struct Paint {
    vec3 color;
    vec4 image; // Width, height, where it is stored, and its flags and two wrap modes. The width is 0 for none.
};

// For spheres and the sky.
vec2 directionToUv(vec3 direction)
{
    float across = length(direction.xz);
    return vec2(fract((across == 0.0 ? 0.0 : atan(direction.x, direction.z)) / (2.0 * pi) + 0.25),
                atan(across, direction.y) / pi);
}

ivec2 wrapped(vec2 texel, vec2 size, ivec2 mode)
{
    vec2 tile = floor((texel + 0.5) / size);
    vec2 inTile = texel - tile * size;
    inTile = mix(inTile, mix(inTile, size - 1.0 - inTile, mod(tile, 2.0)), equal(mode, ivec2(Mirrored)));
    return ivec2(clamp(mix(inTile, texel, equal(mode, ivec2(Clamped))), vec2(0.0), size - 1.0));
}

vec3 texelOf(vec4 image, int x, int y)
{
    vec4 texel = texelFetch(imageStore, storedAt(image.z, y * int(image.x) + x, imageRowBits), 0);
    // Radiance's RGBE: each byte times 2 to the power of E - 136.
    float scale = 255.0 / 512.0 * intBitsToFloat(int(texel.a * 255.0 + 0.5) << 23);
    return texel.rgb * ((int(image.w) & SharedExponent) != 0 ? scale : 1.0);
}

vec3 colorOf(Paint paint, vec2 uv)
{
    vec4 image = paint.image;
    if (image.x == 0.0)
        return paint.color;
    int flags = int(image.w);
    ivec2 mode = ivec2(flags >> 2 & 3, flags >> 4 & 3);
    // As in the format's ray tracer, 0 and 1 are the centres of the first and the last texel.
    vec2 position = uv * (image.xy - 1.0);
    position = (flags & Linear) != 0 ? position : floor(position + 0.5);
    ivec2 low = wrapped(floor(position), image.xy, mode);
    ivec2 high = wrapped(floor(position) + 1.0, image.xy, mode);
    vec2 weight = fract(position);
    return mix(mix(texelOf(image, low.x, low.y), texelOf(image, high.x, low.y), weight.x),
               mix(texelOf(image, low.x, high.y), texelOf(image, high.x, high.y), weight.x), weight.y);
}

vec3 paletteColorOf(Paint paint, float index)
{
    return paint.image.x == 0.0 ? paint.color : texelOf(paint.image, int(min(index, paint.image.x - 1.0)), 0);
}
