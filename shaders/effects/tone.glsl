// Maps to display values here, and not at the end.

void look$() {}

vec4 apply$(vec4 light) {
    return mapped(light);
}
