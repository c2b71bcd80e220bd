// Shows the canvas over the picture. Each pixel of the window takes one texel, so nothing blurs.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var canvas: texture_2d<f32>;
// For each layer: its left, its top and its scale.
@group(0) @binding(2) var<uniform> places: array<vec4f, 2>;

// One triangle that covers the window.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn texel(layer: texture_2d<f32>, place: vec4f, position: vec2f) -> vec4f {
    let point = (position - place.xy) / place.z;
    let is_inside = all(point >= vec2f(0.0)) && all(point < vec2f(textureDimensions(layer)));
    return select(vec4f(0.0), textureLoad(layer, vec2i(point), 0), is_inside);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let below = texel(picture, places[0], position.xy);
    let above = texel(canvas, places[1], position.xy);
    return vec4f(select(below.rgb, above.rgb, above.a > 0.5), 1.0);
}
