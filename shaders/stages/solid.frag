#version 300 es

// Drawn into alpha alone, wherever the opaque stage has drawn: an opaque shader may write any alpha.

out vec4 fragColor;

void main() {
    fragColor = vec4(1.0);
}
