//! The search's four lists, which need no allocator and are all cut back at once.

/// The list of the moves to try, of every ply so far. Lists 1 to 3 hold the
/// windows that came to lack so many marks.
pub const MOVES: usize = 0;

/// The most windows that a board has: those of three in a row on 20x20.
const CAPACITY: usize = 1368;

/// The lengths of the lists at some point in the search.
#[derive(Clone, Copy)]
#[repr(align(8))] // One wasm word.
pub struct Moment([u16; 4]);

impl Moment {
    pub const START: Self = Self([0; 4]);

    #[inline(always)]
    pub fn length(&self, list: usize) -> usize {
        usize::from(self.0[list])
    }
}

#[repr(C)]
pub struct Lists {
    /// Setting this to an earlier moment drops all that has been pushed since.
    pub now: Moment,
    items: [[u16; CAPACITY]; 4],
}

impl Lists {
    pub const EMPTY: Self = Self {
        now: Moment::START,
        items: [[0; CAPACITY]; 4],
    };

    /// A full list drops the item. Windows cannot fill one, and moves that
    /// do are more than the search has steps for.
    pub fn push(&mut self, list: usize, item: usize) {
        if let Some(slot) = self.items[list].get_mut(self.now.length(list)) {
            *slot = item as u16;
            self.now.0[list] += 1;
        }
    }

    pub fn is_full(&self, list: usize) -> bool {
        self.now.length(list) == CAPACITY
    }

    #[inline(always)]
    pub fn get(&self, list: usize, index: usize) -> usize {
        usize::from(self.items[list][index])
    }
}
