//! Enlarges the shell's layers on the GPU, with the shader in `layers.wgsl`.

use std::error::Error;
use std::sync::Arc;

use pollster::block_on;
use winit::dpi::PhysicalSize;
use winit::window::Window;

use crate::graphics::layers::{Layer, Layers};

pub struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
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
    pub fn new(window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor::from_env_or_default());
        let surface = instance.create_surface(window.clone())?;
        let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        }))?;
        let (device, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            ..Default::default()
        }))?;
        let configuration = configuration(&surface, &adapter, window.inner_size())
            .ok_or("the window has no sRGB format")?;

        // Outside such a scope, wgpu panics when a driver refuses something.
        device.push_error_scope(wgpu::ErrorFilter::Validation);
        surface.configure(&device, &configuration);
        let pipeline = pipeline(&device, configuration.format);
        if let Some(error) = block_on(device.pop_error_scope()) {
            return Err(error.into());
        }
        let places = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<[[f32; 4]; 2]>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let textures = [(); 2].map(|()| texture(&device, wgpu::Extent3d::default()));
        Ok(Self {
            bindings: bindings(&device, &pipeline, &textures, &places),
            device,
            queue,
            surface,
            configuration,
            pipeline,
            places,
            textures,
            uploaded: [None; 2],
        })
    }

    pub fn present(&mut self, window: &Window, layers: &Layers, size: PhysicalSize<u32>) {
        if (self.configuration.width, self.configuration.height) != (size.width, size.height) {
            (self.configuration.width, self.configuration.height) = (size.width, size.height);
            self.surface.configure(&self.device, &self.configuration);
        }
        for (index, layer) in layers.bottom_up().into_iter().enumerate() {
            if self.uploaded[index].replace(layer.fingerprint) != Some(layer.fingerprint) {
                self.upload(index, layer);
            }
        }
        let frame = self.surface.get_current_texture().or_else(|_| {
            self.surface.configure(&self.device, &self.configuration);
            self.surface.get_current_texture()
        });
        // The surface is out of date while a resize is under way, and the resize brings a redraw.
        let Ok(frame) = frame else { return };
        self.draw(&frame.texture.create_view(&Default::default()));
        window.pre_present_notify();
        frame.present();
    }

    fn draw(&self, target: &wgpu::TextureView) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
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
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }

    fn upload(&mut self, index: usize, layer: &Layer) {
        let (device, queue) = (&self.device, &self.queue);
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

fn configuration(
    surface: &wgpu::Surface,
    adapter: &wgpu::Adapter,
    size: PhysicalSize<u32>,
) -> Option<wgpu::SurfaceConfiguration> {
    let formats = surface.get_capabilities(adapter).formats;
    Some(wgpu::SurfaceConfiguration {
        format: formats.into_iter().find(wgpu::TextureFormat::is_srgb)?,
        // Waiting for the monitor would tie the game to its refresh rate.
        present_mode: wgpu::PresentMode::AutoNoVsync,
        ..surface.get_default_config(adapter, size.width.max(1), size.height.max(1))?
    })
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
        // The surface is sRGB too, so colours arrive unchanged.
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
