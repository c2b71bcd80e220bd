//! `lowres import`

use std::time::Duration;

use lowres::{Cartridge, Console};

use crate::sandbox::Sandbox;

/// One of the machine's 64 colours.
fn shade(number: u32) -> [u8; 3] {
    [4, 2, 0].map(|shift| (number >> shift & 3) as u8 * 0x55)
}

fn with_png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Sandbox {
    with_alpha(width, height, |x, y| opaque(colour(x, y)))
}

fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, 255]
}

fn with_alpha(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 4]) -> Sandbox {
    let pixels: Vec<u8> = (0..width * height)
        .flat_map(|index| colour(index % width, index / width))
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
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
        assert!(outcome.errors.contains(" colours are reduced to 1"));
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
            with_png(72, 64, |x, _| shade(x % 2)),
            " --sprites",
            "limit is 64",
        ),
        (with_png(513, 8, |_, _| shade(0)), " --map", "limit is 512"),
        (
            with_png(512, 16, numbered_tiles(70)),
            " --map",
            "70 different tiles",
        ),
        (
            with_png(8, 8, |_, _| shade(0)),
            " --crop 1,0,8,8",
            "reaches outside",
        ),
        (
            with_png(8, 8, |_, _| shade(0)),
            " --crop 0,0,0,8",
            "width and height",
        ),
        (
            with_png(8, 8, |_, _| shade(0)),
            " --clear red",
            "six hexadecimal",
        ),
        (damaged, "", "cannot import"),
    ] {
        let outcome = sandbox.lowres(&format!("import art.png{flags}")).exits(2);
        assert!(outcome.errors.contains(message), "{}", outcome.errors);
        assert_eq!(outcome.output, "");
    }
}

/// A level of `count` different tiles, none of them empty.
fn numbered_tiles(count: u32) -> impl Fn(u32, u32) -> [u8; 3] {
    move |x, y| {
        let tile = (x / 8 + y / 8 * 64) % count + 1;
        shade((tile >> (x % 8) & 1) * (7 + y % 8))
    }
}

/// Imports art.png, and gives the pixels of one of its assets as exported. Transparent is all 0.
fn round_trip(sandbox: &Sandbox, flags: &str, asset: &str) -> Vec<[u8; 4]> {
    let outcome = sandbox.lowres(&format!("import art.png{flags}")).exits(0);
    assert_eq!(outcome.errors, "");
    sandbox.write("art.bas", &outcome.output);
    sandbox
        .lowres(&format!("export art.bas --asset {asset} -o art.png"))
        .exits(0);
    let bytes = std::fs::read(sandbox.path("art.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes))
        .read_info()
        .unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut samples).unwrap();
    let pixels = samples.as_chunks::<4>().0.iter();
    pixels
        .map(|&pixel| if pixel[3] == 0 { [0; 4] } else { pixel })
        .collect()
}

#[test]
fn opaque_black_and_transparent_pixels_both_stay_on_the_way_in_and_out() {
    let colour = |x: u32, y: u32| match (x + y) % 4 {
        0 => [0; 4],
        ink => opaque(shade([0, 48, 63][ink as usize - 1])),
    };
    let wanted = Vec::from_iter((0..64).map(|index| colour(index % 8, index / 8)));
    for (flags, asset) in [
        ("", "IMPORT1"),
        (" --sprites", "import1"),
        (" --map", "LEVEL1"),
    ] {
        let sandbox = with_alpha(8, 8, colour);
        for _ in 0..2 {
            assert_eq!(round_trip(&sandbox, flags, asset), wanted, "{flags}");
        }
    }
    let outcome = with_alpha(8, 8, colour).lowres("import art.png --sprites");
    let on_blue = outcome.output.replace("\nDIM", "\nCLS 12\nDIM");
    let mut console = Console::new(&Cartridge::new("art", &on_blue), 0);
    console.run_for(Duration::from_secs(1)).unwrap();
    assert_eq!(
        [0, 1].map(|x| console.frame().pixel(x, 0)),
        [shade(3), shade(0)]
    );
}

#[test]
fn a_picture_in_16_colours_without_black_is_the_same_after_an_export() {
    let sandbox = with_png(16, 1, |x, _| shade(4 * x + 1));
    round_trip(&sandbox, "", "IMPORT1");
    let first = sandbox.read("art.bas");
    round_trip(&sandbox, "", "IMPORT1");
    assert_eq!(sandbox.read("art.bas"), first);
}

#[test]
fn a_part_is_cropped_from_a_larger_file_and_a_colour_is_cleared() {
    let sandbox = with_png(300, 4, |x, y| shade((x + y) % 64));
    let pixels = round_trip(&sandbox, " --crop 257,1,2,1 --clear 0000aa", "IMPORT1");
    assert_eq!(pixels, [[0; 4], opaque(shade(3))]);
    let outcome = sandbox.lowres("import art.png --clear 123456").exits(0);
    assert!(outcome.errors.contains("no pixel has"));
}

#[test]
fn empty_cells_do_not_count_as_sprites() {
    comes_out_exactly(" --sprites", 128, 128, |x, y| {
        shade(if (x / 8 + y / 8) % 4 == 0 {
            9 + x % 3
        } else {
            0
        })
    });
}

#[test]
fn partly_transparent_pixels_get_a_note() {
    let sandbox = with_alpha(3, 1, |x, _| [255, 0, 0, 100 + 20 * x as u8]);
    let outcome = sandbox.lowres("import art.png").exits(0);
    assert!(
        outcome
            .errors
            .contains("2 of them become transparent and 1 opaque")
    );
}

#[test]
fn a_level_of_64_tiles_shows_its_top_left_and_scrolls_with_the_pad() {
    let colour = numbered_tiles(64);
    let sandbox = with_png(512, 136, &colour);
    let listing = sandbox.lowres("import art.png --map").exits(0).output;
    let mut console = Console::new(&Cartridge::new("level", &listing), 0);
    for (left, top) in [(0, 0), (384, 8)] {
        console.run_for(Duration::from_secs(12)).unwrap();
        for (x, y) in (0..128 * 128).map(|index| (index % 128, index / 128)) {
            assert_eq!(
                console.frame().pixel(x as usize, y as usize),
                colour(left + x, top + y)
            );
        }
        console.hold(lowres::Key::Right);
        console.hold(lowres::Key::Down);
    }
}
