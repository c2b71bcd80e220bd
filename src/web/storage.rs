//! The browser's storage as a store. Every call goes to it, so tabs see each other's changes.
//!
//! A file is one item. Its key is `lowres/1/` and its path, and its value is a checksum, a colon,
//! and then `t` and its text or `b` and its bytes in Base64.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::{Page, SEPARATOR, ask};
use crate::store::saves::fingerprint;
use crate::store::{FileInfo, FileKind, Store, WriteMode};

/// The start of every key. The number is the version of the format.
const PREFIX: &str = "lowres/1/";

pub struct Storage(pub Arc<dyn Page>);

fn key_of(path: &Path) -> String {
    format!("{PREFIX}{}", path.to_string_lossy().replace('\\', "/"))
}

impl Storage {
    fn get(&self, path: &Path) -> Option<String> {
        ask(&*self.0, &["get", &key_of(path)])
    }
}

impl Store for Storage {
    fn inspect(&self, path: &Path) -> Option<FileInfo> {
        let folder = FileInfo {
            kind: FileKind::Folder,
            length: 0,
            modified: 0,
            is_read_only: false,
            is_link: false,
        };
        let Some(value) = self.get(path) else {
            return (!self.list(path).is_empty()).then_some(folder);
        };
        let checksum = value
            .split(':')
            .next()
            .and_then(|digits| digits.parse().ok());
        Some(FileInfo {
            kind: FileKind::File,
            length: value.len() as u64,
            modified: checksum.unwrap_or(0),
            ..folder
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let start = key_of(folder) + "/";
        let keys = ask(&*self.0, &["keys", &start]).unwrap_or_default();
        let names = keys
            .split(SEPARATOR)
            .filter_map(|key| key.strip_prefix(&start)?.split('/').next());
        BTreeSet::from_iter(names)
            .into_iter()
            .map(|name| folder.join(name))
            .collect()
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let value = self.get(path).ok_or(ErrorKind::NotFound)?;
        let mut bytes = match value
            .split_once(':')
            .and_then(|(_, rest)| rest.split_at_checked(1))
        {
            Some(("t", text)) => text.into(),
            Some(("b", encoded)) => BASE64.decode(encoded).map_err(io::Error::other)?,
            _ => return Err(ErrorKind::InvalidData.into()),
        };
        bytes.truncate(limit);
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], mode: WriteMode) -> io::Result<()> {
        if mode == WriteMode::CreateNew && self.get(path).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let checksum = fingerprint(bytes);
        let value = match str::from_utf8(bytes) {
            Ok(text) => format!("{checksum}:t{text}"),
            Err(_) => format!("{checksum}:b{}", BASE64.encode(bytes)),
        };
        match self.0.call(&["set", &key_of(path)], value.as_bytes()) {
            Some(_) => Ok(()),
            None => Err(io::Error::new(
                ErrorKind::StorageFull,
                "the browser's storage is full",
            )),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from, usize::MAX)?, WriteMode::Replace)?;
        self.remove(from)
    }

    fn shown_path<'a>(&self, path: &'a Path) -> &'a Path {
        path.file_name().map_or(path, Path::new)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.call(&["remove", &key_of(path)], &[]);
        Ok(())
    }
}
