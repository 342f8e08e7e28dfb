//! Antelope's binary format, read in place.

use crate::abi::{AbiType, Field};
use crate::{Asset, Checksum256, Flag, Millis, Name, PublicKey, Seconds, Symbol, Text, Unaligned};
use alloc::{format, vec::Vec};
use bytemuck::Pod;

crate::errors! {
    /// Why bytes are not the action that they claim to be.
    pub enum WireError {
        UnknownAction => "unknown action",
        TooShort => "action data is too short",
        TooLong => "action data is too long",
        LengthBeyondData => "a length prefix is larger than the action data",
        MalformedLength => "a length prefix is malformed",
    }
}

/// A value with a binary form and an ABI description.
pub trait Wire<'a>: Sized {
    fn read(reader: &mut Reader<'a>) -> Result<Self, WireError>;
    fn write(&self, writer: &mut Writer);
    /// Appends this value's ABI fields: one called `name`, or all of a struct's own.
    fn describe(name: &'static str, fields: &mut Vec<Field>);
}

/// Decodes all of `bytes`, as action data must be.
#[inline(always)]
pub fn decode<'a, T: Wire<'a>>(bytes: &'a mut [u8]) -> Result<T, WireError> {
    let mut reader = Reader::new(bytes);
    let value = T::read(&mut reader)?;
    reader.finish()?;
    Ok(value)
}

/// Decodes the start of `bytes`. Rows are read so, which leaves room for appended fields.
#[inline(always)]
pub fn decode_prefix<'a, T: Wire<'a>>(bytes: &'a mut [u8]) -> Result<T, WireError> {
    T::read(&mut Reader::new(bytes))
}

pub fn encode<'a>(value: &impl Wire<'a>) -> Vec<u8> {
    let mut writer = Writer::default();
    value.write(&mut writer);
    writer.into_bytes()
}

/// Hands out views of successive parts of a buffer. It never allocates.
pub struct Reader<'a>(&'a mut [u8]);

impl<'a> Reader<'a> {
    #[inline(always)]
    pub fn new(bytes: &'a mut [u8]) -> Self {
        Self(bytes)
    }

    /// `T` must have an alignment of one, as every [`fixed!`](crate::fixed) struct has.
    #[inline(always)]
    pub fn fixed<T: Pod>(&mut self) -> Result<&'a mut T, WireError> {
        const { assert!(align_of::<T>() == 1) };
        let bytes = self.take(size_of::<T>()).ok_or(WireError::TooShort)?;
        bytemuck::try_from_bytes_mut(bytes).map_err(|_| WireError::TooShort)
    }

    #[inline(always)]
    pub fn list<T: Pod>(&mut self) -> Result<&'a mut [T], WireError> {
        const { assert!(align_of::<T>() == 1) };
        let length = self.length()?;
        let bytes = length
            .checked_mul(size_of::<T>())
            .and_then(|size| self.take(size));
        bytes
            .and_then(|bytes| bytemuck::try_cast_slice_mut(bytes).ok())
            .ok_or(WireError::LengthBeyondData)
    }

    /// How many bytes are still unread.
    #[inline(always)]
    pub fn remaining(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn finish(self) -> Result<(), WireError> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(WireError::TooLong)
        }
    }

    #[inline(always)]
    fn take(&mut self, size: usize) -> Option<&'a mut [u8]> {
        let (taken, rest) = core::mem::take(&mut self.0).split_at_mut_checked(size)?;
        self.0 = rest;
        Some(taken)
    }

    /// A `varuint32` in its shortest form.
    fn length(&mut self) -> Result<usize, WireError> {
        let mut length = 0_u32;
        let mut shift = 0_u32;
        loop {
            let byte = *self.fixed::<u8>()?;
            if (shift > 0 && byte == 0) || (shift == 28 && byte > 0x0f) {
                return Err(WireError::MalformedLength);
            }
            length |= u32::from(byte & 0x7f).wrapping_shl(shift);
            if byte < 0x80 {
                return Ok(length as usize);
            }
            shift = shift.wrapping_add(7);
        }
    }
}

#[derive(Debug, Default)]
pub struct Writer(Vec<u8>);

impl Writer {
    #[inline(always)]
    pub fn fixed<T: Pod>(&mut self, value: &T) {
        self.raw(bytemuck::bytes_of(value));
    }

    #[inline(always)]
    pub fn list<T: Pod>(&mut self, items: &[T]) {
        self.length(items.len());
        self.raw(bytemuck::cast_slice(items));
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0
    }

    /// Appends bytes that are encoded already.
    #[inline(never)]
    pub fn raw(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn length(&mut self, mut length: usize) {
        while length >= 0x80 {
            self.raw(&[length as u8 | 0x80]);
            length >>= 7;
        }
        self.raw(&[length as u8]);
    }
}

macro_rules! scalars {
    ($($rust:ty => $abi:literal,)*) => {$(
        impl AbiType for $rust {
            const NAME: &'static str = $abi;
        }

        impl<'a> Wire<'a> for $rust {
            #[inline(always)]
            fn read(reader: &mut Reader<'a>) -> Result<Self, WireError> {
                Ok(reader.fixed::<Unaligned<Self>>()?.0)
            }

            fn write(&self, writer: &mut Writer) {
                writer.fixed(self);
            }

            fn describe(name: &'static str, fields: &mut Vec<Field>) {
                fields.push(Field::new(name, $abi));
            }
        }
    )*};
}

scalars! {
    u8 => "uint8",
    u16 => "uint16",
    u32 => "uint32",
    u64 => "uint64",
    i16 => "int16",
    i64 => "int64",
    Flag => "bool",
    Name => "name",
    Symbol => "symbol",
    Asset => "asset",
    Seconds => "time_point_sec",
    Millis => "uint64",
    Checksum256 => "checksum256",
    PublicKey => "public_key",
}

/// The arguments of an action that has none.
impl<'a> Wire<'a> for () {
    fn read(_: &mut Reader<'a>) -> Result<Self, WireError> {
        Ok(())
    }

    fn write(&self, _: &mut Writer) {}

    fn describe(_: &'static str, _: &mut Vec<Field>) {}
}

impl<'a> Wire<'a> for &'a mut [u8] {
    #[inline(always)]
    fn read(reader: &mut Reader<'a>) -> Result<Self, WireError> {
        reader.list()
    }

    fn write(&self, writer: &mut Writer) {
        writer.list(self);
    }

    fn describe(name: &'static str, fields: &mut Vec<Field>) {
        fields.push(Field::new(name, "bytes"));
    }
}

impl<'a, T: AbiType + Pod> Wire<'a> for &'a mut [Unaligned<T>] {
    #[inline(always)]
    fn read(reader: &mut Reader<'a>) -> Result<Self, WireError> {
        reader.list()
    }

    fn write(&self, writer: &mut Writer) {
        writer.list(self);
    }

    fn describe(name: &'static str, fields: &mut Vec<Field>) {
        fields.push(Field::new(name, &format!("{}[]", T::NAME)));
    }
}

impl AbiType for Text<'_> {
    const NAME: &'static str = "string";
}

impl<'a> Wire<'a> for Text<'a> {
    #[inline(always)]
    fn read(reader: &mut Reader<'a>) -> Result<Self, WireError> {
        Ok(Self(reader.list()?))
    }

    fn write(&self, writer: &mut Writer) {
        writer.list(self.0);
    }

    fn describe(name: &'static str, fields: &mut Vec<Field>) {
        fields.push(Field::new(name, Self::NAME));
    }
}
