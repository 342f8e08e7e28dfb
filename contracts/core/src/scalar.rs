//! Small ABI types for which every byte pattern is a value, so that they can be read in place.

use bytemuck::{Pod, Zeroable};

/// An ABI `bool`: any byte but zero is true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Flag(u8);

impl Flag {
    pub const NO: Self = Self(0);
    pub const YES: Self = Self(1);

    pub const fn new(value: bool) -> Self {
        Self(value as u8)
    }

    #[inline(always)]
    pub const fn is_set(self) -> bool {
        self.0 != 0
    }
}

/// An ABI `time_point_sec`: seconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Seconds(pub u32);

impl Seconds {
    /// Days since 1970, UTC.
    pub const fn day(self) -> u32 {
        self.0 / 86_400
    }
}

/// Milliseconds since 1970, UTC. Its ABI type is `uint64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Millis(pub u64);

impl Millis {
    /// The second that this moment lies in.
    #[inline(always)]
    pub const fn seconds(self) -> Seconds {
        Seconds((self.0 / 1_000) as u32)
    }
}

impl From<Seconds> for Millis {
    fn from(time: Seconds) -> Self {
        Self(u64::from(time.0) * 1_000)
    }
}

/// An ABI `checksum256`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Checksum256(pub [u8; 32]);

/// An integer in a list, which may start at any offset of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Unaligned<T>(pub T);
