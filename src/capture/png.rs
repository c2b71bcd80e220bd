//! Reads and writes PNG files.

use std::io::{self, Cursor};

use png::text_metadata::{ITXtChunk, TEXtChunk};

use crate::cartridge::assets::import::SourcePicture;
use crate::machine::frame::Frame;
use crate::machine::palette::Rgb;

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
pub const FILE_LIMIT: usize = 16 << 20;
const SIDE_LIMIT: u32 = 2048;
/// Names the text in an exported asset that holds the shade of its transparent colour 0.
const BACKDROP_KEYWORD: &str = "lowres-backdrop";

/// An RGB picture, stored row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Picture {
    pub fn of(frame: &Frame) -> Self {
        Self {
            width: frame.width(),
            height: frame.height(),
            pixels: frame.encoded(|colour| colour).collect(),
        }
    }

    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Rgb) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height)
                .map(|index| pixel(index % width, index / width))
                .collect(),
        }
    }

    pub fn get(&self, x: usize, y: usize) -> Option<Rgb> {
        (x < self.width && y < self.height).then(|| self.pixels[y * self.width + x])
    }

    pub fn enlarged(&self, scale: usize) -> Self {
        Self::from_fn(self.width * scale, self.height * scale, |x, y| {
            self.pixels[y / scale * self.width + x / scale]
        })
    }

    pub fn from_png(bytes: &[u8]) -> io::Result<Self> {
        let decoded = decode(bytes)?;
        Ok(Self {
            width: decoded.width,
            height: decoded.height,
            pixels: decoded.pixels.iter().map(|&(colour, _)| colour).collect(),
        })
    }

    pub fn to_png(&self) -> Vec<u8> {
        self.to_png_with(None)
    }

    pub fn to_png_with(&self, text: Option<&ITXtChunk>) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .and_then(|mut writer| {
                if let Some(text) = text {
                    writer.write_text_chunk(text)?;
                }
                writer.write_image_data(self.pixels.as_flattened())
            })
            .expect("a picture has a size, and memory takes any bytes");
        bytes
    }
}

fn decode(bytes: &[u8]) -> io::Result<SourcePicture> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    if width.max(height) > SIDE_LIMIT {
        return Err(io::Error::other(format!(
            "it is {width}x{height}, and the limit is {SIDE_LIMIT} pixels a side"
        )));
    }
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let info = reader.next_frame(&mut samples)?;
    let pixels = samples[..info.buffer_size()].chunks_exact(info.color_type.samples());
    let pixels = pixels.map(|pixel| match *pixel {
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        [red, green, blue] => ([red, green, blue], u8::MAX),
        [grey, alpha] => ([grey; 3], alpha),
        _ => ([pixel[0]; 3], u8::MAX),
    });
    let mut texts = reader.info().uncompressed_latin1_text.iter();
    let backdrop = texts.find(|text| text.keyword == BACKDROP_KEYWORD);
    let backdrop = backdrop.and_then(|text| text.text.parse().ok());
    Ok(SourcePicture {
        width: info.width as usize,
        height: info.height as usize,
        pixels: pixels.collect(),
        backdrop: backdrop.filter(|&shade| shade < 64),
    })
}

/// Decodes a PNG as a picture to import.
pub fn source(bytes: &[u8]) -> io::Result<SourcePicture> {
    decode(bytes)
        .map_err(|error| io::Error::other(format!("it is no PNG that can be read ({error})")))
}

/// Encodes an asset, which `source` reads back as it was.
pub fn of_asset(picture: &SourcePicture) -> Vec<u8> {
    let samples = picture.pixels.iter();
    let samples = samples.flat_map(|&([red, green, blue], alpha)| [red, green, blue, alpha]);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .and_then(|mut writer| {
            if let Some(shade) = picture.backdrop {
                writer.write_text_chunk(&TEXtChunk::new(BACKDROP_KEYWORD, shade.to_string()))?;
            }
            writer.write_image_data(&Vec::from_iter(samples))
        })
        .expect("a picture has a size, and memory takes any bytes");
    bytes
}
