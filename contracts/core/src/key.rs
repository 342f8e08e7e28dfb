//! Public keys.

use bytemuck::{Pod, Zeroable};

/// An ABI `public_key` on the curve K1 or R1. It comes off the wire unchecked: see
/// [`PublicKey::is_supported`]. A WebAuthn key is longer, and does not decode as this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, packed)]
pub struct PublicKey {
    /// 0 for K1 and 1 for R1.
    pub curve: u8,
    pub point: [u8; 33],
}

impl PublicKey {
    pub const fn is_supported(&self) -> bool {
        self.curve <= 1
    }
}

impl Default for PublicKey {
    fn default() -> Self {
        Self::zeroed()
    }
}
