//! `lowres import`

use std::time::Duration;

use lowres::{Cartridge, Console};

use crate::sandbox::Sandbox;

/// One of the machine's 64 colours.
fn shade(number: u32) -> [u8; 3] {
    [4, 2, 0].map(|shift| (number >> shift & 3) as u8 * 0x55)
}

fn with_png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Sandbox {
    let pixels: Vec<u8> = (0..width * height)
        .flat_map(|index| colour(index % width, index / width))
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("art.png", bytes);
    sandbox
}

fn comes_out_exactly(flags: &str, width: u32, height: u32, colour: fn(u32, u32) -> [u8; 3]) {
    let sandbox = with_png(width, height, colour);
    let outcome = sandbox.lowres(&format!("import art.png{flags}")).exits(0);
    assert_eq!(outcome.errors, "");
    let mut console = Console::new(&Cartridge::new("art", &outcome.output), 0);
    console.run_for(Duration::from_secs(30)).unwrap();
    for y in 0..height {
        for x in 0..width {
            assert_eq!(console.frame().pixel(x as usize, y as usize), colour(x, y));
        }
    }
    sandbox.write("art.bas", &outcome.output);
    sandbox.lowres("insert art.bas --data-dir data").exits(0);
    assert_eq!(sandbox.read("data/slots/art.bas"), outcome.output);
}

#[test]
fn a_picture_in_16_colours_comes_out_exactly_and_fits_a_slot() {
    for (width, height) in [(1, 1), (21, 13), (128, 128)] {
        comes_out_exactly("", width, height, |x, y| shade((x + 3 * y) % 16 * 4 + 1));
    }
}

#[test]
fn sprites_in_three_colours_each_come_out_exactly_and_fit_a_slot() {
    comes_out_exactly(" --sprites", 32, 16, |x, y| {
        shade((x + y) % 4 * (x / 8 + 7))
    });
}

#[test]
fn more_colours_are_reduced_with_a_note() {
    let sandbox = with_png(8, 8, |x, y| shade(8 * y + x));
    for command in ["import art.png", "import art.png --sprites"] {
        let outcome = sandbox.lowres(command).exits(0);
        assert!(outcome.errors.contains("reduced to 16"));
        sandbox.write("art.bas", &outcome.output);
        sandbox.lowres("art.bas --headless").exits(0);
    }
}

#[test]
fn a_picture_past_a_limit_or_damaged_is_refused() {
    let damaged = Sandbox::new();
    damaged.write("art.png", b"\x89PNG\r\n\x1a\n\0\0");
    for (sandbox, flags, message) in [
        (with_png(129, 1, |_, _| shade(0)), "", "limit is 128"),
        (
            with_png(72, 64, |_, _| shade(0)),
            " --sprites",
            "limit is 64",
        ),
        (damaged, "", "cannot import"),
    ] {
        let outcome = sandbox.lowres(&format!("import art.png{flags}")).exits(2);
        assert!(outcome.errors.contains(message), "{}", outcome.errors);
        assert_eq!(outcome.output, "");
    }
}
