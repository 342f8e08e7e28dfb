//! Reading and writing text without `core::fmt`, which would add kilobytes to a contract.

use crate::Name;
use alloc::vec::Vec;

/// An ABI `string`, as it came: eosio.token takes any bytes for a memo, so UTF-8 is not implied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text<'a>(pub &'a [u8]);

impl Text<'_> {
    /// Agrees with `core::str::from_utf8`, in a quarter of the code.
    pub fn is_utf8(&self) -> bool {
        let mut missing = 0_u8;
        // The range of the next continuation byte rules out overlong forms and surrogates.
        let mut next = (0x80, 0xbf);
        for &byte in self.0 {
            if missing > 0 {
                if byte < next.0 || byte > next.1 {
                    return false;
                }
                missing -= 1;
                next = (0x80, 0xbf);
                continue;
            }
            missing = match byte {
                0x00..=0x7f => 0,
                0xc2..=0xdf => 1,
                0xe0..=0xef => 2,
                0xf0..=0xf4 => 3,
                _ => return false,
            };
            match byte {
                0xe0 => next.0 = 0xa0,
                0xed => next.1 = 0x9f,
                0xf0 => next.0 = 0x90,
                0xf4 => next.1 = 0x8f,
                _ => {}
            }
        }
        missing == 0
    }
}

/// Builds a memo, an error message or a printed board.
#[derive(Debug, Default)]
pub struct TextBuilder(Vec<u8>);

impl TextBuilder {
    pub fn text(&self) -> Text<'_> {
        Text(&self.0)
    }

    #[inline(never)]
    pub fn byte(&mut self, byte: u8) {
        self.0.extend_from_slice(&[byte]);
    }

    /// Appends `template`, with the next of `values` in decimal for each `#` and as a name for
    /// each `@`.
    #[inline(always)]
    pub fn fill(&mut self, template: &str, values: &[u64]) {
        self.fill_bytes(template.as_bytes(), values);
    }

    pub fn fill_bytes(&mut self, template: &[u8], values: &[u64]) {
        let mut values = values.iter();
        for &byte in template {
            let value = if matches!(byte, b'#' | b'@') {
                values.next()
            } else {
                None
            };
            match value {
                Some(&value) if byte == b'#' => self.number(value),
                Some(&value) => self.name(Name::new(value)),
                None => self.byte(byte),
            }
        }
    }

    fn number(&mut self, value: u64) {
        if value >= 10 {
            self.number(value / 10);
        }
        self.byte(b'0' + (value % 10) as u8);
    }

    fn name(&mut self, name: Name) {
        let mut rest = name.raw();
        let mut written = 0_u32;
        while rest != 0 {
            // Twelve characters take five bits each, which leaves four for the thirteenth.
            let shift = if written < 12 { 59 } else { 60 };
            self.byte(eosio::NAME_CHARS[(rest >> shift) as usize]);
            rest <<= 5;
            written = written.wrapping_add(1);
        }
    }
}
