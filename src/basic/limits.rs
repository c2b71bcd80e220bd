//! The limits on a program's size and memory, each with its error message.

pub const SOURCE_BYTES: usize = 2 << 20;
pub const SOURCE_TOO_LARGE: &str = "Listing too large: the limit is 2 MiB";

/// The deepest nesting of blocks, and separately of brackets and signs in an expression.
pub const NESTING: usize = 200;
pub const NESTED_TOO_DEEPLY: &str = "Nested too deeply: the limit is 200 levels";

pub const STRING_CHARACTERS: usize = 1 << 20;
pub const STRING_TOO_LONG: &str = "String too long: the limit is 1 Mi (1048576) characters";

pub const DATA_BYTES: usize = 256 << 20;
pub const OUT_OF_MEMORY: &str = "Out of memory: the limit for all strings and arrays is 256 MiB";

pub const TRANSFER_BYTES: usize = 4 << 20;
pub const TRANSFER_FULL: &str = "Transfer memory full: the limit is 4 MiB";

pub const DIMENSIONS: usize = 32;
pub const TOO_MANY_DIMENSIONS: &str = "Too many subscripts: the limit is 32";

pub const ARRAY_ELEMENTS: usize = 16384;
pub const OPEN_GOSUBS: usize = 129;
