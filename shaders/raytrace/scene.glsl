// The scene as TracedScene.cpp lays it out.

#include "../core/data.glsl"

const int Plane = 0;
const int Sphere = 1;
const int Cube = 2;
const int Voxels = 3;

const float endless = 1e30;

uniform sampler2D sceneData;

vec4 sceneAt(int index) { return dataAt(sceneData, index); }

// From the scene's space to a shape's own, as `vec4(point, 1.0) * toLocal`. A voxel shape's unit is one cell.
mat3x4 toLocalOf(int shape) { return mat3x4(sceneAt(shape * 4), sceneAt(shape * 4 + 1), sceneAt(shape * 4 + 2)); }

// Its kind, and where its material and its grid are.
ivec3 headerOf(int shape) { return ivec3(sceneAt(shape * 4 + 3)); }

// Where a texel of a TexelStore lies. Items start at multiples of 16, so that a float can hold where.
ivec2 storedAt(float start, int index, int rowBits)
{
    int position = int(start) * 16 + index;
    return ivec2(position & ((1 << rowBits) - 1), position >> rowBits);
}
