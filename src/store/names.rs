//! What a program may be called.

use crate::diagnostic::shortened;

pub const NAME_LIMIT: usize = 64;

/// Such a name is one plain file name.
pub fn is_valid(name: &str) -> bool {
    name == shortened(name, NAME_LIMIT)
        && name == name.trim()
        && !name.is_empty()
        && !name.starts_with('.')
        && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|'])
}

/// On Windows such a name is a device, whatever follows a dot. No new program gets one, but one
/// that has it already still opens.
pub fn is_reserved(name: &str) -> bool {
    let base = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end()
        .to_uppercase();
    match base.strip_prefix("COM").or(base.strip_prefix("LPT")) {
        Some(port) => port.chars().count() == 1 && "0123456789¹²³".contains(port),
        None => ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&base.as_str()),
    }
}

/// Some file systems ignore letter case, so names do too.
pub fn is_same(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_devices_of_windows_are_reserved() {
        for name in ["nul", "CON", "Aux.game", "com1", "LPT9", "prn .x"] {
            assert!(is_reserved(name), "{name}");
        }
        for name in ["null", "com", "com12", "console", "my.nul"] {
            assert!(!is_reserved(name), "{name}");
        }
    }
}
