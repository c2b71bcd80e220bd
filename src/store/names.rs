//! The rules for the names of programs.

use crate::diagnostic::shortened;

/// The most characters in a name.
pub const NAME_LIMIT: usize = 64;

/// The most bytes in a new name. File systems allow 255, and the console adds endings.
pub const NAME_BYTES: usize = 200;

/// Whether the name can be a plain file name on every platform.
pub fn is_valid(name: &str) -> bool {
    name == shortened(name, NAME_LIMIT)
        && name == name.trim()
        && !name.is_empty()
        && !name.starts_with('.')
        && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|'])
}

/// Whether Windows takes the name for a device, whatever follows a dot. A new program cannot have
/// such a name, but an existing one still opens.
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

/// Compares names without regard to letter case, as some file systems do.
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
