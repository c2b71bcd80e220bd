//! Carries messages between `web/script/` and `lowres::unstable::web`.
//!
//! A message is some words and some bytes. The page reads ours where they lie, and writes its own
//! into the inbox, so no pointer is ever followed here.
#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "naming an import or an export counts as unsafe")]

use std::cell::RefCell;

use lowres::unstable::web::{Host, Page, SEPARATOR};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Says whether it has put an answer into the inbox.
    safe fn call(
        words: *const u8,
        words_length: usize,
        bytes: *const u8,
        bytes_length: usize,
    ) -> bool;
    safe fn milliseconds() -> f64;
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static HOST: RefCell<Host> = RefCell::new(if cfg!(feature = "console") {
        Host::for_console(ThePage)
    } else {
        Host::for_one_game(ThePage)
    });
}

struct ThePage;

impl Page for ThePage {
    fn call(&self, words: &[&str], bytes: &[u8]) -> Option<Vec<u8>> {
        let words = words.join(SEPARATOR);
        call(words.as_ptr(), words.len(), bytes.as_ptr(), bytes.len()).then(|| INBOX.take())
    }

    fn milliseconds(&self) -> f64 {
        milliseconds()
    }
}

/// Makes room for the page to write that many bytes, and says where.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(Vec::as_mut_ptr)
}

/// Takes the message in the inbox, whose words are its first `words_length` bytes.
#[unsafe(no_mangle)]
extern "C" fn receive(words_length: usize) {
    let message = INBOX.take();
    let (words, bytes) = message.split_at(words_length);
    let words = String::from_utf8_lossy(words);
    let words: Vec<&str> = words.split(SEPARATOR).collect();
    HOST.with_borrow_mut(|host| host.receive(&words, bytes));
}
