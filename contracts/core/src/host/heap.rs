//! A heap that never frees: the node gives every action fresh, zeroed memory.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, memory_size};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const PAGE: usize = 65_536;
/// Every block starts on this boundary, which suits every type on wasm32.
const ALIGNMENT: usize = 16;

unsafe extern "C" {
    /// The linker puts this past the stack and the static data, aligned to 16 bytes.
    static __heap_base: u8;
}

static USED: AtomicUsize = AtomicUsize::new(0);

#[inline(never)]
fn allocate(size: usize) -> *mut u8 {
    // No sum wraps: the node caps memory at 33 MiB, so a size that is cut down here fails below.
    let size = size.min(isize::MAX as usize);
    let used = USED.load(Relaxed);
    let start = (&raw const __heap_base).addr().wrapping_add(used);
    let size = size.wrapping_add(ALIGNMENT - 1) & !(ALIGNMENT - 1);
    while start.wrapping_add(size) / PAGE >= memory_size::<0>() {
        if memory_grow::<0>(1) == usize::MAX {
            super::fail(b"out of memory");
        }
    }
    USED.store(used.wrapping_add(size), Relaxed);
    core::ptr::with_exposed_provenance_mut(start)
}

/// `size` zero bytes that last until the action ends.
#[inline(always)]
pub fn zeroed(size: usize) -> &'static mut [u8] {
    // SAFETY: the block is within memory, has never been written, and is never handed out again.
    unsafe { core::slice::from_raw_parts_mut(allocate(size), size) }
}

struct Bump;

// SAFETY: blocks are aligned as asked or refused, never overlap, and start out zeroed.
unsafe impl GlobalAlloc for Bump {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > ALIGNMENT {
            core::ptr::null_mut()
        } else {
            allocate(layout.size())
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises about `layout` are the same for both methods.
        unsafe { self.alloc(layout) }
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static HEAP: Bump = Bump;
