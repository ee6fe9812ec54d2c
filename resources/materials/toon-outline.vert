#pragma include toon-properties.glsl

uniform mat4 modelView;
uniform mat3 modelViewNormal;
uniform mat4 projectionMatrix;

in vec3 vertexPosition;
in vec3 vertexNormal;

void main() {
    vec4 position = modelView * vec4(vertexPosition, 1.0);
    vec3 normal = modelViewNormal * vertexNormal;
    // The height of the view at this depth, so that the line is as wide near as far.
    float height = 2.0 * (projectionMatrix * position).w / projectionMatrix[1][1];
    float width = 0.01 * properties.outlineWidth * height;
    position.xyz += width * normal / max(length(normal), 1e-20);
    gl_Position = projectionMatrix * position;
}
