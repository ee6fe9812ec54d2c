#version 300 es

in vec2 corner;
uniform mat4 inverseProjectionMatrix;
uniform mat4 inverseModelView;
out vec3 direction;

vec3 unprojected(float depth)
{
    vec4 point = inverseProjectionMatrix * vec4(corner, depth, 1.0);
    return point.xyz / point.w;
}

void main()
{
    // Half way and not the far plane, which may be at infinity.
    direction = mat3(inverseModelView) * (unprojected(0.0) - unprojected(-1.0));
    gl_Position = vec4(corner, 1.0, 1.0);
}
