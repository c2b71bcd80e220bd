//! The order of sprites and pictures. It is that of their numbers, since code counts frames as in
//! `WALK1+FRAME`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::code::{arguments, statements};
use super::{Asset, Assets, Content, Edit, Kind, MOST_OF_A_KIND, data, loader};
use crate::basic::lexer::{Kind as TokenKind, Token};

const NOT_LOADED: &str = "only what the loader reads can be moved";
const NO_ROOM: &str = "there are not enough free numbers in a row";

type Parts = Vec<(Range<usize>, String)>;

/// A listing with an asset in a new place.
pub struct Reordered {
    pub listing: String,
    /// The index of a line of code that gets its number in a way that could not be followed.
    pub doubtful_line: Option<usize>,
}

impl Asset {
    /// The replacement that changes the number in the asset's first DATA line.
    fn renumbered(&self, number: u8, listing: &str) -> Option<(Range<usize>, String)> {
        let (rem, rest) = listing[self.bytes.clone()].split_once('\n')?;
        let values = data::values(rest.lines().next()?, self.bytes.start + rem.len() + 1)?;
        Some((values.get(1)?.bytes.clone(), number.to_string()))
    }
}

impl Assets {
    /// The sprites and then the pictures and tiles, each by number. Those without one come last.
    pub fn drawings(&self) -> Vec<&Asset> {
        let is_drawing =
            |asset: &&Asset| matches!(asset.kind.numbering(), Kind::Sprite | Kind::Picture);
        let mut drawings = Vec::from_iter(self.all.iter().filter(is_drawing));
        drawings.sort_by_key(|asset| {
            (
                asset.number.is_none(),
                asset.kind != Kind::Sprite,
                asset.number,
            )
        });
        drawings
    }

    fn can_move(&self, asset: &Asset) -> bool {
        let is_read = self
            .section
            .as_ref()
            .is_some_and(|section| section.contains(&asset.bytes.start));
        is_read && asset.number.is_some() && asset.content.is_ok()
    }

    /// The drawings that can change places with this one, and itself.
    pub fn peers(&self, asset: &Asset) -> Vec<&Asset> {
        let mut peers = self.drawings();
        peers.retain(|other| {
            other.kind.numbering() == asset.kind.numbering() && self.can_move(other)
        });
        peers
    }

    /// Puts an asset in the place of another, and numbers their kind in the new order. Maps, and
    /// numbers that stand plainly in the code, follow.
    pub fn moved(
        &self,
        asset: &Asset,
        target: &Asset,
        listing: &str,
    ) -> Result<Reordered, &'static str> {
        let (kind, peers) = (asset.kind.numbering(), self.peers(asset));
        let index_of = |wanted: &Asset| peers.iter().position(|peer| peer.bytes == wanted.bytes);
        let from = index_of(asset).ok_or(NOT_LOADED)?;
        let to = index_of(target).ok_or(if self.can_move(target) {
            "sprites and pictures are numbered apart"
        } else {
            NOT_LOADED
        })?;
        let mut order = peers.clone();
        order.remove(from);
        order.insert(to, asset);

        let numbers = self.numbers_for(&peers, listing)?;
        let mut places = Vec::from_iter(peers.iter().map(|peer| peer.bytes.clone()));
        places.sort_by_key(|place| place.start);
        let (mut parts, mut changes) = (Parts::new(), BTreeMap::new());
        for ((asset, number), place) in order.into_iter().zip(numbers).zip(places) {
            let (range, digits) = asset.renumbered(number, listing).ok_or(NOT_LOADED)?;
            let (before, after) = (
                &listing[asset.bytes.start..range.start],
                &listing[range.end..asset.bytes.end],
            );
            parts.push((place, [before, &digits, after].concat()));
            changes.extend(asset.number.map(|old| (old, number)));
        }
        changes.retain(|old, new| old != new);
        if kind == Kind::Picture {
            parts.extend(self.followed_by_maps(&changes)?);
        }
        let doubtful_line = followed_by_code(kind, &peers, &changes, listing, &mut parts);
        let listing =
            Edit::of(listing, parts).map_or(listing.into(), |edit| edit.applied_to(listing));
        Ok(Reordered {
            listing,
            doubtful_line,
        })
    }

    /// The numbers of a kind that the code or an asset outside `group` has.
    fn taken(&self, kind: Kind, group: &[&Asset], listing: &str) -> BTreeSet<u8> {
        let code = loader::authors_code(listing);
        let others = self.all.iter().filter(|other| {
            other.kind.numbering() == kind && group.iter().all(|member| member.bytes != other.bytes)
        });
        let in_code = (0..MOST_OF_A_KIND).filter(|&number| code.uses(kind, number));
        others
            .filter_map(|other| other.number)
            .chain(in_code)
            .collect()
    }

    /// The numbers to hand out. Gaps are closed, unless the code may be using them.
    fn numbers_for(&self, peers: &[&Asset], listing: &str) -> Result<Vec<u8>, &'static str> {
        let kind = peers[0].kind.numbering();
        let old = Vec::from_iter(peers.iter().filter_map(|peer| peer.number));
        if old.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err("two of these have the same number, so change one in the code");
        } else if loader::authors_code(listing).computes_numbers(kind) {
            return Ok(old);
        }
        let taken = self.taken(kind, peers, listing);
        let free = (old[0]..MOST_OF_A_KIND)
            .filter(|number| old.contains(number) || !taken.contains(number));
        Ok(free.collect())
    }

    fn followed_by_maps(&self, changes: &BTreeMap<u8, u8>) -> Result<Parts, &'static str> {
        let mut parts = Parts::new();
        for asset in self.all.iter().filter(|asset| asset.kind == Kind::Map) {
            let (Ok(Content::Map(map)), [_, _, tiles, _]) =
                (&asset.content, &asset.syntax.header[..])
            else {
                return Err("a map is not understood, so the numbers of its tiles must stay");
            };
            parts.extend(
                changes
                    .get(&map.tiles)
                    .map(|number| (tiles.clone(), number.to_string())),
            );
        }
        Ok(parts)
    }
}

/// Rewrites the plain numbers of images or blocks. Returns the first line whose number comes neither
/// from those nor from an asset's name.
fn followed_by_code(
    kind: Kind,
    peers: &[&Asset],
    changes: &BTreeMap<u8, u8>,
    listing: &str,
    parts: &mut Parts,
) -> Option<usize> {
    let (code, loader) = (
        loader::authors_code(listing),
        loader::lines(listing).unwrap_or_default(),
    );
    let (mut start, mut all) = (0, Vec::new());
    for (index, line) in listing.split('\n').enumerate() {
        if !loader.contains(&index) && !line.starts_with("DATA") {
            all.extend(
                statements(line)
                    .into_iter()
                    .map(|statement| (index, start, statement)),
            );
        }
        start += line.len() + 1;
    }
    let name_of = |start: usize, token: &Token| {
        (token.kind == TokenKind::Name)
            .then(|| listing[start..][token.span.bytes()].to_ascii_uppercase())
    };
    let mentions = |names: &BTreeSet<String>, start: usize, tokens: &[Token]| {
        tokens
            .iter()
            .any(|token| name_of(start, token).is_some_and(|name| names.contains(&name)))
    };
    // The assets' names, and the variables that are worked out from them.
    let mut names = BTreeSet::from_iter(
        peers
            .iter()
            .map(|peer| peer.name.clone())
            .filter(|name| code.wants(name)),
    );
    let assigned = all
        .iter()
        .filter(|(_, start, statement)| mentions(&names, *start, statement));
    names.extend(Vec::from_iter(assigned.filter_map(
        |(_, start, statement)| name_of(*start, statement.first()?),
    )));

    let mut doubtful = None;
    for (index, start, statement) in &all {
        match number_in(statement, &listing[*start..], kind) {
            [] => {}
            [
                Token {
                    kind: TokenKind::Number(old),
                    span,
                    ..
                },
            ] => {
                let range = start + span.bytes().start..start + span.bytes().end;
                parts.extend(
                    changes
                        .get(&(*old as u8))
                        .map(|new| (range, new.to_string())),
                );
            }
            tokens if mentions(&names, *start, tokens) => {}
            _ => doubtful = doubtful.or(Some(*index)),
        }
    }
    doubtful.filter(|_| !changes.is_empty())
}

/// The tokens that name an image or a block. If the statement asks for a sprite's image, that is
/// all of them.
fn number_in<'a>(statement: &'a [Token], line: &str, kind: Kind) -> &'a [Token] {
    let asks = |pair: &[Token]| {
        pair[0].word() == "SPRITE" && line[pair[1].span.bytes()].eq_ignore_ascii_case("I")
    };
    // SPRITE PALETTE and its like have a second word.
    let is_other = |tokens: &[Token]| {
        tokens
            .first()
            .is_some_and(|token| ["PALETTE", "ZOOM", "LAYER"].contains(&token.word()))
    };
    match (kind, arguments(statement, &["SPRITE"]).as_deref()) {
        (Kind::Sprite, Some(&[sprite, _, _, image])) if !is_other(sprite) => image,
        (Kind::Sprite, _) if statement.windows(2).any(asks) => statement,
        (Kind::Sprite, _) => &[],
        _ => arguments(statement, &["PUT", "BLOCK"]).map_or(&[], |arguments| arguments[0]),
    }
}

/// The listing with the frames of a new animation, whose numbers follow one another, and the name of
/// its first frame.
pub fn with_animation(
    listing: &str,
    frames: &[Content],
    family: &str,
) -> Result<(String, String), &'static str> {
    let (mut listing, mut names) = (listing.to_owned(), Vec::new());
    for frame in frames {
        let (edit, name) = Assets::of(&listing).added(frame, family, &listing)?;
        listing = edit.applied_to(&listing);
        names.push(name);
    }
    let assets = Assets::of(&listing);
    let added = Vec::from_iter(
        assets
            .all
            .iter()
            .filter(|asset| names.contains(&asset.name)),
    );
    let first = added.first().ok_or(NO_ROOM)?;
    let taken = assets.taken(first.kind.numbering(), &added, &listing);
    let is_free = |number: u8| number < MOST_OF_A_KIND && !taken.contains(&number);
    let usual = first.number.unwrap_or(0);
    let mut starts = (usual..MOST_OF_A_KIND).chain((0..usual).rev());
    let start = starts
        .find(|&start| (start..).take(added.len()).all(is_free))
        .ok_or(NO_ROOM)?;
    let parts = added
        .iter()
        .zip(start..)
        .filter_map(|(asset, number)| asset.renumbered(number, &listing));
    let edit = Edit::of(&listing, parts.collect());
    Ok((
        edit.map_or(listing.clone(), |edit| edit.applied_to(&listing)),
        first.name.clone(),
    ))
}

#[cfg(test)]
mod tests {
    use super::super::map::Map;
    use super::super::{Drawing, rom};
    use super::*;
    use crate::machine::bitmap::Bitmap;

    fn with_sprites(code: &str, sprites: &[(&str, u8)]) -> String {
        let sprite = Content::Drawing(Drawing::sprite());
        code.to_owned()
            + &rom(&Vec::from_iter(
                sprites
                    .iter()
                    .map(|&(name, number)| (&sprite, name, number)),
            ))
    }

    fn moved(listing: &str, from: usize, to: usize) -> Result<Reordered, &'static str> {
        let assets = Assets::of(listing);
        assets.moved(assets.drawings()[from], assets.drawings()[to], listing)
    }

    #[test]
    fn text_numbers_and_plain_numbers_in_the_code_follow_a_move() {
        let code = |a, c| {
            format!(
                "SPRITE 0,0,0,{a}\nIF 1 THEN SPRITE 1,1,1,{c} ELSE SPRITE 2,0,0,9\nSPRITE PALETTE 0,0,0,0\nPUT BLOCK 0,0,0\n"
            )
        };
        let after = moved(
            &with_sprites(&code(0, 3), &[("A1", 0), ("B1", 1), ("C1", 3)]),
            2,
            0,
        )
        .unwrap();
        assert_eq!(
            after.listing,
            with_sprites(&code(1, 0), &[("C1", 0), ("A1", 1), ("B1", 2)])
        );
        assert_eq!(after.doubtful_line, None);
    }

    #[test]
    fn the_codes_own_images_keep_their_numbers() {
        for code in ["DEF SPRITE 1,B\n", "DEF SPRITE N,B\n"] {
            let after = moved(&with_sprites(code, &[("A1", 0), ("B1", 2)]), 0, 1).unwrap();
            assert_eq!(after.listing, with_sprites(code, &[("B1", 0), ("A1", 2)]));
        }
    }

    #[test]
    fn a_number_that_is_worked_out_without_a_name_is_doubted() {
        for (code, line) in [
            ("SPRITE 0,0,0,A1+F\n", None),
            ("LOOK=A1+F\nSPRITE 0,0,0,LOOK\n", None),
            ("CLS\nSPRITE 0,0,0,1+F\n", Some(1)),
            ("A1=0\nSPRITE 0,0,0,A1\n", Some(1)),
            ("IF SPRITE I(0)=1 THEN END\n", Some(0)),
        ] {
            let after = moved(&with_sprites(code, &[("A1", 0), ("B1", 1)]), 0, 1).unwrap();
            assert_eq!(after.doubtful_line, line, "{code}");
        }
    }

    #[test]
    fn a_map_keeps_its_tiles() {
        let picture = Content::Drawing(Drawing::picture(Bitmap::new(2, 2)));
        let tiles = Content::Drawing(Drawing::tiles());
        let map = |tiles| {
            Content::Map(Map {
                cells: Bitmap::new(8, 8),
                tiles,
                markers: Vec::new(),
            })
        };
        let before = rom(&[(&picture, "P1", 0), (&map(1), "M1", 0), (&tiles, "T1", 1)]);
        let after = rom(&[(&tiles, "T1", 0), (&map(0), "M1", 0), (&picture, "P1", 1)]);
        assert_eq!(moved(&before, 1, 0).unwrap().listing, after);
    }

    #[test]
    fn text_that_is_not_understood_stays_as_it_is() {
        let damaged =
            |sprites| with_sprites("", sprites).replace("\",1\nDATA 0,", "\",1\nDATA 999,");
        let before = damaged(&[("A1", 0), ("BAD1", 1), ("C1", 2)]);
        assert_eq!(
            moved(&before, 0, 2).unwrap().listing,
            damaged(&[("C1", 0), ("BAD1", 1), ("A1", 2)])
        );
        assert_eq!(moved(&before, 1, 0).err(), Some(NOT_LOADED));
    }

    #[test]
    fn an_animation_passes_over_a_gap_that_is_too_small() {
        let frames = vec![Content::Drawing(Drawing::sprite()); 2];
        let (after, first) =
            with_animation(&with_sprites("", &[("A1", 0), ("B1", 2)]), &frames, "N").unwrap();
        assert_eq!(
            after,
            with_sprites("", &[("A1", 0), ("B1", 2), ("N1", 3), ("N2", 4)])
        );
        assert_eq!(first, "N1");
    }
}
