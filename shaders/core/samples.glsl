// Reads a target that has SAMPLES samples a pixel. Those of a SUPERSAMPLED one are two by two texels.

#if SAMPLES > 1 && !defined(SUPERSAMPLED)
#ifdef GL_ES
precision highp sampler2DMS;
#endif
#define TargetSampler sampler2DMS
#define targetSize(target) textureSize(target)
#else
#define TargetSampler sampler2D
#define targetSize(target) textureSize(target, 0)
#endif

in vec2 screenPosition;

vec4 sampleAt(TargetSampler target, vec2 place, int index)
{
#ifdef SUPERSAMPLED
    ivec2 pixel = ivec2(place * vec2(targetSize(target) / 2));
    return texelFetch(target, 2 * pixel + ivec2(index & 1, index >> 1), 0);
#else
    return texelFetch(target, ivec2(place * vec2(targetSize(target))), index);
#endif
}

vec4 sampleOf(TargetSampler target, int index)
{
    return sampleAt(target, screenPosition, index);
}
