// Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing" (1987), with the leaps over empty space of
// Cohen and Sheffer, "Proximity Clouds" (1994).

#include "shapes.glsl"

uniform sampler2D voxelStore; // Each cell's palette index, and how many cells around it are empty.
uniform int voxelRowBits;

struct Cell {
    vec3 normal;
    float color;
};

// How far along the ray, between `start` and `end`, the first full cell is; `endless` if there is none.
// `grid` is its size, and where it is stored.
float enterVoxels(vec4 grid, vec3 origin, vec3 direction, float start, float end, out Cell found)
{
    vec3 inverse = inverseOf(direction);
    vec3 rising = step(0.0, inverse);
    vec3 heading = 2.0 * rising - 1.0;
    vec3 entries = ((1.0 - rising) * grid.xyz - origin) * inverse;
    vec3 axis = axisWhere(entries, largestOf(entries));
    float distance = max(largestOf(entries), start);
    end = min(end, smallestOf((rising * grid.xyz - origin) * inverse));

    vec3 cell = clamp(floor(origin + direction * distance), vec3(0.0), grid.xyz - 1.0);
    ivec3 size = ivec3(grid.xyz);
    float color = 0.0;
    while (distance < end) {
        ivec3 at = ivec3(cell);
        ivec2 texel = storedAt(grid.w, (at.z * size.y + at.y) * size.x + at.x, voxelRowBits);
        vec2 stored = round(texelFetch(voxelStore, texel, 0).rg * 255.0);
        color = stored.r;
        if (color > 0.0)
            break;
        vec3 lastEmpty = clamp(cell + heading * stored.g, vec3(0.0), grid.xyz - 1.0);
        vec3 exits = (lastEmpty + rising - origin) * inverse;
        distance = smallestOf(exits);
        axis = axisWhere(exits, distance);
        // Rounding must never lead back, or the walk might not end.
        vec3 reached = clamp(floor(origin + direction * distance), min(cell, lastEmpty), max(cell, lastEmpty));
        cell = mix(reached, lastEmpty + heading, axis);
        if (cell != clamp(cell, vec3(0.0), grid.xyz - 1.0))
            break;
    }
    found = Cell(-heading * axis, color);
    return color > 0.0 ? distance : endless;
}
