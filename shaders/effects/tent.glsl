// A smooth mean of the texels within `reach` texels of a place, from four bilinear taps.
vec4 tent(sampler2D picture, vec2 place, float reach) {
    vec3 offset = vec3(reach / vec2(textureSize(picture, 0)), 0.0);
    return 0.25 * (textureLod(picture, place + offset.xy, 0.0) + textureLod(picture, place - offset.xy, 0.0) +
                   textureLod(picture, place + offset.xz - offset.zy, 0.0) +
                   textureLod(picture, place - offset.xz + offset.zy, 0.0));
}
