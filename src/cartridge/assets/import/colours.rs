//! Chooses the machine's shades for a picture's colours.

use std::collections::{BTreeMap, BTreeSet};

use oklab::srgb_to_oklab;

use crate::machine::palette::{self, Rgb, Shade};

/// How many pixels have each colour.
pub type Counts = BTreeMap<Rgb, usize>;
/// The shade that each colour becomes.
pub type Choice = BTreeMap<Rgb, Shade>;

/// A picture with more colours than this is shaded smoothly. Moving one of them would speckle it.
const MOST_FLAT_COLOURS: usize = 64;
/// Colours nearer than this look the same, and may share a shade.
const ALIKE: f32 = 0.0008;
/// To stay apart from another, a colour takes a shade that is at most this far from it.
const FARTHEST_MOVE: f32 = 0.09;
/// A colour with less chroma than this is a grey.
const GREY: f32 = 0.02;
const MERGES_NAMED: usize = 3;
const COLOURS_NAMED: usize = 4;

/// A colour as the eye sees it, in Oklab.
#[derive(Clone, Copy)]
struct Look {
    lightness: f32,
    a: f32,
    b: f32,
    chroma: f32,
}

impl Look {
    fn of(colour: Rgb) -> Self {
        let lab = srgb_to_oklab(colour.into());
        Self {
            // Oklab spreads the darkest colours out so far that near-black would become grey.
            lightness: lab.l * lab.l.abs().sqrt(),
            a: lab.a,
            b: lab.b,
            chroma: (lab.a * lab.a + lab.b * lab.b).sqrt(),
        }
    }

    /// The squared distance to a stand-in. The machine's shades are few and vivid, so a wrong hue
    /// counts for much, and so does a change to grey or from it.
    fn error(self, shown: Self) -> f32 {
        let square = |value: f32| value * value;
        let chroma = square(shown.chroma - self.chroma);
        let hue = (square(shown.a - self.a) + square(shown.b - self.b) - chroma).max(0.0);
        let chroma_weight = match (self.chroma < GREY, shown.chroma < GREY) {
            (true, _) => 12.0,
            (false, true) => 5.0,
            (false, false) => 1.8,
        };
        square(shown.lightness - self.lightness) + chroma_weight * chroma + 7.0 * hue
    }

    /// Whether a grey stays grey, and any other colour turns by less than about 40 degrees.
    fn keeps_hue(self, shown: Self) -> bool {
        if shown.chroma < GREY {
            return self.chroma < 3.0 * GREY;
        }
        self.chroma >= GREY
            && self.a * shown.a + self.b * shown.b >= 0.75 * self.chroma * shown.chroma
    }
}

/// Shades to choose from.
struct Shades(Vec<(Shade, Look)>);

impl Shades {
    fn of(shades: impl Iterator<Item = Shade>) -> Self {
        Self(
            shades
                .map(|shade| (shade, Look::of(palette::rgb(shade))))
                .collect(),
        )
    }

    /// The nearest shade but `except`, and how far it is.
    fn nearest(&self, look: Look, except: Option<Shade>) -> (Shade, f32) {
        let others = self.0.iter().filter(|(shade, _)| Some(*shade) != except);
        others
            .map(|&(shade, shown)| (shade, look.error(shown)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }

    fn choice(&self, counts: &Counts) -> Choice {
        let nearest = |&colour: &Rgb| (colour, self.nearest(Look::of(colour), None).0);
        counts.keys().map(nearest).collect()
    }
}

pub fn counts(colours: impl Iterator<Item = Rgb>) -> Counts {
    let mut counts = Counts::new();
    for colour in colours {
        *counts.entry(colour).or_default() += 1;
    }
    counts
}

/// How many pixels get each shade that is used.
pub fn uses(counts: &Counts, choice: &Choice) -> BTreeMap<Shade, usize> {
    let mut uses = BTreeMap::new();
    for (colour, count) in counts {
        *uses.entry(choice[colour]).or_default() += count;
    }
    uses
}

/// Gives each colour one of the `offered` shades, and uses at most `room` of them.
pub fn choose(counts: &Counts, offered: &[Shade], room: usize) -> Choice {
    let offered = Shades::of(offered.iter().copied());
    let mut choice = offered.choice(counts);
    let uses = uses(counts, &choice);
    if uses.len() > room {
        return fewer(uses, room).choice(counts);
    }
    if counts.len() <= MOST_FLAT_COLOURS {
        for _ in uses.len()..room {
            let Some((colour, shade)) = best_move(&choice, &offered) else {
                break;
            };
            choice.insert(colour, shade);
        }
    }
    choice
}

/// Drops the shade that is missed least, until `room` are left.
fn fewer(mut uses: BTreeMap<Shade, usize>, room: usize) -> Shades {
    let mut kept = Shades::of(uses.keys().copied());
    while kept.0.len() > room {
        let losses = kept.0.iter().map(|&(shade, look)| {
            let (heir, error) = kept.nearest(look, Some(shade));
            // The root lets a small detail, such as an eye, keep its colour.
            (shade, heir, error * (uses[&shade] as f32).sqrt())
        });
        let (shade, heir, _) = losses
            .min_by(|a, b| a.2.total_cmp(&b.2))
            .unwrap_or_default();
        uses.insert(heir, uses[&heir] + uses[&shade]);
        kept.0.retain(|(other, _)| *other != shade);
    }
    kept
}

/// Of the colours that share a shade, the one that loses least by taking an unused shade.
fn best_move(choice: &Choice, offered: &Shades) -> Option<(Rgb, Shade)> {
    let used = BTreeSet::from_iter(choice.values().copied());
    let mut moves = Vec::new();
    for (&colour, &shade) in choice {
        let look = Look::of(colour);
        let sharers = choice
            .iter()
            .filter(|(other, its)| **its == shade && **other != colour);
        let sharers = Vec::from_iter(sharers.map(|(&other, _)| Look::of(other)));
        if colour == palette::rgb(shade)
            || sharers.is_empty()
            || sharers.iter().any(|&other| look.error(other) < ALIKE)
        {
            continue;
        }
        let now = look.error(Look::of(palette::rgb(shade)));
        for &(free, shown) in &offered.0 {
            let error = look.error(shown);
            if !used.contains(&free) && error <= FARTHEST_MOVE && look.keeps_hue(shown) {
                moves.push((colour, free, error - now));
            }
        }
    }
    let best = moves.into_iter().min_by(|a, b| a.2.total_cmp(&b.2));
    best.map(|(colour, shade, _)| (colour, shade))
}

/// Says how the colours change, if they do. `owner` is whose shades they become.
pub fn note(counts: &Counts, choice: &Choice, owner: &str) -> Option<String> {
    let is_changed = |(colour, shade): &(&Rgb, &Shade)| **colour != palette::rgb(**shade);
    let changed = choice.iter().filter(is_changed).count();
    let uses = uses(counts, choice);
    if changed == 0 {
        return None;
    } else if uses.len() == counts.len() {
        return Some(format!(
            "{changed} of its colours changed to the nearest of {owner}, and none are merged"
        ));
    }
    let mut merges = BTreeMap::<Shade, Vec<Rgb>>::new();
    for (&colour, &shade) in choice {
        merges.entry(shade).or_default().push(colour);
    }
    let mut merges = Vec::from_iter(merges.into_iter().filter(|(_, colours)| colours.len() > 1));
    merges.sort_by_key(|(shade, _)| std::cmp::Reverse(uses[shade]));
    let hex = |[red, green, blue]: Rgb| format!("{red:02X}{green:02X}{blue:02X}");
    let named = merges.iter().take(MERGES_NAMED).map(|(shade, colours)| {
        let merged = if colours.len() > COLOURS_NAMED {
            format!("{} colours", colours.len())
        } else {
            Vec::from_iter(colours.iter().copied().map(hex)).join(" and ")
        };
        format!("{merged} become {}", hex(palette::rgb(*shade)))
    });
    let more =
        (merges.len() > MERGES_NAMED).then(|| format!("and so on, {} merges in all", merges.len()));
    Some(format!(
        "its {} colours are reduced to {} of {owner}: {}",
        counts.len(),
        uses.len(),
        Vec::from_iter(named.chain(more)).join("; ")
    ))
}
