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
                const MESSAGES: &[&str] = &[$($message,)*];
                MESSAGES[self as usize]
            }

            /// [`message`](Self::message) from one string, which saves a contract the table's
            /// eight bytes for each.
            pub fn message_bytes(self) -> &'static [u8] {
                let mut messages = concat!($($message, "\n",)*).as_bytes().split(|&byte| byte == b'\n');
                messages.nth(self as usize).unwrap_or_default()
            }
        }
    };
}

/// `Ok` if `condition` holds.
#[inline(always)]
pub fn ensure<E>(condition: bool, otherwise: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(otherwise) }
}
