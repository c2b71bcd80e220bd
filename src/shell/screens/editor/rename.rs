//! Asks for the new name of a variable, a label or an asset, and changes the text in one step.

use super::program::OpenProgram;
use crate::cartridge::analysis::Analysis;
use crate::cartridge::assets::{Asset, Edit, READ_BY_PROGRAM};
use crate::diagnostic::shortened;
use crate::shell::screen::{Context, Next};
use crate::shell::screens::dialogs::Prompt;
use crate::shell::ui::Buffer;

/// The result of the prompt.
pub struct Renamed {
    listing: String,
    /// The revision of the text that `listing` was made from.
    revision: u64,
}

pub fn at_cursor(program: &mut OpenProgram, context: &mut Context) -> Next {
    // The analysis is of the text made plain, which has the same columns but maybe other bytes.
    let (line, column) = program.buffer.line_and_column();
    let offset = Buffer::new(program.analyse().cartridge.text()).position(line, column);
    ask(Ok(offset), program, context)
}

pub fn asset(asset: &Asset, program: &mut OpenProgram, context: &mut Context) -> Next {
    let offset = program.analyse().asset_name_in(asset.line);
    ask(offset.ok_or(READ_BY_PROGRAM), program, context)
}

fn ask(offset: Result<usize, &str>, program: &OpenProgram, context: &mut Context) -> Next {
    let mention = match offset.and_then(|offset| program.analysis.renamable(offset)) {
        Ok(mention) => mention,
        Err(reason) => {
            context.notify(reason);
            return Next::Stay;
        }
    };
    let symbol = program.analysis.symbol(&mention);
    let name = shortened(&symbol.name, 40);
    let question = format!("Rename the {} {name} to:", symbol.noun());
    let offset = program.analysis.symbols.name_bytes(&mention).start;
    let (cartridge, revision) = (
        program.analysis.cartridge.clone(),
        program.buffer.revision(),
    );
    Next::open(Prompt::new(&question, &symbol.name, move |name, _| {
        let edits = Analysis::of(cartridge.clone()).rename(offset, &name.to_uppercase())?;
        let listing = Edit::all_applied_to(&edits, cartridge.text());
        Ok(Renamed { listing, revision })
    }))
}

impl Renamed {
    pub fn apply(&self, program: &mut OpenProgram, context: &mut Context) {
        if self.revision != program.buffer.revision() {
            context.notify("The text has changed meanwhile, so nothing is renamed.");
        } else if self.listing != program.buffer.text() {
            program.replace_all(&self.listing);
            program.update_loader(context);
        }
    }
}
