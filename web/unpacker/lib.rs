//! Unpacks the two players in the console's page. They have most of their code in common, and LZMA
//! stores that once. A browser can only unpack gzip, which looks back no more than 32 KiB.
#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "naming an export counts as unsafe")]

use std::cell::RefCell;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes that many bytes, keeping those that are there, and says where they are.
#[unsafe(no_mangle)]
extern "C" fn bytes(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the bytes with what is packed in them, and gives its length, or 0 if they are damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let packed = BYTES.take();
    BYTES.with_borrow_mut(|bytes| {
        lzma_rs::lzma_decompress(&mut &packed[..], bytes).map_or(0, |()| bytes.len())
    })
}
