#version 330 core
// Applies a Paint. Colours are premultiplied, so one blend mode both covers and adds light.
// Software OpenGL runs every branch for every pixel, so there is no sine or power here.

in vec2 local;
in vec2 texel;
in vec3 light;
in vec3 haze;
flat in float opacity;
flat in vec4 effect;

uniform sampler2D atlas;

out vec4 pixel;

const float SHARPNESS = -0.7;  // Prefers the larger mipmap, since the floor is foreshortened one way only.

vec2 zigzag(vec2 at) {
    return abs(fract(at) * 4.0 - 2.0) - 1.0;
}

void main() {
    float glow = effect.x, stone = effect.y, bare = effect.z, flash = effect.w;
    pixel = texture(atlas, texel, SHARPNESS);
    vec2 ripple = zigzag(local * 3.1 + 0.3 * zigzag(local.yx * 4.3));
    float mottle = ripple.x * ripple.y;

    if (stone > 0.0) {
        float grey = dot(pixel.rgb, vec3(0.35, 0.45, 0.2));
        float rock = (0.17 + 0.06 * mottle) * pixel.a + 0.7 * sqrt(grey * pixel.a);
        float flesh = (local.y - stone + 0.015 * ripple.x) * 70.0;
        pixel.rgb = mix(rock * vec3(0.98, 0.98, 1.03), pixel.rgb, clamp(flesh, 0.0, 1.0));
    }
    if (bare > 0.0) {
        float reach = length(local - 0.5) * 1.4 + 0.18 * mottle;
        pixel *= clamp((0.95 - 1.1 * bare - reach) * 20.0, 0.0, 1.0);
    }

    pixel.rgb = mix(pixel.rgb * light + haze * pixel.a, vec3(pixel.a), flash);
    pixel *= opacity;
    pixel.a *= 1.0 - glow;
}
