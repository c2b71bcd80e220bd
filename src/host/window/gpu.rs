//! Enlarges the shell's layers on the GPU. `pixels` sets up the device and the window's surface,
//! but its own renderer shows only one texture, so `layers.wgsl` does the drawing.

use std::error::Error;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use crate::graphics::layers::{Layer, Layers};

pub struct Gpu {
    pixels: Pixels<'static>,
    surface_size: PhysicalSize<u32>,
    pipeline: wgpu::RenderPipeline,
    /// The shader's `places`.
    places: wgpu::Buffer,
    /// One for each layer, from the bottom up.
    textures: [wgpu::Texture; 2],
    bindings: wgpu::BindGroup,
    /// The fingerprints of the layers that the textures hold.
    uploaded: [Option<u64>; 2],
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Result<Self, pixels::Error> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        let mut pixels = Pixels::new(1, 1, surface)?;
        // Waiting for the monitor would tie the game to its refresh rate. The builder's method of
        // this name has no effect.
        pixels.enable_vsync(false);
        let device = pixels.device();
        let pipeline = pipeline(device, pixels.render_texture_format());
        let places = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<[[f32; 4]; 2]>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let textures = [(); 2].map(|()| texture(device, wgpu::Extent3d::default()));
        Ok(Self {
            bindings: bindings(device, &pipeline, &textures, &places),
            pixels,
            surface_size: size,
            pipeline,
            places,
            textures,
            uploaded: [None; 2],
        })
    }

    pub fn present(
        &mut self,
        window: &Window,
        layers: &Layers,
        size: PhysicalSize<u32>,
    ) -> Result<(), Box<dyn Error>> {
        if std::mem::replace(&mut self.surface_size, size) != size {
            self.pixels.resize_surface(size.width, size.height)?;
        }
        for (index, layer) in layers.bottom_up().into_iter().enumerate() {
            if self.uploaded[index].replace(layer.fingerprint) != Some(layer.fingerprint) {
                self.upload(index, layer);
            }
        }
        let rendered = self.pixels.render_with(|encoder, target, _| {
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: target,
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations::default(),
                })],
                ..Default::default()
            });
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.draw(0..3, 0..1);
            window.pre_present_notify();
            Ok(())
        });
        match rendered {
            // The surface is out of date while a resize is under way, and the resize brings a redraw.
            Err(pixels::Error::Surface(_)) => Ok(()),
            rendered => Ok(rendered?),
        }
    }

    fn upload(&mut self, index: usize, layer: &Layer) {
        let (device, queue) = (self.pixels.device(), self.pixels.queue());
        let size = wgpu::Extent3d {
            width: layer.pixels.width() as u32,
            height: layer.pixels.height() as u32,
            depth_or_array_layers: 1,
        };
        if self.textures[index].size() != size {
            self.textures[index] = texture(device, size);
            self.bindings = bindings(device, &self.pipeline, &self.textures, &self.places);
        }
        let rows = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * size.width),
            ..Default::default()
        };
        queue.write_texture(
            self.textures[index].as_image_copy(),
            &layer.rgba(),
            rows,
            size,
        );
        let place = [layer.corner.x, layer.corner.y, layer.scale, 0];
        let place = place.map(|number| (number as f32).to_le_bytes());
        let offset = index * size_of_val(&place);
        queue.write_buffer(&self.places, offset as u64, place.as_flattened());
    }
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::include_wgsl!("layers.wgsl"));
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(format.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview: None,
        cache: None,
    })
}

fn texture(device: &wgpu::Device, size: wgpu::Extent3d) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        // `pixels` always chooses an sRGB surface.
        format: wgpu::TextureFormat::Rgba8UnormSrgb,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    })
}

fn bindings(
    device: &wgpu::Device,
    pipeline: &wgpu::RenderPipeline,
    textures: &[wgpu::Texture; 2],
    places: &wgpu::Buffer,
) -> wgpu::BindGroup {
    let [picture, canvas] = textures
        .each_ref()
        .map(|texture| texture.create_view(&Default::default()));
    let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            entry(0, wgpu::BindingResource::TextureView(&picture)),
            entry(1, wgpu::BindingResource::TextureView(&canvas)),
            entry(2, places.as_entire_binding()),
        ],
    })
}
