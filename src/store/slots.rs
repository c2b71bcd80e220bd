//! The twelve slots: three built in, and nine `.bas` files of the player's.

use std::path::PathBuf;

use super::files::stem_of;
use super::names::{self, NAME_LIMIT};
use super::{DataFolder, Place, StoreError, StoredProgram, WriteMode};
use crate::cartridge::Cartridge;
use crate::diagnostic::shortened;
use crate::typography;

pub const SLOTS: usize = 12;
const ORDER_FILE_LIMIT: usize = 1 << 20;

impl DataFolder {
    pub(super) fn slot_file(&self, name: &str) -> PathBuf {
        self.join("slots").join(format!("{name}.bas"))
    }

    pub(super) fn order_file(&self) -> PathBuf {
        self.join("slot-order.txt")
    }

    /// The name of the program in each slot, from the files in `slots/` and the order file.
    pub(super) fn slot_names(&self) -> [Option<String>; SLOTS] {
        let mut unassigned = Vec::new();
        for path in self.files.list(&self.join("slots")) {
            let name = stem_of(&path);
            let is_shadowed = self
                .built_in
                .iter()
                .any(|(built_in, _)| names::is_same(&name, built_in));
            if path == self.slot_file(&name) && names::is_valid(&name) && !is_shadowed {
                unassigned.push(name);
            }
        }
        unassigned.sort();

        let mut names = std::array::from_fn(|index| Some(self.built_in.get(index)?.0.to_owned()));
        // The order is only a convenience: without it, files fill the slots by name.
        let order = self
            .files
            .read_text_if_there(&self.order_file(), ORDER_FILE_LIMIT);
        let order = typography::unify_line_ends(&order.ok().flatten().unwrap_or_default());
        for (slot, wanted) in names[self.built_in.len()..].iter_mut().zip(order.lines()) {
            *slot = unassigned
                .extract_if(.., |name| name == wanted.trim())
                .next();
        }
        let mut unassigned = unassigned.into_iter();
        for slot in names.iter_mut().filter(|slot| slot.is_none()) {
            *slot = unassigned.next();
        }
        names
    }

    pub(super) fn write_order(&self, names: &[Option<String>; SLOTS]) {
        let mut text = String::new();
        for name in &names[self.built_in.len()..] {
            text += name.as_deref().unwrap_or_default();
            text.push('\n');
        }
        // An error is ignored: it loses only the order, and writing the program's own file has
        // already reported the cause.
        _ = self
            .files
            .write(&self.order_file(), text.as_bytes(), WriteMode::FollowLink);
    }

    pub fn slots(&self) -> [Option<StoredProgram>; SLOTS] {
        self.slot_names().map(|name| {
            let name = name?;
            let place = match self.built_in.iter().find(|(built_in, _)| *built_in == name) {
                Some((_, text)) => Place::BuiltIn(text),
                None => Place::Slot(self.slot_file(&name)),
            };
            Some(StoredProgram { name, place })
        })
    }

    /// The index of a free slot for a cartridge: `preferred` if possible. Fails if the cartridge
    /// does not fit a slot.
    pub(super) fn free_slot(
        &self,
        cartridge: &Cartridge,
        preferred: usize,
    ) -> Result<usize, StoreError> {
        if let Some(error) = cartridge.slot_error() {
            let name = shortened(cartridge.name(), NAME_LIMIT);
            return Err(StoreError::DoesNotFit { name, error });
        }
        let names = self.slot_names();
        let mut candidates = std::iter::once(preferred).chain(0..SLOTS);
        candidates
            .find(|&index| names[index].is_none())
            .ok_or(StoreError::Full)
    }
}
