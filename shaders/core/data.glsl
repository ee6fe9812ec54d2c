// Reads what a DataTexture holds.
vec4 dataAt(sampler2D data, int index)
{
    return texelFetch(data, ivec2(index & 4095, index >> 12), 0);
}
