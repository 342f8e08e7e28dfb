//! A set of cells, as bits.

/// A power of two above any board's cells, so that a remainder can stand for a bounds check.
pub const CELLS: usize = 512;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells([u64; CELLS / 64]);

impl Cells {
    pub fn set(&mut self, cell: usize, is_member: bool) {
        let word = &mut self.0[cell % CELLS / 64];
        *word = *word & !(1 << (cell % 64)) | u64::from(is_member) << (cell % 64);
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell % CELLS / 64] >> (cell % 64) & 1 == 1
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
