layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texture_point;
layout(location = 2) in vec4 own_color;

uniform mat3x2 transform;
// The colour and the flags of the quad that stands for the mesh.
uniform uvec2 words;

out vec2 uv;
out vec4 tint;
flat out uint flags;

void main() {
    uv = texture_point;
    tint = own_color * vec4(uvec4(words.x) >> uvec4(0u, 8u, 16u, 24u) & 255u) / 255.0;
    flags = words.y;
    gl_Position = vec4(transform * vec3(position, 1.0), 0.0, 1.0);
}
