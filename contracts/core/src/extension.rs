//! Fields that a later release appends to a row.

use crate::abi::{AbiType, Field};
use crate::{Reader, Unaligned, Wire, WireError, Writer};
use alloc::{format, vec::Vec};
use bytemuck::{Pod, Zeroable};

/// A binary extension: a [`fixed!`](crate::fixed) struct at the end of a record, which shorter
/// rows lack. The ABI marks each of its fields with `$`.
///
/// ```
/// use tic_core::{Extension, Name, decode, fixed, record};
///
/// fixed! {
///     pub struct Rank { pub stars: u8 }
/// }
/// record! {
///     pub struct Member<'a> { pub age: u8, pub rank: Extension<'a, Rank> }
/// }
///
/// assert_eq!(decode::<Member>(&mut [40])?.rank.0, None);
/// assert_eq!(decode::<Member>(&mut [40, 3])?.rank.0, Some(&mut Rank { stars: 3 }));
/// # Ok::<(), tic_core::WireError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Extension<'a, T>(pub Option<&'a mut T>);

impl<'a, T: Pod + Wire<'a>> Wire<'a> for Extension<'a, T> {
    /// Bytes too few to be a `T` are left unread.
    #[inline(always)]
    fn read(reader: &mut Reader<'a>) -> Result<Self, WireError> {
        if reader.remaining() < size_of::<T>() {
            return Ok(Self(None));
        }
        reader.fixed().map(|value| Self(Some(value)))
    }

    fn write(&self, writer: &mut Writer) {
        if let Some(value) = &self.0 {
            writer.fixed::<T>(value);
        }
    }

    fn describe(name: &'static str, fields: &mut Vec<Field>) {
        let first = fields.len();
        T::describe(name, fields);
        for field in &mut fields[first..] {
            field.abi_type.push('$');
        }
    }
}

/// An ABI list that always has `N` items, so that it fits in a [`fixed!`](crate::fixed) struct.
/// For rows only: its length prefix is written, but not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, packed)]
pub struct FixedList<Items> {
    length: u8,
    pub items: Items,
}

impl<T: Pod, const N: usize> Default for FixedList<[T; N]> {
    fn default() -> Self {
        const { assert!(N < 0x80, "the length prefix is one byte") };
        Self {
            length: N as u8,
            items: [T::zeroed(); N],
        }
    }
}

impl<'a, T: AbiType + Pod, const N: usize> Wire<'a> for FixedList<[T; N]> {
    fn read(reader: &mut Reader<'a>) -> Result<Self, WireError> {
        Ok(reader.fixed::<Unaligned<Self>>()?.0)
    }

    fn write(&self, writer: &mut Writer) {
        writer.fixed(self);
    }

    fn describe(name: &'static str, fields: &mut Vec<Field>) {
        fields.push(Field::new(name, &format!("{}[]", T::NAME)));
    }
}
