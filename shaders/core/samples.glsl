// Reads a target that has SAMPLES samples a pixel.

#if SAMPLES > 1
#define TargetSampler sampler2DMS
#define targetSize(target) textureSize(target)
#else
#define TargetSampler sampler2D
#define targetSize(target) textureSize(target, 0)
#endif

in vec2 screenPosition;

vec4 sampleOf(TargetSampler target, int index)
{
    return texelFetch(target, ivec2(screenPosition * vec2(targetSize(target))), index);
}
