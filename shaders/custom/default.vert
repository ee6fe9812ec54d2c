#version 100
// The default vertex shader of custom materials, for meshes that are neither skinned, morphed nor instanced.
// It is in the oldest GLSL, from which the other versions are derived.

attribute vec3 vertexPosition;
attribute vec3 vertexNormal;
attribute vec4 vertexTangent;
attribute vec2 vertexTexCoord;
attribute vec2 vertexTexCoord1;

uniform mat4 modelMatrix;
uniform mat3 modelNormalMatrix;
uniform mat4 modelViewProjection;

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec4 worldTangent;
varying vec2 texCoord;
varying vec2 texCoord1;

void main() {
    worldPosition = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    worldNormal = normalize(modelNormalMatrix * vertexNormal);
    worldTangent = vec4((modelMatrix * vec4(vertexTangent.xyz, 0.0)).xyz, vertexTangent.w);
    texCoord = vertexTexCoord;
    texCoord1 = vertexTexCoord1;
    gl_Position = modelViewProjection * vec4(vertexPosition, 1.0);
}
