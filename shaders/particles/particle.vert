#version 300 es

in vec2 corner;
in vec4 particlePlace;    // w is its angle.
in vec4 particleVelocity; // w is 1 if it points along it.
in vec4 particleColor;
in vec4 particleSize;
uniform mat4 modelView;
uniform mat4 projectionMatrix;
out vec2 texCoord;
out vec4 tint;

void main() {
    vec4 center = modelView * vec4(particlePlace.xyz, 1.0);
    vec2 up = vec2(-sin(particlePlace.w), cos(particlePlace.w));
    vec2 heading = (mat3(modelView) * particleVelocity.xyz).xy;
    if (particleVelocity.w > 0.0)
        up = heading == vec2(0.0) ? vec2(0.0, 1.0) : normalize(heading);
    center.xy += mat2(up.y, -up.x, up) * (corner * particleSize.xy);
    texCoord = corner + 0.5;
    tint = particleColor;
    gl_Position = projectionMatrix * center;
}
