//! A contract's refusals.

/// One enum of a contract's refusals, each with its message beside it.
#[macro_export]
macro_rules! errors {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($variant:ident => $message:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name {
            $(#[doc = $message] $variant,)*
        }

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            pub const fn message(self) -> &'static str {
                // A table is half the size of a `match`.
                const MESSAGES: &[&str] = &[$($message,)*];
                MESSAGES[self as usize]
            }
        }
    };
}

/// `Ok` if `condition` holds.
#[inline(always)]
pub fn ensure<E>(condition: bool, otherwise: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(otherwise) }
}
