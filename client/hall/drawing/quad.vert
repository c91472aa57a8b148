#version 330 core
// One instance is one picture. The projection is the same as Camera.project.

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 up;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 effects;
layout(location = 5) in float gloom;
layout(location = 6) in vec4 region;

uniform vec2 origin;  // In clip space, as is unit.
uniform vec2 unit;
uniform float half_depth;
uniform float tilt;
uniform float recession;

out vec2 local;
out vec2 texel;
out vec3 point;
flat out vec4 tint;
flat out vec4 effect;
flat out float gloominess;

void main() {
    local = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texel = region.xy + local * region.zw;
    point = corner + local.x * across + local.y * up;
    tint = colour;
    effect = effects;
    gloominess = gloom;

    float depth = point.y + half_depth;
    float distance = 1.0 + depth * recession;
    gl_Position = vec4(origin * distance + unit * vec2(point.x, depth * tilt + point.z), 0.0, distance);
}
